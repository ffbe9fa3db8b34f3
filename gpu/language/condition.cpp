#include "gpu/language/condition.h"

#include "gpu/language/parser.h"
#include "gpu/language/source_limits.h"

namespace lw {
namespace {

/// Arithmetic is done on the bits, where overflow is defined.
struct ConditionValue {
    quint64 bits = 0;
    bool isUnsigned = false;

    bool isNegative() const { return !isUnsigned && qint64(bits) < 0; }
};

ConditionValue conditionNumber(const Token& token)
{
    QString digits = token.text.toLower().remove(u'\'');
    bool isUnsigned = false;
    for (; digits.endsWith(u'u') || digits.endsWith(u'l'); digits.chop(1))
        isUnsigned = isUnsigned || digits.endsWith(u'u');
    bool isValid = false;
    const quint64 bits =
        digits.startsWith("0b") ? digits.mid(2).toULongLong(&isValid, 2) : digits.toULongLong(&isValid, 0);
    if (!isValid)
        throw SourceError(token.at,
                          Tr::tr("A condition takes 64-bit integers, and '%1' is none.").arg(token.text));
    return {bits, isUnsigned || qint64(bits) < 0};
}

ConditionValue conditionCharacter(const Token& token)
{
    const QString inner = token.text.mid(token.text.indexOf(u'\'') + 1).chopped(1);
    if (inner.size() == 1)
        return {inner[0].unicode()};
    bool isValid = false;
    quint64 code = 0;
    if (inner.startsWith(u'\\')) {
        const qsizetype simple = QStringView(u"abfnrtv\\'\"?").indexOf(inner[1]);
        if (inner.size() == 2 && simple >= 0)
            return {QStringView(u"\a\b\f\n\r\t\v\\'\"?")[simple].unicode()};
        code =
            inner[1] == u'x' ? inner.mid(2).toULongLong(&isValid, 16) : inner.mid(1).toULongLong(&isValid, 8);
    }
    if (!isValid)
        throw SourceError(token.at, Tr::tr("%1 is not one character.").arg(token.text));
    return {token.text.startsWith(u'\'') ? quint64(qint8(code)) : code};
}

ConditionValue conditionShift(ConditionValue value, ConditionValue count, bool toLeft)
{
    const quint64 distance = count.isNegative() ? 0 - count.bits : count.bits;
    const quint64 sign = value.isNegative() ? ~quint64(0) : 0;
    if (toLeft != count.isNegative())
        return {distance < 64 ? value.bits << distance : 0, value.isUnsigned};
    return {distance < 64 ? ((value.bits ^ sign) >> distance) ^ sign : sign, value.isUnsigned};
}

quint64 conditionDivision(quint64 left, quint64 right, bool isUnsigned, bool wantsRemainder)
{
    if (isUnsigned)
        return wantsRemainder ? left % right : left / right;
    // The lowest number divided by -1 would trap.
    if (qint64(right) == -1)
        return wantsRemainder ? 0 : 0 - left;
    return wantsRemainder ? qint64(left) % qint64(right) : qint64(left) / qint64(right);
}

ConditionValue conditionOperator(const Token& operation, ConditionValue left, ConditionValue right,
                                 bool counts)
{
    const quint64 a = left.bits;
    const quint64 b = right.bits;
    const bool isUnsigned = left.isUnsigned || right.isUnsigned;
    if (operation.is("<<") || operation.is(">>"))
        return conditionShift(left, right, operation.is("<<"));
    if (operation.is("/") || operation.is("%")) {
        if (b == 0 && counts)
            throw SourceError(operation.at, Tr::tr("The condition divides by zero."));
        return {b == 0 ? 0 : conditionDivision(a, b, isUnsigned, operation.is("%")), isUnsigned};
    }
    const bool isLess = isUnsigned ? a < b : qint64(a) < qint64(b);
    const std::pair<const char*, ConditionValue> results[] = {{"+", {a + b, isUnsigned}},
                                                              {"-", {a - b, isUnsigned}},
                                                              {"*", {a * b, isUnsigned}},
                                                              {"&", {a & b, isUnsigned}},
                                                              {"|", {a | b, isUnsigned}},
                                                              {"^", {a ^ b, isUnsigned}},
                                                              {"<", {isLess}},
                                                              {">=", {!isLess}},
                                                              {"<=", {isLess || a == b}},
                                                              {">", {!isLess && a != b}},
                                                              {"==", {a == b}},
                                                              {"!=", {a != b}},
                                                              {"&&", {a != 0 && b != 0}},
                                                              {"||", {a != 0 || b != 0}}};
    return std::ranges::find_if(results, [&](const auto& each) { return operation.is(each.first); })->second;
}

class Condition {
public:
    Condition(LexemeSpan line, const Location& at, const MacroLookup& macro)
        : tokens_(line.begin(), line.end()), at_(at), macro_(macro)
    {
    }

    ConditionValue value()
    {
        answerDefined();
        const SyntaxNode list = Parser::arithmetic(tokens_, [this](size_t index, bool isTooDeep) {
            return isTooDeep
                       ? SourceError(
                             tokens_[index].at,
                             Tr::tr("The condition is nested more than %1 deep.").arg(sourceLimit::nesting))
                       : unexpected(index);
        });
        if (list.children.size() > 1)
            throw unexpected(list.children[0].tokens.end);
        return valueOf(list.children[0], true);
    }

private:
    SourceError unexpected(size_t index) const
    {
        if (index >= tokens_.size())
            return {at_, Tr::tr("The condition is incomplete.")};
        return {tokens_[index].at, Tr::tr("Unexpected '%1' in a condition.").arg(tokens_[index].text)};
    }

    /// Puts a number in place of each `defined NAME` and `defined(NAME)`.
    void answerDefined()
    {
        Tokens answered;
        const auto isAt = [&](size_t index, const char* spelling) {
            return index < tokens_.size() && tokens_[index].is(spelling);
        };
        for (size_t index = 0; index < tokens_.size(); ++index) {
            Token& token = answered.emplace_back(tokens_[index]);
            if (!token.is("defined"))
                continue;
            const bool hasParentheses = isAt(index + 1, "(");
            index += hasParentheses ? 2 : 1;
            if (index >= tokens_.size() || !tokens_[index].isIdentifier())
                throw unexpected(index);
            token = {TokenKind::Number, macro_(tokens_[index].text) ? "1" : "0", token.at};
            if (hasParentheses && !isAt(++index, ")"))
                throw unexpected(index);
        }
        tokens_ = std::move(answered);
    }

    /// An operand that does not count, as in `0 && 1 / 0`, may divide by zero.
    ConditionValue valueOf(const SyntaxNode& node, bool counts) const
    {
        using enum SyntaxNode::Kind;
        const Token& token = tokens_[node.token];
        if (node.kind == Binary) {
            const std::vector<const SyntaxNode*> links = node.chain();
            ConditionValue left = valueOf(links[0]->children[0], counts);
            for (const SyntaxNode* link : links) {
                const bool isSettled = link->text == (left.bits != 0 ? "||" : "&&");
                left = conditionOperator(tokens_[link->token], left,
                                         valueOf(link->children[1], counts && !isSettled), counts);
            }
            return left;
        }
        if (node.kind == Conditional) {
            const bool holds = valueOf(node.children[0], counts).bits != 0;
            const ConditionValue first = valueOf(node.children[1], counts && holds);
            const ConditionValue second = valueOf(node.children[2], counts && !holds);
            return {holds ? first.bits : second.bits, first.isUnsigned || second.isUnsigned};
        }
        if (node.kind == Prefix && token.is("!"))
            return {valueOf(node.children[0], counts).bits == 0};
        if (node.kind == Prefix && (token.is("+") || token.is("-") || token.is("~"))) {
            const auto [bits, isUnsigned] = valueOf(node.children[0], counts);
            return {token.is("+") ? bits : token.is("-") ? 0 - bits : ~bits, isUnsigned};
        }
        if (node.kind == Name)
            return valueOfName(token, counts);
        if (node.kind == Literal && token.kind != TokenKind::String)
            return token.kind == TokenKind::Number ? conditionNumber(token) : conditionCharacter(token);
        throw unexpected(node.kind == Call && token.isIdentifier() ? node.token + 1 : node.token);
    }

    ConditionValue valueOfName(const Token& name, bool counts) const
    {
        const std::optional<QString> value = macro_(name.text);
        if (!value || (value->isEmpty() && !counts))
            return {name.is("true")};
        if (value->isEmpty())
            return conditionNumber(name);
        return Condition(lexemesAt(*value, name.at), at_, lookupIn({})).value();
    }

    Tokens tokens_;
    const Location& at_;
    const MacroLookup& macro_;
};

} // namespace

bool evaluateCondition(LexemeSpan expression, const Location& at, const MacroLookup& macro)
{
    return Condition(expression, at, macro).value().bits != 0;
}

} // namespace lw
