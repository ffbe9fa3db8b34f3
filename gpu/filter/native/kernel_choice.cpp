#include "gpu/filter/native/kernel_choice.h"

#include "gpu/base/spelling.h"
#include "gpu/filter/token_ranges.h"

namespace lw {
namespace {

/// The template arguments that the file's own launches and instantiations give the kernel.
QStringList instancesOf(const Declaration& kernel, const Tokens& tokens, const Scope& scope,
                        Language language)
{
    static const QStringList keywords = {"true", "false", "unsigned", "signed", "const"};
    const auto isKnown = [&](const Token& token) {
        return !token.isIdentifier() || keywords.contains(token.text) || scope.types.contains(token.text) ||
               scope.constants.contains(token.text) || builtInType(token.text, language);
    };
    constexpr size_t longest = 64;
    QStringList instances;
    for (size_t index = 0; index + 2 < tokens.size(); ++index) {
        if (tokens[index].text != kernel.name || !tokens[index + 1].is("<"))
            continue;
        const TokenSpan arguments =
            TokenRange{index + 1, pastAngles(tokens, index + 1, std::min(tokens.size(), index + longest))}.in(
                tokens);
        if (arguments.back().is(">") && std::ranges::all_of(arguments, isKnown))
            instances << joinTokens(arguments);
    }
    instances.removeDuplicates();
    return instances;
}

class KernelChooser {
public:
    explicit KernelChooser(Filter& filter) : filter_(filter), kernels_(filter.outline.kernels()) {}

    KernelChoice choose()
    {
        QString wanted = filter_.source.kernel;
        at_ = {filter_.source.path, 1, 1};
        if (kernels_.empty())
            throw SourceError(at_, Tr::tr("There is nothing to run: define a __global__ function."));
        if (const Annotation* named = filter_.outline.annotations.find("kernel"); named && wanted.isEmpty()) {
            at_ = named->at;
            wanted = named->text.isEmpty() ? kernelBelow(*named) : named->text;
        }
        const QString name = wanted.section('<', 0, 0).trimmed();
        choice_.function = name.isEmpty() ? onlyKernel() : kernelNamed(name);
        choice_.entry = choice_.function->qualifiedName;
        choice_.scope = filter_.outline.scope;
        if (choice_.function->templateParameters)
            instantiate(wanted.contains('<') ? wanted.mid(wanted.indexOf('<')) : QString());
        else if (wanted.contains('<'))
            throw SourceError(at_, Tr::tr("'%1' is no template.").arg(name));
        collectAnnotations();
        return choice_;
    }

private:
    QStringList names() const
    {
        QStringList all;
        for (const Declaration* each : kernels_)
            all << each->qualifiedName;
        all.removeDuplicates();
        return all;
    }

    QString kernelBelow(const Annotation& annotation) const
    {
        const auto below = std::ranges::find_if(
            kernels_, [&](const Declaration* each) { return each->at.line > annotation.at.line; });
        return below == kernels_.end() ? QString() : (*below)->qualifiedName;
    }

    [[noreturn]] void askForChoice(const QString& problem, const QString& example)
    {
        filter_.needsKernelChoice = true;
        throw SourceError(
            choice_.function ? choice_.function->at : kernels_.front()->at,
            problem + ' ' +
                Tr::tr("Say which runs with a line such as '// @kernel %1', or as FILE:%1.").arg(example));
    }

    const Declaration* onlyKernel()
    {
        if (names().size() > 1)
            askForChoice(Tr::tr("The file has several kernels: %1.").arg(names().join(", ")),
                         names().front());
        return kernels_.front();
    }

    const Declaration* kernelNamed(const QString& name) const
    {
        for (const Declaration* each : kernels_) {
            if (each->qualifiedName == name || each->name == name)
                return each;
        }
        throw SourceError(at_, Tr::tr("There is no kernel '%1'.").arg(name) + suggestion(name, names()) +
                                   ' ' + Tr::tr("The file has: %1.").arg(names().join(", ")));
    }

    void instantiate(QString arguments)
    {
        const Tokens& tokens = filter_.tokens();
        const Declaration& kernel = *choice_.function;
        const std::vector<TokenRange> parameters =
            splitOutsideBrackets(tokens, *kernel.templateParameters, ",");
        if (arguments.isEmpty()) {
            const QStringList instances = instancesOf(kernel, tokens, choice_.scope, filter_.language);
            const bool hasDefaults = std::ranges::all_of(
                parameters, [&](TokenRange each) { return mentions(each.in(tokens), {"="}); });
            if (instances.size() != 1 && !(instances.isEmpty() && hasDefaults))
                askForChoice(Tr::tr("'%1' is a template.").arg(kernel.name),
                             kernel.name + instances.value(0, exampleFor(parameters)));
            arguments = instances.value(0, "<>");
        }
        choice_.entry += arguments;

        Preprocessed given{tokensAt(arguments, at_)};
        if (given.tokens.size() < 2 || !given.tokens.back().is(">"))
            throw SourceError(at_, Tr::tr("The template arguments '%1' lack their '>'.").arg(arguments));
        const std::vector<TokenRange> values =
            splitOutsideBrackets(given.tokens, {1, given.tokens.size() - 1}, ",");
        choice_.scope.constants.insert({{"true", 1}, {"false", 0}});
        for (size_t index = 0; index < parameters.size(); ++index) {
            const TokenRange parameter = parameters[index];
            const size_t equals = findOutsideBrackets(tokens, parameter, "=");
            if (index >= values.size() && equals == parameter.end)
                throw SourceError(at_, Tr::tr("'%1' needs more template arguments, as in '// @kernel %2'.")
                                           .arg(kernel.name, kernel.name + exampleFor(parameters)));
            const TokenRange value =
                index < values.size() ? values[index] : TokenRange{equals + 1, parameter.end};
            DeclaratorParser parser(index < values.size() ? given : filter_.preprocessed, filter_.language,
                                    choice_.scope);
            const QString& name = tokens[equals - 1].text;
            if (!isTypeParameter(parameter)) {
                choice_.scope.constants[name] = parser.constant(value).value_or(1);
            } else if (const std::vector<Variable> types = parser.arguments(value); !types.empty()) {
                choice_.scope.types[name] = types.front().type;
            }
        }
    }

    bool isTypeParameter(TokenRange parameter) const
    {
        return mentions(parameter.in(filter_.tokens()), {"typename", "class"});
    }

    QString exampleFor(const std::vector<TokenRange>& parameters) const
    {
        QStringList examples;
        for (const TokenRange each : parameters)
            examples << (isTypeParameter(each)                           ? "float"
                         : mentions(each.in(filter_.tokens()), {"bool"}) ? "true"
                                                                         : "3");
        return '<' + examples.join(',') + '>';
    }

    /// Lines right above another kernel are that one's, except in a heading that has the `@kernel` line.
    void collectAnnotations()
    {
        const QStringList lines = filter_.source.text.split('\n');
        const auto previousEnd = [&](const Declaration& each) {
            return each.tokens.begin == 0 ? 0 : filter_.tokens()[each.tokens.begin - 1].at.line;
        };
        QSet<int> linesOfOthers;
        for (const Declaration* each : kernels_) {
            const bool isHeading =
                each == &filter_.outline.declarations.front() && each->annotations.has("kernel");
            if (each == choice_.function || isHeading)
                continue;
            for (int line = filter_.tokens()[each->tokens.begin].at.line - 1;
                 !lines.value(line - 1).trimmed().isEmpty() && line > previousEnd(*each); --line)
                linesOfOthers << line;
        }
        for (const Annotation& each : filter_.outline.annotations.all()) {
            if (!linesOfOthers.contains(each.at.line))
                choice_.annotations.addText('@' + each.word + ' ' + each.text, each.at);
        }
    }

    Filter& filter_;
    std::vector<const Declaration*> kernels_;
    Location at_;
    KernelChoice choice_;
};

} // namespace

KernelChoice chooseKernel(Filter& filter)
{
    return KernelChooser(filter).choose();
}

} // namespace lw
