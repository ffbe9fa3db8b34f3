#include "gpu/kernel/watch_place.h"

#include "gpu/language/token_ranges.h"

namespace lw {
namespace {

class PlaceFinder {
public:
    PlaceFinder(const Tokens& tokens, int line) : tokens_(tokens), line_(line) {}

    WatchPlace inBlock(TokenRange block) const
    {
        for (size_t begin = block.begin; begin < block.end;) {
            begin = pastLabels(begin, block.end);
            if (begin == block.end || lineOf(begin) > line_)
                return {begin};
            const size_t end = pastStatement(begin, block.end);
            const bool sharesLineWithNext = end < block.end && lineOf(end) == line_;
            if (lineOf(end - 1) >= line_ && !(sharesLineWithNext && !isJump(begin)))
                return inStatement({begin, end}, false);
            begin = end;
        }
        return {block.end};
    }

private:
    WatchPlace inStatement(TokenRange statement, bool isBody) const
    {
        const auto beside = [&](size_t index) {
            return WatchPlace{index, isBody ? std::optional(statement) : std::nullopt};
        };
        const size_t first = pastDirectives(statement.begin, statement.end);
        if (is(first, {"{"}))
            return inBlock(insideBrackets(tokens_, first, statement.end));
        if (lineOf(first) > line_ || isJump(first))
            return beside(statement.begin);
        if (!is(first, {"if", "switch", "for", "while", "do"}))
            return beside(statement.end);

        const size_t bodyBegin = pastHead(first, statement.end);
        const TokenRange body{bodyBegin, pastStatement(bodyBegin, statement.end)};
        if (is(first, {"if", "switch"}) && lineOf(bodyBegin - 1) >= line_) {
            const auto isOverOnThisLine = [&](TokenRange range) {
                return lineOf(range.end - 1) == line_ &&
                       !mentions(range.in(tokens_), {"return", "break", "continue", "goto"});
            };
            if (body.end + 1 < statement.end && lineOf(body.end + 1) > line_ && isOverOnThisLine(body))
                return {body.end, body, TokenRange{body.end + 1, statement.end}};
            return beside(isOverOnThisLine(statement) ? statement.end : statement.begin);
        }
        if (is(first, {"if"}) && body.end < statement.end &&
            (lineOf(body.end - 1) < line_ || lineOf(body.end) == line_))
            return inStatement({body.end + 1, statement.end}, true);
        return inStatement(body, true);
    }

    size_t pastStatement(size_t begin, size_t limit) const
    {
        begin = pastDirectives(pastLabels(begin, limit), limit);
        if (begin >= limit || is(begin, {"{"}))
            return pastBrackets(tokens_, begin, limit);
        if (!is(begin, {"if", "switch", "for", "while", "do"}))
            return std::min(findOutsideBrackets(tokens_, {begin, limit}, ";") + 1, limit);
        const size_t end = pastStatement(pastHead(begin, limit), limit);
        if (is(begin, {"do"}))
            return std::min(findOutsideBrackets(tokens_, {end, limit}, ";") + 1, limit);
        return is(begin, {"if"}) && end < limit && is(end, {"else"}) ? pastStatement(end + 1, limit) : end;
    }

    size_t pastHead(size_t keyword, size_t limit) const
    {
        return is(keyword, {"do"})
                   ? keyword + 1
                   : pastBrackets(tokens_, findOutsideBrackets(tokens_, {keyword, limit}, "("), limit);
    }

    size_t pastLabels(size_t index, size_t limit) const
    {
        while (index + 1 < limit && (is(index, {"case"}) || is(index + 1, {":"})))
            index = std::min(findOutsideBrackets(tokens_, {index, limit}, ":") + 1, limit);
        return index;
    }

    /// `#pragma unroll` and attributes belong to the loop that follows.
    size_t pastDirectives(size_t index, size_t limit) const
    {
        while (index < limit && (tokens_[index].kind == TokenKind::Directive || is(index, {"__attribute__"})))
            index = is(index, {"__attribute__"}) ? pastBrackets(tokens_, index + 1, limit) : index + 1;
        return index;
    }

    bool is(size_t index, std::initializer_list<const char*> words) const
    {
        return index < tokens_.size() && mentions({&tokens_[index], 1}, words);
    }
    bool isJump(size_t index) const { return is(index, {"return", "break", "continue", "goto"}); }
    /// 0 for what the engine has added.
    int lineOf(size_t index) const { return tokens_[index].at.line; }

    const Tokens& tokens_;
    int line_;
};

} // namespace

WatchPlace watchPlaceIn(const Tokens& tokens, TokenRange body, int line)
{
    return PlaceFinder(tokens, line).inBlock(body);
}

const Declaration* functionHolding(const Location& line, const Outline& outline, const Tokens& tokens)
{
    for (const Declaration& each : outline.declarations) {
        if (each.kind == Declaration::Kind::Function && !each.name.startsWith("lw_") &&
            each.at.file == line.file && each.at.line <= line.line &&
            tokens[each.tokens.end - 1].at.line >= line.line)
            return &each;
    }
    return nullptr;
}

QString keywordAfterWatch(const Location& line, const Outline& outline, const Tokens& tokens)
{
    const Declaration* function = functionHolding(line, outline, tokens);
    const size_t index = function ? watchPlaceIn(tokens, function->body, line.line).index : tokens.size();
    const bool isBeforeKeyword =
        index < tokens.size() && tokens[index].at.line <= line.line &&
        mentions({&tokens[index], 1}, {"if", "switch", "return", "break", "continue", "goto"});
    return isBeforeKeyword ? tokens[index].text : QString();
}

} // namespace lw
