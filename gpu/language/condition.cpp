#include "gpu/language/condition.h"

#include "gpu/language/precedence.h"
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

class ConditionReader {
public:
    ConditionReader(LexemeSpan tokens, const Location& at, const MacroLookup& macro)
        : tokens_(tokens), at_(at), macro_(macro)
    {
    }

    ConditionValue whole()
    {
        const ConditionValue value = choice(true, 0);
        if (index_ < tokens_.size())
            throw unexpected(tokens_[index_]);
        return value;
    }

private:
    static SourceError unexpected(const Token& token)
    {
        return {token.at, Tr::tr("Unexpected '%1' in a condition.").arg(token.text)};
    }

    const Token& take()
    {
        if (index_ == tokens_.size())
            throw SourceError(at_, Tr::tr("The condition is incomplete."));
        return tokens_[index_++];
    }

    bool accept(const char* spelling)
    {
        const bool found = index_ < tokens_.size() && tokens_[index_].is(spelling);
        index_ += found ? 1 : 0;
        return found;
    }

    void expect(const char* spelling)
    {
        if (const Token& token = take(); !token.is(spelling))
            throw unexpected(token);
    }

    /// An operand that does not count, as in `0 && 1 / 0`, may divide by zero.
    ConditionValue choice(bool counts, int depth)
    {
        const ConditionValue test = binary(1, counts, depth);
        if (!accept("?"))
            return test;
        const ConditionValue first = choice(counts && test.bits != 0, depth + 1);
        expect(":");
        const ConditionValue second = choice(counts && test.bits == 0, depth + 1);
        return {test.bits != 0 ? first.bits : second.bits, first.isUnsigned || second.isUnsigned};
    }

    ConditionValue binary(int lowest, bool counts, int depth)
    {
        ConditionValue left = unary(counts, depth);
        while (index_ < tokens_.size() && binaryPrecedence(tokens_[index_].text) >= lowest) {
            const Token& operation = take();
            const bool isSettled = operation.is(left.bits != 0 ? "||" : "&&");
            const ConditionValue right =
                binary(binaryPrecedence(operation.text) + 1, counts && !isSettled, depth);
            left = combine(operation, left, right, counts);
        }
        return left;
    }

    static ConditionValue combine(const Token& operation, ConditionValue left, ConditionValue right,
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
        for (const auto& [spelling, result] : results) {
            if (operation.is(spelling))
                return result;
        }
        throw unexpected(operation);
    }

    ConditionValue unary(bool counts, int depth)
    {
        const Token& token = take();
        if (depth > sourceLimit::nesting)
            throw SourceError(token.at,
                              Tr::tr("The condition is nested more than %1 deep.").arg(sourceLimit::nesting));
        if (token.is("(")) {
            const ConditionValue inner = choice(counts, depth + 1);
            expect(")");
            return inner;
        }
        if (token.is("!"))
            return {unary(counts, depth + 1).bits == 0};
        if (token.is("+") || token.is("-") || token.is("~")) {
            const auto [bits, isUnsigned] = unary(counts, depth + 1);
            return {token.is("+") ? bits : token.is("-") ? 0 - bits : ~bits, isUnsigned};
        }
        if (token.is("defined"))
            return definedOperand();
        if (token.isIdentifier())
            return valueOfName(token, counts);
        if (token.kind == TokenKind::Number)
            return conditionNumber(token);
        if (token.kind == TokenKind::Character)
            return conditionCharacter(token);
        throw unexpected(token);
    }

    ConditionValue valueOfName(const Token& name, bool counts) const
    {
        const std::optional<QString> value = macro_(name.text);
        if (!value || (value->isEmpty() && !counts))
            return {name.is("true")};
        if (value->isEmpty())
            return conditionNumber(name);
        return ConditionReader(lexemesAt(*value, name.at), at_, lookupIn({})).whole();
    }

    ConditionValue definedOperand()
    {
        const bool hasParentheses = accept("(");
        const Token& name = take();
        if (!name.isIdentifier())
            throw unexpected(name);
        if (hasParentheses)
            expect(")");
        return {macro_(name.text).has_value()};
    }

    LexemeSpan tokens_;
    const Location& at_;
    const MacroLookup& macro_;
    size_t index_ = 0;
};

} // namespace

bool evaluateCondition(LexemeSpan expression, const Location& at, const MacroLookup& macro)
{
    return ConditionReader(expression, at, macro).whole().bits != 0;
}

} // namespace lw
