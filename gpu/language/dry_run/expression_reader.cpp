#include "gpu/language/dry_run/expression_reader.h"

#include "gpu/language/expression.h"
#include "gpu/language/token_ranges.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

namespace lw {
namespace {

using NodeKind = SyntaxNode::Kind;

constexpr int highestTree = 200;

QString symbolOf(const Token& token)
{
    return token.is("and") ? "&&" : token.is("or") ? "||" : token.text;
}

bool isAssignment(const Token& token)
{
    return token.kind == TokenKind::Punctuator && token.text.endsWith('=') && precedenceOf(token.text) == 0;
}

} // namespace

void addChild(SyntaxNode& parent, SyntaxNode child)
{
    parent.height = std::max(parent.height, child.height + 1);
    if (parent.height > highestTree)
        throw NotUnderstood();
    parent.children.push_back(std::move(child));
}

SyntaxNode ExpressionReader::read(TokenRange range)
{
    SyntaxNode all = list(range);
    if (all.children.size() > 1)
        return all;
    return all.children.empty() ? SyntaxNode() : std::move(all.children.front());
}

SyntaxNode ExpressionReader::list(TokenRange range)
{
    const QScopedValueRollback inside(rest_, range);
    SyntaxNode all{NodeKind::List};
    while (rest_.begin < rest_.end) {
        addChild(all, assignment());
        if (rest_.begin < rest_.end && !accept(","))
            throw NotUnderstood();
    }
    return all;
}

SyntaxNode ExpressionReader::assignment()
{
    const QScopedValueRollback deeper(depth_, depth_ + 1);
    SyntaxNode left = binary(1);
    if (accept("?")) {
        SyntaxNode yes = assignment();
        if (!accept(":"))
            throw NotUnderstood();
        return nodeOf(NodeKind::Conditional, {}, std::move(left), std::move(yes), assignment());
    }
    if (rest_.begin == rest_.end || !isAssignment(tokens_[rest_.begin]))
        return left;
    const QString symbol = take().text.chopped(1);
    return nodeOf(NodeKind::Assign, symbol, std::move(left), assignment());
}

SyntaxNode ExpressionReader::binary(int weakest)
{
    SyntaxNode left = prefixed();
    while (rest_.begin < rest_.end && precedenceOf(symbolOf(tokens_[rest_.begin])) >= weakest) {
        const QString symbol = symbolOf(take());
        left = nodeOf(NodeKind::Binary, symbol, std::move(left), binary(precedenceOf(symbol) + 1));
    }
    return left;
}

SyntaxNode ExpressionReader::prefixed()
{
    const QScopedValueRollback deeper(depth_, depth_ + 1);
    if (depth_ > highestTree)
        throw NotUnderstood();
    for (const char* symbol : {"-", "+", "!", "~", "*", "&", "++", "--"}) {
        if (accept(symbol))
            return nodeOf(NodeKind::Prefix, symbol, prefixed());
    }
    const bool asksSize = accept("sizeof");
    if (const TypePtr type =
            nextIs("(") ? typeIn(insideBrackets(tokens_, rest_.begin, rest_.end)) : nullptr) {
        takeBrackets();
        if (asksSize)
            return {.kind = NodeKind::Number, .number = double(type->sizeIn(language_))};
        return cast(type, prefixed());
    }
    return asksSize ? nodeOf(NodeKind::Prefix, "sizeof", prefixed()) : suffixed(primary());
}

SyntaxNode ExpressionReader::suffixed(SyntaxNode node)
{
    for (;;) {
        if (nextIs("[")) {
            node = nodeOf(NodeKind::Index, {}, std::move(node), read(takeBrackets()));
        } else if (accept(".")) {
            node = nodeOf(NodeKind::Member, take().text, std::move(node));
        } else if (accept("->")) {
            node = nodeOf(NodeKind::Member, take().text, nodeOf(NodeKind::Prefix, "*", std::move(node)));
        } else if (nextIs("++") || nextIs("--")) {
            node = nodeOf(NodeKind::Postfix, take().text, std::move(node));
        } else if (nextIs("(")) {
            SyntaxNode method = list(takeBrackets());
            method.kind = NodeKind::Call;
            addChild(method, std::move(node));
            node = std::move(method);
        } else {
            return node;
        }
    }
}

SyntaxNode ExpressionReader::primary()
{
    if (nextIs("("))
        return read(takeBrackets());
    if (nextIs("{"))
        return list(takeBrackets());
    accept("::");
    if (rest_.begin < rest_.end && tokens_[rest_.begin].isIdentifier())
        return named();
    const Token& token = take();
    if (token.kind == TokenKind::Punctuator)
        throw NotUnderstood();
    static const QRegularExpression real(R"(^(?!0[xX]).*[.eE])");
    static const TypePtr floatType = numberType(Scalar::Float);
    return {.kind = NodeKind::Number,
            .type = token.text.contains(real) ? floatType : nullptr,
            .number = literalValue(token.text).value_or(0)};
}

SyntaxNode ExpressionReader::named()
{
    const size_t first = rest_.begin;
    QString name = take().text;
    while (accept("::"))
        name = take().text;
    TypePtr templateType = typeIn({rest_.begin - 1, rest_.begin});
    const bool isTypeName = templateType != nullptr;
    if (nextIs("<") && language_ == Language::CudaCpp) {
        // Between two comparisons there is an operator that no template argument is likely to have.
        constexpr size_t longestArguments = 24;
        const size_t end =
            pastAngles(tokens_, rest_.begin, std::min(rest_.end, rest_.begin + longestArguments));
        const TokenRange inside{rest_.begin + 1, end - 1};
        if (end < rest_.end && inside.begin < inside.end && tokens_[end - 1].is(">") &&
            tokens_[end].is("(") && !mentions(inside.in(tokens_), {"&&", "||", "?"})) {
            templateType = typeIn({inside.begin, findOutsideBrackets(tokens_, inside, ",")});
            rest_.begin = end;
        }
    }
    if (!nextIs("(") && !(isTypeName && nextIs("{")))
        return {NodeKind::Name, name};

    SyntaxNode call = list(takeBrackets());
    static const QRegularExpression conversion(R"(^(convert|make|as)_([a-z]+\d*)(_sat)?(_rt[ezpn])?$)");
    const QRegularExpressionMatch match = conversion.match(name);
    const TypePtr converted = match.hasMatch() ? builtInType(match.captured(2), language_) : nullptr;
    if (converted || isTypeName || name.endsWith("_cast")) {
        return cast(converted ? converted : templateType,
                    call.children.size() == 1 ? std::move(call.children.front()) : std::move(call),
                    match.captured(1));
    }
    call.kind = NodeKind::Call;
    call.text = name;
    call.token = first;
    call.type = templateType;
    return call;
}

SyntaxNode ExpressionReader::cast(const TypePtr& type, SyntaxNode operand, const QString& manner) const
{
    SyntaxNode node = nodeOf(NodeKind::Cast, manner, std::move(operand));
    node.type = type;
    return node;
}

TypePtr ExpressionReader::typeIn(TokenRange range) const
{
    const auto isPartOfType = [](const Token& token) {
        return token.isIdentifier() || token.is("*") || token.is("::");
    };
    if (range.begin >= range.end || !std::ranges::all_of(range.in(tokens_), isPartOfType))
        return nullptr;
    // A pointer to a type that only a template knows is still no product.
    if (!declarators_.startsType(range.begin) && !tokens_[range.end - 1].is("*"))
        return nullptr;
    const std::vector<Variable> declared = declarators_.arguments(range);
    if (declared.empty())
        return builtInType("void", language_);
    return declared.front().name.isEmpty() ? declared.front().type : nullptr;
}

bool ExpressionReader::accept(const char* spelling)
{
    const bool matches = nextIs(spelling);
    rest_.begin += matches ? 1 : 0;
    return matches;
}

const Token& ExpressionReader::take()
{
    if (rest_.begin >= rest_.end)
        throw NotUnderstood();
    return tokens_[rest_.begin++];
}

TokenRange ExpressionReader::takeBrackets()
{
    const TokenRange inside = insideBrackets(tokens_, rest_.begin, rest_.end);
    rest_.begin = pastBrackets(tokens_, rest_.begin, rest_.end);
    return inside;
}

} // namespace lw
