#include "gpu/language/expression.h"
#include "gpu/language/parser.h"
#include "gpu/language/token_ranges.h"

#include <QRegularExpression>

namespace lw {

SyntaxNode Parser::expression()
{
    SyntaxNode first = assignment();
    if (!nextIs(","))
        return first;
    SyntaxNode list = takeAfter(std::move(first), Kind::List);
    do
        add(list, assignment());
    while (accept(","));
    return finish(list);
}

/// It may be absent.
SyntaxNode Parser::expressionBefore(const char* closing)
{
    SyntaxNode node = nextIs(closing) ? start(Kind::Nothing) : expression();
    expect(closing);
    return node;
}

SyntaxNode Parser::assignment()
{
    const auto level = deeper();
    SyntaxNode node = binary(1);
    const Token& token = peek();
    if (token.is("?")) {
        node = takeAfter(std::move(node), Kind::Conditional);
        add(node, expression());
        expect(":");
    } else if (token.kind == TokenKind::Punctuator && token.text.endsWith(u'=')) {
        node = takeAfter(std::move(node), Kind::Assign);
        node.text.chop(1);
    } else {
        return node;
    }
    return finish(node, assignment());
}

SyntaxNode Parser::binary(int weakest)
{
    SyntaxNode left = prefixed();
    for (;;) {
        const QString symbol = isCpp() && nextIs("and") ? "&&" : isCpp() && nextIs("or") ? "||" : peek().text;
        const int precedence = precedenceOf(symbol);
        if (precedence < weakest)
            return left;
        SyntaxNode node = takeAfter(std::move(left), Kind::Binary);
        node.text = symbol;
        left = finish(node, binary(precedence + 1));
    }
}

SyntaxNode Parser::prefixed()
{
    if (opensTypeName())
        return cast();
    const bool measures = peek().isIdentifier() && mode_ != Mode::Arithmetic &&
                          mentions({&peek(), 1}, {"sizeof", "vec_step", "_Alignof", "__alignof__"});
    if (!measures && (peek().kind != TokenKind::Punctuator ||
                      !mentions({&peek(), 1}, {"-", "+", "!", "~", "*", "&", "++", "--"})))
        return suffixed(primary());
    const auto level = deeper();
    SyntaxNode node = take(measures ? Kind::Measure : Kind::Prefix);
    if (!measures || !opensTypeName())
        return finish(node, prefixed());
    typeNameInto(node);
    return finish(node);
}

/// A cast, a vector literal or a compound literal.
SyntaxNode Parser::cast()
{
    const auto level = deeper();
    SyntaxNode node = start(Kind::Cast);
    typeNameInto(node);
    if (nextIs("{"))
        return suffixed(finish(node, initializer()));
    if (isCpp() || !nextIs("(") || opensTypeName())
        return finish(node, prefixed());
    // Where the type is not known, as after `__typeof__`, commas tell.
    const auto hasCommas = [&] {
        return splitOutsideBrackets(tokens_, insideBrackets(tokens_, next_, end_), ",").size() > 1;
    };
    if (node.type->lanes > 1 || (node.type->kind == Type::Kind::Unknown && hasCommas()))
        return suffixed(finish(node, primary()));
    return finish(node, prefixed());
}

SyntaxNode Parser::suffixed(SyntaxNode node)
{
    for (;;) {
        if (nextIs("[")) {
            node = takeAfter(std::move(node), Kind::Index);
            add(node, expression());
            expect("]");
        } else if (nextIs(".") || nextIs("->")) {
            if (nextIs("->")) {
                node = takeAfter(std::move(node), Kind::Prefix);
                node.text = "*";
                --next_;
            }
            node = takeAfter(std::move(node), Kind::Member);
            node.token = next_;
            node.text = expectName();
        } else if (nextIs("++") || nextIs("--")) {
            node = takeAfter(std::move(node), Kind::Postfix);
        } else if (nextIs("(")) {
            SyntaxNode call = callArguments();
            call.kind = Kind::Call;
            call.text.clear();
            call.tokens.begin = node.tokens.begin;
            node = finish(call, std::move(node));
        } else {
            return node;
        }
        node.tokens.end = next_;
    }
}

SyntaxNode Parser::primary()
{
    const size_t first = next_;
    if (accept("(")) {
        const bool isBlock = nextIs("{") && mode_ != Mode::Arithmetic;
        SyntaxNode inner = isBlock ? block() : expression();
        inner.kind = isBlock ? Kind::BlockAsValue : inner.kind;
        expect(")");
        inner.tokens.begin = first;
        return finish(inner);
    }
    if (forgives() && nextIs("{"))
        return initializer();
    if (const Kind word = wordAt(next_);
        word == Kind::Name || (isCpp() && (word == Kind::Basic || nextIs("::"))))
        return named();
    if (peek().kind == TokenKind::Punctuator || peek().isIdentifier())
        refuse(Tr::tr("an expression"));

    static const TypePtr floatType = numberType(Scalar::Float);
    SyntaxNode node = take(Kind::Literal);
    const bool isString = tokens_[first].kind == TokenKind::String;
    while (isString && peek().kind == TokenKind::String)
        ++next_;
    node.number = literalValue(node.text).value_or(0);
    if (!node.text.startsWith("0x", Qt::CaseInsensitive) &&
        (node.text.contains(u'.') || node.text.contains(u'e', Qt::CaseInsensitive)))
        node.type = floatType;
    return finish(node);
}

SyntaxNode Parser::named()
{
    SyntaxNode node = start(Kind::Name);
    accept("::");
    do {
        node.text = wordAt(next_) == Kind::Basic ? tokens_[next_++].text : expectName();
    } while (isCpp() && accept("::"));
    const TypePtr own = isCpp() ? typeNamed(node.text == u"unsigned" ? "uint" : node.text) : nullptr;
    const TypePtr given = isCpp() && nextIs("<") ? templateArguments() : nullptr;
    if (!nextIs("(") && !(own && nextIs("{")))
        return finish(node);

    SyntaxNode list = nextIs("(") ? callArguments() : initializer();
    static const QRegularExpression conversion(R"(^(?:convert|make|as)_([a-z]+\d*)(_sat)?(_rt[ezpn])?$)");
    const TypePtr converted = mode_ != Mode::Arithmetic && node.text.contains(u'_')
                                  ? builtInType(conversion.match(node.text).captured(1), language_)
                                  : nullptr;
    node.type = converted ? converted : own ? own : given;
    if (converted || own || (isCpp() && node.text.endsWith("_cast"))) {
        node.kind = Kind::Cast;
        return finish(node, list.children.size() == 1 ? std::move(list.children.front()) : std::move(list));
    }
    node.kind = Kind::Call;
    node.height = list.height;
    node.children = std::move(list.children);
    return finish(node);
}

/// Passes them if a call follows, and gives the first if that is a type.
TypePtr Parser::templateArguments()
{
    // Between two comparisons there is an operator that no template argument is likely to have.
    constexpr size_t longest = 24;
    const size_t end = pastAngles(tokens_, next_, std::min(end_, next_ + longest));
    if (!tokenAt(end).is("(") || !tokenAt(end - 1).is(">") || end == next_ + 2 ||
        mentions(TokenRange{next_, end}.in(tokens_), {"&&", "||", "?"}))
        return nullptr;
    Variable first;
    if (const size_t past = endOfTypeName(next_ + 1); past > next_ + 1)
        within({next_ + 1, past}, [&] { parameter(first); });
    next_ = end;
    return first.type;
}

SyntaxNode Parser::callArguments()
{
    SyntaxNode list = take(Kind::List);
    while (!accept(")")) {
        if (!list.children.empty() && !accept(","))
            expect(")");
        add(list, assignment());
    }
    return finish(list);
}

SyntaxNode Parser::initializer()
{
    if (!nextIs("{"))
        return assignment();
    const auto level = deeper();
    SyntaxNode list = take(Kind::List);
    for (bool hasMore = true; hasMore && !nextIs("}"); hasMore = accept(",")) {
        SyntaxNode designated = start(Kind::Designated);
        while (nextIs(".") || nextIs("["))
            next_ = pastBrackets(tokens_, std::min(next_ + (nextIs(".") ? 1 : 0), end_), end_);
        const bool hasDesignator = next_ > designated.token;
        if (hasDesignator)
            accept("=");
        add(list, hasDesignator ? finish(designated, initializer()) : initializer());
    }
    expect("}");
    return finish(list);
}

/// Past words and stars that can only be a type; `first` where they need not be.
size_t Parser::endOfTypeName(size_t first) const
{
    size_t end = first;
    while (tokenAt(end).isIdentifier() || tokenAt(end).is("::"))
        ++end;
    while (end > first && (tokenAt(end).is("*") || wordAt(end) == Kind::Qualifier))
        ++end;
    // A pointer to a type that only a template knows is still no product.
    return end > first && (startsType(first) || tokens_[end - 1].is("*")) ? end : first;
}

bool Parser::opensTypeName() const
{
    if (!nextIs("("))
        return false;
    if (!isCpp() && startsType(next_ + 1))
        return true;
    const size_t end = forgives() ? endOfTypeName(next_ + 1) : 0;
    return end > next_ + 1 && tokenAt(end).is(")");
}

} // namespace lw
