#include "gpu/language/dry_run/class_methods.h"

#include "gpu/language/parser.h"
#include "gpu/language/token_ranges.h"

namespace lw {
namespace {

void addMethodsWithin(const Tokens& tokens, TokenRange members, const QString& owner,
                      std::vector<ClassMethod>& methods)
{
    Declaration next{.tokens = {members.begin}};
    bool hasInitializers = false;
    for (size_t index = members.begin; index < members.end;
         index = pastBrackets(tokens, index, members.end)) {
        const Token& token = tokens[index];
        const Token& before = tokens[index - 1];
        const bool hasArguments = !next.name.isEmpty();
        hasInitializers = hasArguments && (hasInitializers || token.is(":"));
        if (token.is("(") && !hasArguments && !before.is("operator") && !Parser::isAttributeWord(before)) {
            next.name = before.is(")") ? "()" : before.is("]") ? "[]" : before.text;
            next.at = before.at;
            next.arguments = insideBrackets(tokens, index, members.end);
        }
        const bool isBody = token.is("{") && hasArguments && !(hasInitializers && before.isIdentifier());
        if (isBody) {
            next.kind = Declaration::Kind::Function;
            next.body = insideBrackets(tokens, index, members.end);
            next.tokens.end = pastBrackets(tokens, index, members.end);
            methods.push_back({owner, next});
        }
        if (isBody || token.is(";") || (token.is(":") && !hasArguments))
            next = {.tokens = {pastBrackets(tokens, index, members.end)}};
    }
}

} // namespace

std::vector<ClassMethod> classMethodsOf(const Tokens& tokens, const Outline& outline)
{
    std::vector<ClassMethod> methods;
    for (const Declaration& each : outline.declarations) {
        const size_t head = each.arguments.begin;
        if (each.kind == Declaration::Kind::Function && head >= 4 && tokens[head - 3].is("::"))
            methods.push_back({tokens[head - 4].text, each});
        const size_t brace = findOutsideBrackets(tokens, each.tokens, "{");
        const TokenRange heading{each.tokens.begin, brace};
        if (each.kind == Declaration::Kind::Other && brace < each.tokens.end &&
            mentions(heading.in(tokens), {"struct", "class"})) {
            const size_t end = findOutsideBrackets(tokens, heading, ":");
            addMethodsWithin(tokens, insideBrackets(tokens, brace, each.tokens.end),
                             tokens[std::max<size_t>(end, 1) - 1].text, methods);
        }
    }
    return methods;
}

} // namespace lw
