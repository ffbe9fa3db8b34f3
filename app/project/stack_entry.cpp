#include "app/project/stack_entry.h"

#include "app/files/image_file.h"
#include "gpu/graph/sizes.h"
#include "gpu/library/parse.h"

#include <QFileInfo>

namespace lw {
namespace {

void parseIfChanged(StackEntry& entry)
{
    if (entry.obstacle != StackEntry::Obstacle::None ||
        (entry.filter && entry.filter->source == entry.step.source))
        return;
    entry.filter = parseKernel(entry.step.source);
    if (entry.filter->isRunnable())
        entry.parameters = entry.filter->parameters;
}

void takeStoredValue(StackEntry& entry, const QString& name, const QString& value, bool isFile)
{
    entry.step.values[name] = value;
    if (isFile && std::ranges::count(entry.parameters, name, &Parameter::name) == 0) {
        // An edit may bring its parameter back. If that is a table's, its file is no image.
        try {
            entry.step.images[name] = loadImage(value).image;
        } catch (const Error&) {
            return;
        }
    }
    if (!entry.filter->isRunnable())
        return;
    const Parameter& parameter = findParameter(entry.parameters, name);
    entry.step.values.remove(name);
    entry.step.values[parameter.name] = value;
    if (parameter.isPicture()) {
        // Marks it as a path, also where the file is gone.
        entry.step.images[parameter.name] = {};
        entry.step.images[parameter.name] = loadImage(value).image;
    } else if (parameter.kind != Parameter::Kind::Image && !value.contains('%')) {
        parseValue(parameter, value, {1, 1});
    }
}

} // namespace

Step StackEntry::stepToRun() const
{
    Step result{.source = step.source, .reach = step.reach};
    result.source.includeTexts = filter->preprocessed.files;
    result.source.includeTexts.remove(step.source.path);
    for (const Parameter& parameter : parameters) {
        const auto value = step.values.constFind(parameter.name);
        if (value == step.values.cend())
            continue;
        try {
            if (parameter.isPicture())
                result.images[parameter.name] = step.images.value(parameter.name);
            else if (parameter.kind != Parameter::Kind::Image)
                parseValue(parameter, *value, inputSize);
            result.values[parameter.name] = *value;
        } catch (const Error&) {
            continue;
        }
    }
    return result;
}

QSize StackEntry::resultSize() const
{
    try {
        return filter->isRunnable() ? lw::resultSize(Stack{stepToRun()}, inputSize) : QSize();
    } catch (const Error&) {
        return {};
    }
}

StoredStep StackEntry::toStored() const
{
    StoredStep result = stored;
    if (obstacle == Obstacle::None) {
        const Values usable = filter->isRunnable() ? stepToRun().values : step.values;
        result = storedStepOf(step, *filter);
        result.unknown = stored.unknown;
        for (auto each = step.values.begin(); each != step.values.end(); ++each) {
            if (stored.files.value(each.key()) == *each && result.values.contains(each.key()))
                result.files[each.key()] = result.values.take(each.key());
            if (!usable.contains(each.key()) && !result.files.contains(each.key()))
                result.setAside[each.key()] = result.values.take(each.key());
        }
        // Text whose library has lost it keeps its name there.
        if (result.filter.isEmpty() && result.name == stored.name)
            result.filter = stored.filter;
    }
    result.isOn = isOn;
    return result;
}

bool StackEntry::isSameWorkAs(const StackEntry& other) const
{
    const auto workOf = [](const StackEntry& each) {
        const KernelSource& source = each.step.source;
        return std::tie(source.path, source.text, source.kernel, source.bindings, each.step.values, each.isOn,
                        each.stored);
    };
    return workOf(*this) == workOf(other);
}

void settleStack(StackEntries& entries, QSize imageSize)
{
    QSize size = imageSize;
    for (StackEntry& entry : entries) {
        parseIfChanged(entry);
        entry.inputSize = size;
        if (const QSize made = entry.runs() && &entry != &entries.back() ? entry.resultSize() : QSize();
            made.isValid())
            size = made;
    }
}

void separateKernelTexts(StackEntries& entries)
{
    QMap<QString, QString> texts;
    // Those that carry no text keep their files.
    for (const bool carriesText : {false, true}) {
        for (StackEntry& entry : entries) {
            if (!entry.filter || entry.stored.text.has_value() != carriesText)
                continue;
            KernelSource& source = entry.step.source;
            const QFileInfo file(source.path);
            for (int number = 2; texts.value(source.path, source.text) != source.text; ++number)
                source.path = file.completeBaseName() + '-' + QString::number(number) + '.' + file.suffix();
            if (source.path != file.filePath() && file.isAbsolute())
                source.includeFolders.prepend(file.path());
            texts[source.path] = source.text;
        }
    }
}

StackEntry entryOfStored(const StoredStep& stored, bool mayRun, QStringList& warnings)
{
    StackEntry entry{.isOn = stored.isOn, .stored = stored};
    try {
        const KernelSource source = sourceOfStored(stored);
        if (!mayRun) {
            entry.obstacle = StackEntry::Obstacle::Unread;
            entry.problem =
                Tr::tr("This kernel came with the file, and does not run until you have seen it.");
            return entry;
        }
        entry.step = {.source = source, .values = stored.setAside, .reach = stored.reach};
    } catch (const Error& error) {
        entry.obstacle = StackEntry::Obstacle::Missing;
        entry.problem = error.message();
        warnings << Tr::tr("The kernel %1 is missing, so its step does not run. %2")
                        .arg(entry.name(), entry.problem);
        return entry;
    }
    parseIfChanged(entry);
    for (const Values* values : {&stored.values, &stored.files}) {
        for (auto each = values->begin(); each != values->end(); ++each) {
            try {
                takeStoredValue(entry, each.key(), *each, values == &stored.files);
            } catch (const Error& error) {
                warnings << Tr::tr("%1: %2").arg(entry.name(), error.message());
            }
        }
    }
    return entry;
}

} // namespace lw
