#include "gpu/language/token_ranges.h"

#include <algorithm>

namespace lw {
namespace {

bool closesBracket(const Token& token)
{
    return token.is(")") || token.is("]") || token.is("}");
}

} // namespace

bool opensBracket(const Token& token)
{
    return token.is("(") || token.is("[") || token.is("{");
}

size_t pastBrackets(const Tokens& tokens, size_t open, size_t limit)
{
    int depth = 0;
    for (size_t index = open; index < limit; ++index) {
        depth += opensBracket(tokens[index]) ? 1 : closesBracket(tokens[index]) ? -1 : 0;
        if (depth <= 0)
            return index + 1;
    }
    return limit;
}

size_t pastAngles(const Tokens& tokens, size_t open, size_t limit)
{
    int depth = 0;
    for (size_t index = open; index < limit; index = pastBrackets(tokens, index, limit)) {
        const Token& token = tokens[index];
        depth += token.is("<") ? 1 : token.is(">") ? -1 : token.is(">>") ? -2 : 0;
        if (depth <= 0 || token.is(";") || closesBracket(token))
            return index + 1;
    }
    return limit;
}

TokenRange insideBrackets(const Tokens& tokens, size_t open, size_t limit)
{
    const size_t end = pastBrackets(tokens, open, limit);
    const size_t begin = std::min(open + 1, end);
    return {begin, end > begin && closesBracket(tokens[end - 1]) ? end - 1 : end};
}

size_t findOutsideBrackets(const Tokens& tokens, TokenRange range, const char* spelling)
{
    size_t index = range.begin;
    while (index < range.end && !tokens[index].is(spelling))
        index = pastBrackets(tokens, index, range.end);
    return index;
}

std::vector<TokenRange> splitOutsideBrackets(const Tokens& tokens, TokenRange range, const char* separator)
{
    std::vector<TokenRange> parts;
    for (size_t begin = range.begin; begin < range.end; begin = parts.back().end + 1)
        parts.push_back({begin, findOutsideBrackets(tokens, {begin, range.end}, separator)});
    return parts;
}

bool startsWithTarget(const Tokens& tokens, TokenRange range)
{
    size_t next = range.begin + 1;
    while (next < range.end && mentions({&tokens[next], 1}, {"[", ".", "->"}))
        next = tokens[next].is("[") ? pastBrackets(tokens, next, range.end) : next + 2;
    return next < range.end &&
           mentions({&tokens[next], 1},
                    {"=", "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^=", "<<=", ">>=", "++", "--"});
}

bool mentions(TokenSpan tokens, std::initializer_list<const char*> spellings)
{
    return std::any_of(tokens.begin(), tokens.end(), [&](const Token& token) {
        return std::any_of(spellings.begin(), spellings.end(),
                           [&](const char* each) { return token.is(each); });
    });
}

QString joinTokens(TokenSpan tokens)
{
    QString text;
    bool afterWord = false;
    for (const Token& token : tokens) {
        const bool isWord = token.kind != TokenKind::Punctuator;
        text += (afterWord && isWord ? " " : "") + token.text;
        afterWord = isWord;
    }
    return text;
}

} // namespace lw
