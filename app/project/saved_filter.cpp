#include "app/project/saved_filter.h"

#include "gpu/kernel/keyframes.h"
#include "gpu/language/text_file.h"
#include "gpu/library/composite.h"
#include "gpu/library/library.h"

#include <QDir>
#include <QRegularExpression>

#include <cmath>

namespace lw {
namespace {

QString asIdentifier(const QString& text)
{
    static const QRegularExpression unfit("[^A-Za-z0-9_]+");
    QString name = text.split(unfit, Qt::SkipEmptyParts).join('_');
    return name.isEmpty() || name.front().isDigit() ? '_' + name : name;
}

/// A name that several steps have gets each one's own before it.
void nameFilterValues(std::vector<FilterValue>& values, const StackEntries& entries)
{
    QStringList plain;
    for (const FilterValue& value : values) {
        // Such as Blend's, which is not the step's.
        const bool hasNamesake =
            value.key.startsWith("--") &&
            std::ranges::count(entries[value.row].parameters, value.key.mid(2), &Parameter::name) > 0;
        plain << asIdentifier(hasNamesake ? "step" + value.key : value.key);
    }
    QStringList taken;
    for (FilterValue& value : values) {
        const Step& step = entries[value.row].step;
        const QString owner =
            step.name.isEmpty() ? QFileInfo(step.source.path).completeBaseName() : step.name;
        const QString own = plain[taken.size()];
        const QString wanted = plain.count(own) > 1 ? asIdentifier(owner + ' ' + own) : own;
        value.name = wanted;
        for (int number = 2; taken.contains(value.name); ++number)
            value.name = wanted + QString::number(number);
        taken << value.name;
    }
}

/// An `@` would start another annotation.
QString asAnnotationText(QString text)
{
    return text.remove('@').remove('\\').simplified();
}

/// Gives the step the file that its text goes to, under `folder`. Includes that lie with it go along.
void copyKernel(StoredStep& step, const StackEntry& entry, const QString& folder, SavedFilter& filter)
{
    const QFileInfo original(entry.step.source.path);
    QString place = folder;
    const auto clashes = [&](const QString& from, const QString& text) {
        return filter.texts.value(QDir::cleanPath(place + '/' + original.dir().relativeFilePath(from)),
                                  text) != text;
    };
    QMap<QString, QString> files = entry.filter->preprocessed.files;
    files.remove(entry.step.source.path);
    const qsizetype elsewhere = files.removeIf([&](QMap<QString, QString>::iterator each) {
        return !original.isAbsolute() || !each.key().startsWith(original.path() + '/');
    });
    if (elsewhere > 0)
        step.includeFolders.prepend(original.absolutePath());
    files[original.absoluteFilePath()] = entry.step.source.text;
    for (int number = 2;
         std::ranges::any_of(files.keys(), [&](const QString& each) { return clashes(each, files[each]); });
         ++number)
        place = folder + '/' + QString::number(number);
    for (auto each = files.begin(); each != files.end(); ++each)
        filter.texts[place + '/' + original.dir().relativeFilePath(each.key())] = *each;
    step.filter = QFileInfo(filter.path).dir().relativeFilePath(place + '/' + original.fileName());
}

QString stepLineFor(const StackEntry& entry, const Values& values, SavedFilter& filter)
{
    const QString folder = filter.path.chopped(3) + stepsFolderSuffix;
    StoredStep step = storedStepOf(entry.stepToRun(), *entry.filter);
    if (step.text || entry.step.source.path.startsWith(folder + '/'))
        copyKernel(step, entry, folder, filter);
    else if (!step.kernel.isEmpty())
        step.filter = entry.step.source.path;
    step.files.clear();
    step.values.insert(values);
    step.opacity = values.contains(opacityOption) ? 1 : step.opacity;
    if (step.reach)
        step.reach = std::ceil(*step.reach);
    QStringList words = wordsOf(step);
    for (const QString& each : std::as_const(step.includeFolders))
        words << "-I" << each;
    for (const QString& each : std::as_const(step.defines))
        words << "-D" << each;
    return stepLineOf(words);
}

} // namespace

std::vector<FilterValue> valuesOfFilter(const StackEntries& entries)
{
    std::vector<FilterValue> values;
    for (size_t row = 0; row < entries.size(); ++row) {
        const Step step = entries[row].stepToRun();
        for (const Parameter& parameter : entries[row].parameters) {
            const bool isTable = parameter.table != Parameter::Table::None;
            QString value = step.values.value(parameter.name, parameter.defaultValue).trimmed();
            value = value.replace("\n", isTable ? "; " : " ");
            const bool isOpen = value.isEmpty() ||
                                (parameter.isPicture() && !isDrawing(value) && !isOtherFrame(value)) ||
                                (isTable && !isInlineTable(value));
            if (!value.startsWith('@'))
                values.push_back({row,
                                  parameter.name,
                                  {},
                                  value,
                                  isOpen,
                                  isOpen || (value != parameter.defaultValue && !isKeyed(value))});
        }
        if (const bool isFile = step.images.contains(maskKey);
            isFile || isDrawing(step.values.value(maskKey)))
            values.push_back({row, maskKey, {}, step.values[maskKey], isFile, isFile});
        if (entries[row].resultSize() == entries[row].inputSize)
            values.push_back({row, opacityOption, {}, formatNumber(step.opacity), false, step.opacity != 1});
    }
    nameFilterValues(values, entries);
    return values;
}

SavedFilter filterOfStack(const StackEntries& entries, const std::vector<FilterValue>& values,
                          const QString& name, const QString& help)
{
    static const QRegularExpression unfit(R"([^\p{L}\p{M}\p{N}]+)");
    const QString stem = name.toLower().split(unfit, Qt::SkipEmptyParts).join('-');
    if (stem.isEmpty())
        throw Error(Tr::tr("The name needs a letter or a digit."));
    SavedFilter filter{"user:" + stem, userLibraryFolder() + '/' + stem + ".cl"};
    for (const LibraryEntry& entry : libraryEntries()) {
        if (entry.id == filter.id && entry.path != filter.path)
            throw Error(Tr::tr("'%1' is %2 already. Choose another name.").arg(filter.id, entry.path));
    }

    QStringList lines("// @name " + asAnnotationText(name));
    if (!asAnnotationText(help).isEmpty())
        lines << "// @help " + asAnnotationText(help);
    QStringList defaults;
    std::vector<Values> given(entries.size());
    for (const FilterValue& value : values) {
        const Values& present = entries[value.row].step.values;
        if (value.isAdjustable || (present.contains(value.key) && value.key != opacityOption))
            given[value.row][value.key] = value.isAdjustable ? '$' + value.name : value.value;
        if (value.isAdjustable && !value.isOpen)
            defaults << "// @arg " + value.name + " @default " + value.value;
    }
    lines << QString();
    for (size_t row = 0; row < entries.size(); ++row)
        lines << stepLineFor(entries[row], given[row], filter);
    if (!defaults.isEmpty())
        lines << QString() << defaults;
    const QString text = lines.join('\n') + '\n';

    const KernelPtr parsed = parseKernel({.path = filter.path, .text = text, .includeTexts = filter.texts});
    for (const Diagnostic& each : parsed->diagnostics) {
        if (each.severity == Severity::Error)
            throw Error(Tr::tr("The filter would not run.") + ' ' + each.message);
    }
    filter.texts[filter.path] = text;
    return filter;
}

QStringList SavedFilter::filesInTheWay() const
{
    QStringList paths;
    for (auto each = texts.begin(); each != texts.end(); ++each) {
        QFile file(each.key());
        if (file.exists() && !(file.open(QIODevice::ReadOnly) && file.readAll() == each->toUtf8()))
            paths << each.key();
    }
    return paths;
}

void SavedFilter::write() const
{
    QStringList paths = texts.keys();
    // Last, so that the gallery never finds it without its steps.
    paths.move(paths.indexOf(path), paths.size() - 1);
    for (const QString& each : std::as_const(paths)) {
        QDir().mkpath(QFileInfo(each).path());
        writeTextFile(each, {texts[each]});
    }
}

} // namespace lw
