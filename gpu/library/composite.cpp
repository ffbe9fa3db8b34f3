#include "gpu/library/composite.h"

#include "gpu/base/spelling.h"
#include "gpu/kernel/table_file.h"
#include "gpu/kernel/value_arguments.h"
#include "gpu/language/pasted_space.h"
#include "gpu/library/library.h"
#include "gpu/library/step_binding.h"

#include <QDir>
#include <QRegularExpression>

namespace lw {
namespace {

constexpr int deepestNesting = 8;
constexpr int mostStepsInAll = 256;

/// What follows `// @step`; nothing for any other comment.
std::optional<QString> stepTextOf(const Comment& comment)
{
    static const QRegularExpression start(R"(\A//+\s*@step(\s+|\z))");
    const QString text = QString(comment.text).replace(pastedSpace(), " ").remove("\\\n");
    const QRegularExpressionMatch match = start.match(text);
    return match.hasMatch() ? std::optional(text.mid(match.capturedEnd())) : std::nullopt;
}

/// With a shell's quotes and backslash.
QStringList splitStepLine(const QString& line)
{
    QStringList words;
    QChar quote;
    bool isInWord = false;
    for (qsizetype index = 0; index < line.size(); ++index) {
        const QChar each = line[index];
        const bool wasInWord = std::exchange(isInWord, !quote.isNull() || !each.isSpace());
        if (!isInWord)
            continue;
        if (!wasInWord)
            words << QString();
        if (quote.isNull() ? each == '"' || each == '\'' : each == quote)
            quote = quote.isNull() ? each : QChar();
        else
            words.back() += each == '\\' && quote != '\'' && index + 1 < line.size() ? line[++index] : each;
    }
    if (!quote.isNull())
        throw Error(Tr::tr("A quotation mark is never closed."));
    return words;
}

StoredStep parseStepLine(const QString& line)
{
    const QStringList words = splitStepLine(line);
    if (words.value(0, "-").startsWith('-'))
        throw Error(Tr::tr("@step takes a filter and then its options, as in '@step gaussian -p sigma=2'."));
    QCommandLineParser parser;
    parser.addOptions(stepOptions());
    if (!parser.parse(QStringList{"@step", "-f"} + words))
        throw Error(parser.errorText());
    const std::vector<StoredStep> steps = stepsIn(parser, true);
    if (steps.size() > 1 || !parser.positionalArguments().isEmpty())
        throw Error(Tr::tr("A @step line has one filter and its options, and no use for '%1'.")
                        .arg(parser.positionalArguments().value(0, "-f")));
    StoredStep step = steps.front();
    step.includeFolders = parser.values("include");
    step.defines = parser.values("define");
    return step;
}

class CompositeReader {
public:
    CompositeReader(Kernel& kernel, Nesting& nesting, const PartParser& parsePart)
        : kernel_(kernel), nesting_(nesting), parsePart_(parsePart),
          folder_(QFileInfo(kernel.source.path).dir())
    {
    }

    void read()
    {
        refuseAnnotationsOfCode();
        for (const Comment& comment : kernel_.preprocessed.comments) {
            at_ = comment.at;
            if (const std::optional<QString> line = stepTextOf(comment))
                blamingLine([&] { addPart(parseStepLine(*line)); });
        }
        applyOverrides();
        for (const Use& use : uses_) {
            at_ = use.at;
            blamingLine([&] { checkUse(findParameter(kernel_.parameters, use.variable), use.fed); });
        }
    }

private:
    /// A `$NAME`, and the parameter that it stands in for.
    struct Use {
        QString variable;
        Parameter fed;
        Location at;
    };

    void blamingLine(const std::function<void()>& work) const
    {
        try {
            work();
        } catch (const Error& error) {
            throw SourceError(at_, error.message());
        }
    }

    void refuseAnnotationsOfCode() const
    {
        static const QStringList ofCode = {"reach",  "edge",   "space",  "alpha", "distorts",
                                           "result", "from",   "pass",   "when",  "group",
                                           "bind",   "kernel", "repeat", "tune",  "tones"};
        for (const Annotation& each : kernel_.outline.annotations.all()) {
            if (each.word == "step")
                throw SourceError(each.at, Tr::tr("@step starts a line of its own, after '//'."));
            if (ofCode.contains(each.word))
                throw SourceError(
                    each.at, Tr::tr("@%1 has no effect on a filter that is made of steps.").arg(each.word));
        }
    }

    KernelSource sourceOf(StoredStep stored) const
    {
        const KernelSource& outer = kernel_.source;
        KernelSource source = loadKernelSource(
            stored.filter, QStringList(folder_.path()) + outer.includeFolders, outer.includeTexts);
        if (isPresetPath(source.path) && !(stored.includeFolders + stored.defines).isEmpty())
            throw Error(Tr::tr("-I and -D have no effect on the preset '%1'.").arg(stored.filter));
        for (QString& folder : stored.includeFolders)
            folder = QDir::cleanPath(folder_.filePath(folder));
        stored.includeFolders += outer.includeFolders;
        stored.defines = outer.defines + stored.defines;
        source.revision = outer.revision;
        source.includeTexts = outer.includeTexts;
        return withOptionsOf(stored, source);
    }

    KernelPtr parse(KernelSource source, const Values& values)
    {
        const auto identityOf = [](const QString& path) {
            return QFileInfo::exists(path) ? QFileInfo(path).canonicalFilePath() : QDir::cleanPath(path);
        };
        const QString name = QFileInfo(source.path).fileName();
        const QStringList around = nesting_.outerPaths + QStringList(identityOf(kernel_.source.path));
        if (around.contains(identityOf(source.path)))
            throw Error(Tr::tr("'%1' would be a step of itself.").arg(name));
        if (around.size() > deepestNesting)
            throw Error(
                Tr::tr("Filters that are made of steps may be nested at most %1 deep.").arg(deepestNesting));
        nesting_.outerPaths = around;
        keepBindingOfPart(kernel_, kernel_.parts.size(), source);
        KernelPtr part = parseForValues(source, values, parsePart_);
        addBindingOfPart(kernel_, kernel_.parts.size(), *part);
        nesting_.outerPaths.removeLast();

        // Also those of a part with errors, which are watched for the mend.
        kernel_.preprocessed.files.insert(part->preprocessed.files);
        kernel_.preprocessed.compilersMacros.insert(part->preprocessed.compilersMacros);
        if (!part->isRunnable()) {
            std::ranges::copy_if(part->diagnostics, std::back_inserter(kernel_.diagnostics),
                                 [](const Diagnostic& each) { return each.severity == Severity::Error; });
            throw Error(Tr::tr("The step '%1' has errors.").arg(name));
        }
        if (part->parts.empty() && ++nesting_.steps > mostStepsInAll)
            throw Error(Tr::tr("A filter may have at most %1 steps in all.").arg(mostStepsInAll));
        return part;
    }

    void addPart(const StoredStep& stored)
    {
        const KernelPtr part = parse(sourceOf(stored), stored.values);
        Step step = outlineOfStep(stored);
        step.source = part->source;
        step.source.includeTexts = part->preprocessed.files;
        step.source.includeTexts.remove(step.source.path);
        if (!step.from.isEmpty())
            checkLink(step.from);

        std::vector<Parameter> parameters = part->parameters;
        step.values.clear();
        for (auto each = stored.values.begin(); each != stored.values.end(); ++each) {
            if (!argumentIn(linkIn(*each)).isEmpty() && part->findArgument(each.key())) {
                checkLink(linkIn(step.values[each.key()] = *each));
                std::erase_if(parameters, [&](const Parameter& linked) { return linked.name == each.key(); });
                continue;
            }
            const bool isMixing = each.key() == maskKey || each.key() == opacityOption;
            step.values[isMixing ? each.key() : findParameter(parameters, each.key()).name] = *each;
        }
        if (step.values.contains(maskKey))
            parameters.push_back({.name = maskKey, .kind = Parameter::Kind::Image});
        parameters.push_back({.name = opacityOption, .range = Range{0, 1}, .defaultValue = "1"});
        for (const Parameter& parameter : parameters) {
            if (step.values.contains(parameter.name))
                takeValue(parameter, step.values[parameter.name]);
            else if (parameter.isPicture() && parameter.defaultValue.isEmpty() &&
                     !part->traits.bindsArguments)
                throw Error(Tr::tr("'%1' needs the picture '%2'. Add -p %2=@NAME or -p %2=$%2.")
                                .arg(stored.filter, parameter.name));
        }

        if (names_.contains(step.name))
            throw Error(Tr::tr("An earlier step is called '%1' already.").arg(step.name));
        if (!step.name.isEmpty())
            names_ << step.name;
        if (kernel_.parts.empty() && !kernel_.ownSize)
            kernel_.ownSize = part->ownSize;
        kernel_.parts.push_back(step);
    }

    void checkLink(const QString& link) const
    {
        const QString name = stepIn(link);
        if (!names_.contains(name))
            throw Error(Tr::tr("No earlier step of this filter is called '%1'.").arg(name) +
                        suggestion(name, names_));
    }

    void takeValue(const Parameter& parameter, const QString& value)
    {
        static const QRegularExpression variable(R"(\A\$[A-Za-z_]\w*\z)");
        if (!value.startsWith('$'))
            return parameter.isPicture() && value.startsWith('@') ? checkLink(linkIn(value))
                                                                  : checkConstant(parameter, value);
        if (!value.contains(variable))
            throw Error(
                Tr::tr("'%1' is no parameter's name. That has letters, digits and '_', and stands for a "
                       "whole value.")
                    .arg(value));
        const QString name = value.mid(1);
        uses_.push_back({name, parameter, at_});
        if (std::ranges::count(kernel_.parameters, name, &Parameter::name) == 0)
            kernel_.parameters.push_back(renamed(parameter, name));
    }

    static Parameter renamed(Parameter parameter, const QString& name)
    {
        if (std::exchange(parameter.name, name) != name)
            parameter.label.clear();
        return parameter;
    }

    static void checkConstant(const Parameter& parameter, const QString& value)
    {
        if (parameter.isPicture() && (isDrawing(value) || isOtherFrame(value)))
            return checkValue(parameter, value);
        if (parameter.isPicture())
            throw Error(
                Tr::tr("A picture is @NAME or $NAME here, and never a file such as '%1'.").arg(value));
        checkValue(parameter, value);
        if (parameter.kind != Parameter::Kind::Image)
            return;
        if (!isInlineTable(value))
            throw Error(
                Tr::tr("A table is its numbers or $NAME here, and never a file such as '%1'.").arg(value));
        loadTable(parameter, value);
    }

    static void checkUse(const Parameter& own, const Parameter& fed)
    {
        const auto shapeOf = [](const Parameter& each) {
            return std::tuple(each.kind == Parameter::Kind::Image, each.table, each.count);
        };
        if (shapeOf(own) != shapeOf(fed))
            throw Error(Tr::tr("$%1 holds another kind of value than '%2' takes.").arg(own.name, fed.name));
        if (!own.defaultValue.isEmpty() && own.defaultValue != fed.defaultValue)
            checkConstant(fed, own.defaultValue);
    }

    void applyOverrides()
    {
        for (const Annotation& each : kernel_.outline.annotations.all()) {
            at_ = each.at;
            if (each.word == "arg")
                blamingLine([&] { findParameter(kernel_.parameters, each.words().value(0)); });
        }
        for (Parameter& parameter : kernel_.parameters)
            overrideParameter(parameter, kernel_.outline.annotations.about(parameter.name));
    }

    Kernel& kernel_;
    Nesting& nesting_;
    const PartParser& parsePart_;
    QDir folder_;
    Location at_;
    QStringList names_ = {inputName};
    std::vector<Use> uses_;
};

} // namespace

bool isComposite(const Preprocessed& source)
{
    return source.tokens.empty() && commentsBesideSteps(source).size() < source.comments.size();
}

std::vector<Comment> commentsBesideSteps(const Preprocessed& source)
{
    std::vector<Comment> comments = source.comments;
    std::erase_if(comments, [](const Comment& each) { return stepTextOf(each).has_value(); });
    return comments;
}

Diagnostics findStraySteps(const Preprocessed& source)
{
    for (const Comment& comment : source.comments) {
        // Other tools have a @step that takes a number.
        const QString line = comment.text.contains("@step") ? stepTextOf(comment).value_or("") : "";
        if (!line.isEmpty() && line.front().isLetter())
            return {
                {Severity::Warning, comment.at,
                 Tr::tr("@step has no effect in a file with code. Move the code to a file of its own, and "
                        "name that in a further @step.")}};
    }
    return {};
}

void readComposite(Kernel& kernel, Nesting& nesting, const PartParser& parsePart)
{
    CompositeReader(kernel, nesting, parsePart).read();
}

bool isInlineTable(const QString& value)
{
    static const QRegularExpression numbers(R"(\A *[-+\[{\d.][-+\[\]{}\d.,;/eEf \t]*\z)");
    return value.contains(numbers) && !QFileInfo(value).isFile();
}

QString stepLineOf(QStringList words)
{
    static const QRegularExpression special(R"([\s"'\\]|\A\z)");
    for (QString& word : words)
        word = word.contains(special) ? '\'' + word.replace('\'', "'\\''") + '\'' : word;
    return "// @step " + words.join(' ');
}

} // namespace lw
