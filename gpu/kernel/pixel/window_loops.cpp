#include "gpu/kernel/pixel/window_loops.h"

#include "gpu/language/token_ranges.h"

namespace lw {

WindowLoops::WindowLoops(const Kernel& kernel, const QMap<QString, double>& numbers, int reach)
    : kernel_(kernel), tokens_(kernel.tokens()), widest_(2 * reach + 1)
{
    for (auto each = numbers.begin(); each != numbers.end(); ++each)
        given_[each.key()] = {nullptr, std::abs(*each), {each.key()}};
}

double WindowLoops::costOf(const Declaration& function)
{
    if (costs_.contains(function.name))
        return costs_[function.name];
    const double own = costs_[function.name] = double(function.body.in(tokens_).size());
    // A longer file could nest too deeply to be followed by recursion.
    if (double(tokens_.size()) > unrollingBudget / 3)
        return own;
    const FunctionTree tree =
        Parser(kernel_.preprocessed, kernel_.language, kernel_.outline.scope).function(function);
    if (!tree.isComplete)
        return own;
    const QScopedValueRollback callers(inScope_, given_);
    const QScopedValueRollback caller(function_, function.body);
    const double cost = own + costAddedBy(tree.body, false);
    return costs_[function.name] = cost;
}

double WindowLoops::costAddedBy(const SyntaxNode& node, bool isInLoop)
{
    using Kind = SyntaxNode::Kind;
    std::optional<QScopedValueRollback<QHash<QString, Known>>> outerScope;
    if (node.kind == Kind::Block || node.kind == Kind::Loop)
        outerScope.emplace(inScope_);
    if (node.kind == Kind::Loop && node.text == u"for") {
        const SyntaxNode& body = node.children[1];
        const auto own = double(body.tokens.in(tokens_).size());
        costAddedBy(node.children[3], true);
        const double round = own + costAddedBy(body, true);
        const int rounds = unroll(node, round);
        if (rounds > 0 && isInLoop)
            takeExtremesApart(body, node);
        return std::max(rounds, 1) * round - own;
    }
    double cost = 0;
    for (const SyntaxNode& child : node.children)
        cost += costAddedBy(child, isInLoop);
    if (node.kind == Kind::Declare) {
        const bool isCount = node.type && node.type->isInteger() && node.children[0].kind != Kind::Nothing;
        Known declared = isCount ? madeFrom(node.children[0].tokens) : Known();
        declared.type = node.type;
        inScope_[node.text] = declared;
    }
    const Declaration* called = node.kind == Kind::Call ? kernel_.outline.findFunction(node.text) : nullptr;
    return cost + (called ? costOf(*called) : 0);
}

WindowLoops::Known WindowLoops::madeFrom(TokenRange range, const QString& counter) const
{
    Known all{nullptr, 0};
    for (const Token& token : range.in(tokens_)) {
        if (token.kind == TokenKind::Punctuator || token.text == counter || token.is("int"))
            continue;
        const double fixed =
            literalValue(token.text).value_or(kernel_.outline.scope.constants.value(token.text, INFINITY));
        const Known part = inScope_.value(token.text, {nullptr, std::abs(fixed)});
        all.largest = std::max(all.largest, part.largest);
        all.numbers += part.numbers;
    }
    return all;
}

/// All that its head names must be known, and no wider than the filter's window.
int WindowLoops::unroll(const SyntaxNode& loop, double costOfRound)
{
    const TokenRange head = insideBrackets(tokens_, loop.token + 1, loop.tokens.end);
    const Known bound = madeFrom(head, tokens_[findOutsideBrackets(tokens_, head, "=") - 1].text);
    if (bound.largest > widest_)
        return 0;
    bounds += bound.numbers;
    const int rounds = 2 * int(bound.largest) + 1;
    if (rounds * costOfRound > unrollingBudget || tokens_[loop.token - 1].kind == TokenKind::Directive)
        return 0;
    Tokens& keyword = edited(loop.token);
    keyword.insert(keyword.begin(),
                   {TokenKind::Directive, QString("#pragma unroll %1").arg(rounds), keyword.front().at});
    return rounds;
}

/// Gives `most = fmax(most, ...)` a maximum of its own in an inner loop. That one is the same for the pixels
/// above and below, which no compiler finds out. Unlike a sum, it is exact in any order.
void WindowLoops::takeExtremesApart(const SyntaxNode& statement, const SyntaxNode& loop)
{
    using Kind = SyntaxNode::Kind;
    if (statement.kind == Kind::Block) {
        for (const SyntaxNode& each : statement.children)
            takeExtremesApart(each, loop);
    }
    if (statement.kind != Kind::Assign || !statement.text.isEmpty())
        return;
    const SyntaxNode& target = statement.children[0];
    const SyntaxNode& call = statement.children[1];
    const auto isTarget = [&](const SyntaxNode& each) {
        return each.kind == Kind::Name && each.text == target.text;
    };
    const auto operand = std::ranges::find_if(call.children, isTarget);
    const TypePtr type = inScope_.value(target.text).type;
    const TokenSpan code = loop.tokens.in(tokens_);
    if (!isTarget(target) || call.kind != Kind::Call || operand == call.children.end() || !type ||
        type->kind != Type::Kind::Number || type->scalar != Scalar::Float ||
        !QStringList{"fmax", "fmin", "max", "min"}.contains(call.text) ||
        kernel_.outline.findFunction(call.text) || std::ranges::count(code, target.text, &Token::text) != 2 ||
        mentions(code, {"return", "goto"}) || mentions(function_.in(tokens_), {"&"}))
        return;

    // These two pass over a NaN, and so can start from one.
    const QString extreme = call.text.right(3).prepend('f');
    const QString part = "lw_part_" + target.text;
    const Location& at = tokens_[target.token].at;
    edited(target.token).back().text = edited(operand->token).back().text = part;
    edited(call.token).back().text = extreme;
    const Tokens opening = tokensAt(QString("{ %1 %2 = NAN;").arg(type->name, part), at);
    const Tokens closing = tokensAt(QString("%1 = %2(%1, %3); }").arg(target.text, extreme, part), at);
    Tokens& first = edited(loop.token);
    first.insert(first.begin(), opening.begin(), opening.end());
    Tokens& last = edited(loop.tokens.end - 1);
    last.insert(last.end(), closing.begin(), closing.end());
}

Tokens& WindowLoops::edited(size_t token)
{
    if (!rewritten.contains(token))
        rewritten[token] = {tokens_[token]};
    return rewritten[token];
}

} // namespace lw
