#include "gpu/kernel/native/kernel_choice.h"

#include "gpu/base/spelling.h"
#include "gpu/kernel/native/host_run.h"
#include "gpu/language/parser.h"
#include "gpu/language/token_ranges.h"

namespace lw {
namespace {

/// The template arguments that the file's own launches and instantiations give the kernel.
QStringList instancesOf(const Declaration& candidate, const Tokens& tokens, const Scope& scope,
                        Language language, const HostRun& host)
{
    static const QStringList keywords = {"true", "false", "unsigned", "signed", "const"};
    const auto isKnown = [&](const Token& token) {
        return !token.isIdentifier() || keywords.contains(token.text) || scope.types.contains(token.text) ||
               scope.constants.contains(token.text) || builtInType(token.text, language);
    };
    constexpr size_t longest = 64;
    QStringList instances;
    QSet<size_t> workedOut;
    for (const HostRun::Launch& each : host.launches) {
        if (each.kernel == &candidate && !each.templateArguments.isEmpty()) {
            instances << each.templateArguments;
            workedOut << each.token;
        }
    }
    for (size_t index = 0; index + 2 < tokens.size(); ++index) {
        if (tokens[index].text != candidate.name || !tokens[index + 1].is("<") || workedOut.contains(index))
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
    explicit KernelChooser(Kernel& kernel) : kernel_(kernel), candidates_(kernel.outline.kernels()) {}

    KernelChoice choose()
    {
        QString wanted = kernel_.source.kernel;
        at_ = {kernel_.source.path, 1, 1};
        if (candidates_.empty())
            throw SourceError(at_, Tr::tr("There is nothing to run: define a __global__ function."));
        if (const Annotation* named = kernel_.outline.annotations.find("kernel"); named && wanted.isEmpty()) {
            at_ = named->at;
            wanted = named->text.isEmpty() ? kernelBelow(*named) : named->text;
        }
        const QString name = wanted.section('<', 0, 0).trimmed();
        choice_.function = name.isEmpty() ? onlyKernel() : kernelNamed(name);
        choice_.entry = choice_.function->qualifiedName;
        choice_.scope = kernel_.outline.scope;
        choice_.host = std::make_shared<const HostRun>(followHostCode(kernel_));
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
        for (const Declaration* each : candidates_)
            all << each->qualifiedName;
        all.removeDuplicates();
        return all;
    }

    QString kernelBelow(const Annotation& annotation) const
    {
        const auto below = std::ranges::find_if(
            candidates_, [&](const Declaration* each) { return each->at.line > annotation.at.line; });
        return below == candidates_.end() ? QString() : (*below)->qualifiedName;
    }

    [[noreturn]] void askForChoice(const QString& problem, const QString& example)
    {
        kernel_.needsKernelChoice = true;
        throw SourceError(
            choice_.function ? choice_.function->at : candidates_.front()->at,
            problem + ' ' +
                Tr::tr("Say which runs with a line such as '// @kernel %1', or as FILE:%1.").arg(example));
    }

    const Declaration* onlyKernel()
    {
        if (names().size() > 1)
            askForChoice(Tr::tr("The file has several kernels: %1.").arg(names().join(", ")),
                         names().front());
        return candidates_.front();
    }

    const Declaration* kernelNamed(const QString& name) const
    {
        for (const Declaration* each : candidates_) {
            if (each->qualifiedName == name || each->name == name)
                return each;
        }
        throw SourceError(at_, Tr::tr("There is no kernel '%1'.").arg(name) + suggestion(name, names()) +
                                   ' ' + Tr::tr("The file has: %1.").arg(names().join(", ")));
    }

    void instantiate(QString arguments)
    {
        const Tokens& tokens = kernel_.tokens();
        const Declaration& candidate = *choice_.function;
        const std::vector<TokenRange> parameters =
            splitOutsideBrackets(tokens, *candidate.templateParameters, ",");
        if (arguments.isEmpty()) {
            const QStringList instances =
                instancesOf(candidate, tokens, choice_.scope, kernel_.language, *choice_.host);
            const bool hasDefaults = std::ranges::all_of(
                parameters, [&](TokenRange each) { return mentions(each.in(tokens), {"="}); });
            if (instances.size() != 1 && !(instances.isEmpty() && hasDefaults))
                askForChoice(Tr::tr("'%1' is a template.").arg(candidate.name),
                             candidate.name + instances.value(0, exampleFor(parameters)));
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
                                           .arg(candidate.name, candidate.name + exampleFor(parameters)));
            const TokenRange value =
                index < values.size() ? values[index] : TokenRange{equals + 1, parameter.end};
            Parser parser(index < values.size() ? given : kernel_.preprocessed, kernel_.language,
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
        return mentions(parameter.in(kernel_.tokens()), {"typename", "class"});
    }

    QString exampleFor(const std::vector<TokenRange>& parameters) const
    {
        QStringList examples;
        for (const TokenRange each : parameters)
            examples << (isTypeParameter(each)                           ? "float"
                         : mentions(each.in(kernel_.tokens()), {"bool"}) ? "true"
                                                                         : "3");
        return '<' + examples.join(',') + '>';
    }

    /// Lines right above another kernel are that one's, except in a heading that has the `@kernel` line.
    void collectAnnotations()
    {
        const QStringList lines = kernel_.source.text.split('\n');
        const auto previousEnd = [&](const Declaration& each) {
            return each.tokens.begin == 0 ? 0 : kernel_.tokens()[each.tokens.begin - 1].at.line;
        };
        QSet<int> linesOfOthers;
        for (const Declaration* each : candidates_) {
            const bool isHeading =
                each == &kernel_.outline.declarations.front() && each->annotations.has("kernel");
            if (each == choice_.function || isHeading)
                continue;
            for (int line = kernel_.tokens()[each->tokens.begin].at.line - 1;
                 !lines.value(line - 1).trimmed().isEmpty() && line > previousEnd(*each); --line)
                linesOfOthers << line;
        }
        for (const Annotation& each : kernel_.outline.annotations.all()) {
            if (!linesOfOthers.contains(each.at.line))
                choice_.annotations.addText('@' + each.word + ' ' + each.text, each.at);
        }
    }

    Kernel& kernel_;
    std::vector<const Declaration*> candidates_;
    Location at_;
    KernelChoice choice_;
};

} // namespace

KernelChoice chooseKernel(Kernel& kernel)
{
    return KernelChooser(kernel).choose();
}

} // namespace lw
