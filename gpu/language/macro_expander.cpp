#include "gpu/language/macro_expander.h"

#include "gpu/language/source_limits.h"

namespace lw {
namespace {

QString escapedForString(QString text)
{
    return text.replace(u'\\', "\\\\").replace(u'"', "\\\"").replace(u'\n', "\\n");
}

Lexeme stringized(Lexemes argument, const Location& at)
{
    for (Lexeme& each : argument) {
        if (each.kind == TokenKind::String || each.kind == TokenKind::Character)
            each.text = escapedForString(each.text);
    }
    return {{TokenKind::String, u'"' + spellLexemes(argument) + u'"', at}};
}

void pasteOnto(Lexeme& left, const Lexeme& right, const Location& at)
{
    const QString text = left.text + right.text;
    const Lexemes pasted = lexemesAt(text, at);
    if (pasted.size() != 1 || pasted[0].text != text)
        throw SourceError(
            at, Tr::tr("Pasting '%1' and '%2' does not give one token.").arg(left.text, right.text));
    left.kind = pasted[0].kind;
    left.text = text;
    left.isFinal = false;
}

} // namespace

void MacroExpander::define(Macro macro)
{
    const QString name = macro.name;
    macros_.insert(name, std::make_shared<Macro>(std::move(macro)));
}

bool MacroExpander::isDefined(const QString& name) const
{
    return macros_.contains(name) || name == u"__LINE__" || name == u"__FILE__" || name == u"__COUNTER__" ||
           name == u"__has_include";
}

Lexemes MacroExpander::expand(LexemeSpan line, bool isCondition)
{
    Input input{.pending = Lexemes(line.rbegin(), line.rend())};
    Lexemes result;
    while (std::optional<Lexeme> lexeme = nextExpanded(input)) {
        result.push_back(std::move(*lexeme));
        if (!isCondition || !result.back().is("defined"))
            continue;
        while (std::optional<Lexeme> operand = take(input)) {
            result.push_back(std::move(*operand));
            if (!result.back().is("("))
                break;
        }
    }
    return result;
}

std::optional<Lexeme> MacroExpander::take(Input& input)
{
    while (!input.expansions.empty() && input.pending.size() <= input.expansions.back().end) {
        input.expansions.back().macro->isExpanding = false;
        input.expansions.pop_back();
    }
    if (input.pending.empty())
        return input.source ? input.source->nextLexeme() : std::nullopt;

    Lexeme lexeme = std::move(input.pending.back());
    input.pending.pop_back();
    if (const Macro* macro = lexeme.isIdentifier() ? find(lexeme.text) : nullptr)
        lexeme.isFinal = lexeme.isFinal || macro->isExpanding;
    return lexeme;
}

std::optional<Lexeme> MacroExpander::nextExpanded(Input& input)
{
    bool followsSpace = false;
    while (std::optional<Lexeme> name = take(input)) {
        name->followsSpace = name->followsSpace || followsSpace;
        if (!name->isIdentifier() || name->isFinal)
            return name;
        const std::shared_ptr<Macro> macro = macros_.value(name->text);
        if (!macro) {
            replaceBuiltIn(*name);
            return name;
        }

        Call call{*macro, name->at};
        if (macro->takesArguments) {
            const bool isCalled = input.pending.empty() ? input.source && input.source->nextIsParenthesis()
                                                        : input.pending.back().is("(");
            if (!isCalled)
                return name;
            readArguments(input, call);
        }
        charge(*name, name->at);
        Lexemes replacement = substitute(call, macro->body);
        if (!replacement.empty())
            replacement.front().followsSpace = false;
        followsSpace = name->followsSpace;

        macro->isExpanding = true;
        input.expansions.push_back({macro, input.pending.size()});
        input.pending.insert(input.pending.end(), std::make_move_iterator(replacement.rbegin()),
                             std::make_move_iterator(replacement.rend()));
    }
    return std::nullopt;
}

void MacroExpander::replaceBuiltIn(Lexeme& name)
{
    if (name.is("__LINE__") || name.is("__COUNTER__")) {
        name.kind = TokenKind::Number;
        name.text = QString::number(name.is("__LINE__") ? name.at.line : counter_++);
    } else if (name.is("__FILE__")) {
        name.kind = TokenKind::String;
        name.text = u'"' + escapedForString(name.at.file) + u'"';
    }
}

void MacroExpander::readArguments(Input& input, Call& call)
{
    const Macro& macro = call.macro;
    const size_t wanted = macro.parameters.size();
    std::vector<Lexemes>& arguments = call.arguments;
    arguments.emplace_back();
    take(input);
    for (int depth = 1;;) {
        std::optional<Lexeme> lexeme = take(input);
        if (!lexeme)
            throw SourceError(call.at, Tr::tr("The call of macro '%1' has no closing ')'.").arg(macro.name));
        charge(*lexeme, call.at);
        depth += lexeme->is("(") ? 1 : lexeme->is(")") ? -1 : 0;
        if (depth == 0)
            break;
        if (depth == 1 && lexeme->is(",") && !(macro.isVariadic && arguments.size() == wanted))
            arguments.emplace_back();
        else
            arguments.back().push_back(std::move(*lexeme));
    }

    if (wanted == 0 && arguments.size() == 1 && arguments[0].empty())
        arguments.clear();
    if (macro.isVariadic && arguments.size() + 1 == wanted)
        arguments.emplace_back();
    if (arguments.size() != wanted) {
        throw SourceError(call.at, Tr::tr("Wrong number of arguments: macro '%1' takes %2 and is given %3.")
                                       .arg(macro.name)
                                       .arg(wanted)
                                       .arg(arguments.size()));
    }
    call.expandedArguments.resize(wanted);
}

Lexemes MacroExpander::substitute(Call& call, LexemeSpan body)
{
    const int variadicParameter = call.macro.isVariadic ? int(call.arguments.size()) - 1 : -2;
    Lexemes result;
    bool leftIsEmpty = true;
    for (size_t index = 0; index < body.size(); ++index) {
        const bool isPasted = body[index].is("##") && index + 1 < body.size();
        index += isPasted ? 1 : 0;
        const Lexeme& written = body[index];
        charge(written, call.at);
        Lexemes part = replacementOf(call, body, index, isPasted);
        for (const Lexeme& each : part)
            charge(each, call.at);

        auto rest = part.begin();
        const bool hasLeft = isPasted && !leftIsEmpty && !result.empty();
        if (hasLeft && result.back().is(",") && call.macro.parameterOf(written) == variadicParameter) {
            // GNU's `, ## __VA_ARGS__` pastes nothing, and drops the comma where nothing follows.
            if (part.empty())
                result.pop_back();
        } else if (hasLeft && !part.empty()) {
            pasteOnto(result.back(), *rest++, call.at);
            charge(result.back(), call.at);
        } else if (!part.empty()) {
            part.front().followsSpace = written.followsSpace;
        }
        leftIsEmpty = part.empty() && !hasLeft;
        result.insert(result.end(), std::make_move_iterator(rest), std::make_move_iterator(part.end()));
    }
    return result;
}

/// What the part of the body at `index` stands for. Leaves `index` at the last token of that part.
Lexemes MacroExpander::replacementOf(Call& call, LexemeSpan body, size_t& index, bool isPasted)
{
    const Macro& macro = call.macro;
    if (macro.takesArguments && body[index].is("#")) {
        const Lexemes& argument = call.arguments[macro.parameterOf(body[++index])];
        return {stringized(argument, call.at)};
    }
    if (macro.isOptionalPart(body[index])) {
        const size_t first = index + 2;
        index = closingParenthesis(body, index + 1);
        if (expandedArgument(call, int(call.arguments.size()) - 1).empty())
            return {};
        return substitute(call, body.subspan(first, index - first));
    }
    if (const int parameter = macro.parameterOf(body[index]); parameter >= 0) {
        const bool staysAsWritten = isPasted || (index + 1 < body.size() && body[index + 1].is("##"));
        return staysAsWritten ? call.arguments[parameter] : expandedArgument(call, parameter);
    }
    Lexemes copy{body[index]};
    copy[0].at = call.at;
    return copy;
}

const Lexemes& MacroExpander::expandedArgument(Call& call, int parameter)
{
    std::optional<Lexemes>& expanded = call.expandedArguments[parameter];
    if (expanded)
        return *expanded;
    if (++nesting_ > sourceLimit::nesting)
        throw SourceError(call.at,
                          Tr::tr("Macro calls are nested more than %1 deep.").arg(sourceLimit::nesting));
    Lexemes result = expand(call.arguments[parameter]);
    --nesting_;
    return expanded.emplace(std::move(result));
}

void MacroExpander::charge(const Token& token, const Location& at)
{
    constexpr int charactersPerToken = 16;
    work_ += 1 + token.text.size() / charactersPerToken;
    if (work_ > sourceLimit::expansion)
        throw SourceError(at, Tr::tr("Macros expand to more than %1 tokens.").arg(sourceLimit::expansion));
}

} // namespace lw
