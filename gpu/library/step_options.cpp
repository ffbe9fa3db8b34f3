#include "gpu/library/step_options.h"

#include "gpu/base/file_name.h"
#include "gpu/library/library.h"
#include "gpu/library/step_binding.h"

#include <QRegularExpression>

namespace lw {
namespace {

std::pair<QString, QString> splitAssignment(const QString& flag, const QString& text)
{
    const qsizetype equals = text.indexOf('=');
    if (equals <= 0)
        throw UsageError(Tr::tr("%1 takes NAME=VALUE, not '%2'.").arg(flag, text));
    return {text.left(equals), text.mid(equals + 1)};
}

double parseOpacity(const QString& text)
{
    const std::optional<Number> opacity = parseNumber(text);
    if (!opacity || *opacity < 0 || *opacity > 1)
        throw UsageError(Tr::tr("--opacity takes a number from 0 to 1, not '%1'.").arg(text));
    return double(*opacity);
}

void setStepOption(StoredStep& step, const QString& option, const QString& value, bool isVariable)
{
    if (option == "filter") {
        step.filter = asPath(value);
    } else if (option == "parameter") {
        const auto [name, given] = splitAssignment("-p", value);
        // The last one counts, however it is spelled.
        const QString meant = QString(name).replace('-', '_');
        step.values.removeIf(
            [&](Values::iterator each) { return QString(each.key()).replace('-', '_') == meant; });
        step.values[name] = given;
    } else if (option == "bind") {
        splitAssignment("--bind", value);
        step.bindings << value;
    } else if (option == "reach") {
        step.reach = parseWholeNumber("--reach", value, 0, 10'000'000);
    } else if (option == "csv") {
        step.csvPath = asPath(value);
    } else if (option == "as") {
        if (!isStepName(value))
            throw UsageError(
                Tr::tr("The step '%1' cannot be called '%2'. A name has letters, digits, '-' and "
                       "'_', and 'input' is the image itself.")
                    .arg(step.filter, value));
        step.name = value;
    } else if (option == "from") {
        if (linkIn(value).isEmpty())
            throw UsageError(
                Tr::tr("--from takes @input or the @NAME of an earlier step, not '%1'.").arg(value));
        step.from = linkIn(value);
    } else if (option == "mask") {
        if (value.isEmpty())
            throw UsageError(Tr::tr("--mask takes a file or the @NAME of an earlier step."));
        if (step.values.contains(maskKey))
            throw UsageError(
                Tr::tr(
                    "The step '%1' can have only one --mask. Combine the two in an earlier step, with blend.")
                    .arg(step.filter));
        try {
            checkValue({.kind = Parameter::Kind::Image}, value);
        } catch (const Error& error) {
            throw UsageError(error.message());
        }
        step.values[maskKey] = value;
    } else if (isVariable) {
        step.values[opacityOption] = value;
    } else {
        step.opacity = parseOpacity(value);
    }
}

} // namespace

bool isStepName(const QString& name)
{
    static const QRegularExpression word(R"(\A[\p{L}\p{N}_][\p{L}\p{M}\p{N}_-]*\z)");
    return name != inputName && word.match(name).hasMatch();
}

bool namesKernelFile(const QString& filter)
{
    return !filter.startsWith("user:") && (filter.contains('/') || filter.contains('.'));
}

const QStringList& stepOptionNames()
{
    static const QStringList names = {"filter", "parameter", "bind", "reach",
                                      "as",     "from",      "mask", "opacity"};
    return names;
}

QList<QCommandLineOption> stepOptions()
{
    QList<QCommandLineOption> options;
    for (const char* names : {"f filter", "p parameter", "I include", "D define", "bind", "reach", "as",
                              "from", "mask", "opacity"})
        options << QCommandLineOption(QString(names).split(' '), {}, "value");
    return options;
}

std::vector<StoredStep> stepsIn(const QCommandLineParser& parser, bool takesVariables)
{
    std::vector<StoredStep> steps(1);
    QHash<QString, int> seen;
    for (const QString& spelling : parser.optionNames()) {
        const QString option = spelling == "f" ? "filter" : spelling == "p" ? "parameter" : spelling;
        if (!stepOptionNames().contains(option) && option != "csv")
            continue;
        const QString value = parser.values(option).at(seen[option]++);
        if (option == "filter" && seen[option] > 1)
            steps.emplace_back();
        setStepOption(steps.back(), option, value, takesVariables && value.startsWith('$'));
    }
    return steps;
}

QStringList wordsOf(const StoredStep& step)
{
    QStringList words(step.kernel.isEmpty() ? step.filter : step.filter + ':' + step.kernel);
    if (!step.from.isEmpty())
        words << "--from" << '@' + step.from;
    QStringList mixing;
    for (const Values& values : {step.values, step.files}) {
        for (auto each = values.begin(); each != values.end(); ++each) {
            if (each.key() == maskKey || each.key() == opacityOption)
                mixing << each.key() << each.value();
            else
                words << "-p" << each.key() + '=' + each.value();
        }
    }
    for (const QString& binding : step.bindings)
        words << "--bind" << binding;
    if (step.reach)
        words << "--reach" << formatNumber(*step.reach);
    words << mixing;
    if (step.opacity != 1)
        words << opacityOption << formatNumber(step.opacity);
    if (!step.name.isEmpty())
        words << "--as" << step.name;
    return words;
}

Step outlineOfStep(const StoredStep& stored)
{
    Step step{.source = {stored.filter.isEmpty() ? stored.fileName : stored.filter},
              .values = stored.setAside,
              .reach = stored.reach,
              .csvPath = stored.csvPath,
              .name = stored.name,
              .from = stored.from,
              .opacity = stored.opacity};
    step.values.insert(stored.values);
    return step;
}

KernelSource withOptionsOf(const StoredStep& stored, KernelSource source)
{
    source.kernel = stored.kernel.isEmpty() ? source.kernel : stored.kernel;
    source.bindings = stored.bindings;
    source.keptBinding = bindingAsText(stored.binding.value_or(QJsonObject()));
    source.neverAsks = stored.neverAsks;
    if (!isPresetPath(source.path))
        std::tie(source.includeFolders, source.defines) = std::tie(stored.includeFolders, stored.defines);
    return source;
}

void checkValue(Parameter parameter, const QString& value)
{
    if (value.startsWith('@') && !parameter.isPicture()) {
        throw Error(
            Tr::tr("'%1' is no picture, so it cannot take the result '%2'.").arg(parameter.name, value) +
            (parameter.kind == Parameter::Kind::Image
                 ? ' ' + Tr::tr("Write a file of that name as './%1'.").arg(value)
                 : QString()));
    }
    if (parameter.isPicture() && isDrawing(value))
        parseDrawing(value);
    if (parameter.isPicture() && isOtherFrame(value))
        frameOffsetIn(value);
    // Whether a percentage is in range depends on the image, and is for the engine to say.
    if (value.contains('%'))
        parameter.range.reset();
    if (parameter.kind != Parameter::Kind::Image)
        parseValue(parameter, value, {1, 1});
}

int parseWholeNumber(const QString& flag, const QString& text, int lowest, int highest)
{
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    if (!isNumber || number < lowest || number > highest)
        throw UsageError(Tr::tr("%1 takes a whole number from %2 to %3, not '%4'.")
                             .arg(flag)
                             .arg(lowest)
                             .arg(highest)
                             .arg(text));
    return number;
}

} // namespace lw
