#include "gpu/language/macro.h"

namespace lw {
namespace {

/// Returns the index after the closing parenthesis.
size_t readMacroParameters(Macro& macro, LexemeSpan line)
{
    size_t index = 2;
    const auto accept = [&](const char* spelling) {
        const bool found = index < line.size() && line[index].is(spelling);
        index += found ? 1 : 0;
        return found;
    };
    const auto refusal = [&] {
        return SourceError(line[std::min(index, line.size() - 1)].at,
                           Tr::tr("The parameters of macro '%1' must be different names between commas, "
                                  "followed by ')'.")
                               .arg(macro.name));
    };
    if (accept(")"))
        return index;
    do {
        const bool isNamed = index < line.size() && line[index].isIdentifier();
        const QString name = isNamed ? line[index++].text : QString("__VA_ARGS__");
        macro.isVariadic = accept("...");
        if ((!isNamed && !macro.isVariadic) || macro.parameters.contains(name))
            throw refusal();
        macro.parameters.insert(name, int(macro.parameters.size()));
    } while (!macro.isVariadic && accept(","));
    if (!accept(")"))
        throw refusal();
    return index;
}

void checkMacroBody(const Macro& macro, LexemeSpan body, bool isOptionalPart)
{
    for (size_t index = 0; index < body.size(); ++index) {
        const Lexeme& each = body[index];
        const bool isLast = index + 1 == body.size();
        if (each.is("##") && (index == 0 || isLast))
            throw SourceError(each.at, Tr::tr("'##' needs something on both sides."));
        if (macro.takesArguments && each.is("#") && (isLast || macro.parameterOf(body[index + 1]) < 0))
            throw SourceError(each.at, Tr::tr("'#' must be followed by a parameter of the macro."));
        if (!macro.isOptionalPart(each))
            continue;
        const size_t close = closingParenthesis(body, index + 1);
        if (isOptionalPart || close == body.size() || !body[index + 1].is("("))
            throw SourceError(each.at, Tr::tr("__VA_OPT__ needs parentheses, and cannot be nested."));
        checkMacroBody(macro, body.subspan(index + 2, close - index - 2), true);
        index = close;
    }
}

} // namespace

Macro Macro::parse(LexemeSpan line, const Location& at)
{
    if (line.empty() || !line[0].isIdentifier() || line[0].is("defined"))
        throw SourceError(line.empty() ? at : line[0].at, Tr::tr("Expected the name of a macro."));
    Macro macro;
    macro.name = line[0].text;
    macro.takesArguments = line.size() > 1 && line[1].is("(") && !line[1].followsSpace;
    const LexemeSpan body = line.subspan(macro.takesArguments ? readMacroParameters(macro, line) : 1);
    checkMacroBody(macro, body, false);
    macro.body.assign(body.begin(), body.end());
    return macro;
}

int Macro::parameterOf(const Token& token) const
{
    return token.isIdentifier() ? parameters.value(token.text, -1) : -1;
}

bool Macro::meansTheSameAs(const Macro& other) const
{
    return takesArguments == other.takesArguments && isVariadic == other.isVariadic &&
           parameters == other.parameters && spellLexemes(body) == spellLexemes(other.body);
}

size_t closingParenthesis(LexemeSpan lexemes, size_t open)
{
    int depth = 0;
    for (size_t index = open; index < lexemes.size(); ++index) {
        if (lexemes[index].is("("))
            ++depth;
        else if (lexemes[index].is(")") && --depth == 0)
            return index;
    }
    return lexemes.size();
}

} // namespace lw
