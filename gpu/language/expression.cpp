#include "gpu/language/expression.h"

#include "gpu/language/precedence.h"

#include <QHash>
#include <QRegularExpression>

#include <cmath>
#include <numbers>

namespace lw {
namespace {

using Formula = Expression::Term;

qint64 asInteger(double value)
{
    return std::abs(value) < 9e18 ? qint64(value) : 0;
}

class ExpressionParser {
public:
    ExpressionParser(TokenSpan tokens, Location at) : tokens_(tokens), at_(std::move(at))
    {
        // Bounds the recursion, here and when evaluating.
        constexpr size_t mostTokens = 1000;
        if (tokens.size() > mostTokens)
            throw SourceError(at_, Tr::tr("An expression may have at most %1 tokens.").arg(mostTokens));
    }

    Formula conditional()
    {
        Formula condition = binary(1);
        if (!accept("?"))
            return condition;
        Formula yes = conditional();
        expect(":");
        return {"?", {condition, yes, conditional()}};
    }

    bool accept(const char* spelling)
    {
        const bool matches = next_ < tokens_.size() && tokens_[next_].is(spelling);
        next_ += matches ? 1 : 0;
        return matches;
    }

    void expectEnd() const
    {
        if (next_ < tokens_.size())
            throw unexpected();
    }

    size_t position() const { return next_; }

    QStringList variables;

private:
    SourceError unexpected() const
    {
        return {at_, next_ < tokens_.size()
                         ? Tr::tr("Unexpected '%1' in the expression.").arg(tokens_[next_].text)
                         : Tr::tr("The expression is incomplete.")};
    }

    void expect(const char* spelling)
    {
        if (!accept(spelling))
            throw unexpected();
    }

    Formula binary(int weakest)
    {
        Formula left = unary();
        while (next_ < tokens_.size() && precedenceOf(tokens_[next_].text) >= weakest) {
            const QString symbol = tokens_[next_++].text;
            left = {symbol, {left, binary(precedenceOf(symbol) + 1)}};
        }
        return left;
    }

    Formula unary()
    {
        if (accept("+"))
            return unary();
        if (accept("-"))
            return {"-", {unary()}};
        if (accept("!"))
            return {"!", {unary()}};
        if (accept("(")) {
            Formula inner = conditional();
            expect(")");
            return inner;
        }
        if (next_ < tokens_.size() && tokens_[next_].isIdentifier())
            return named();
        const std::optional<double> value =
            next_ < tokens_.size() ? literalValue(tokens_[next_].text) : std::nullopt;
        if (!value)
            throw unexpected();
        ++next_;
        return {.number = *value};
    }

    Formula named()
    {
        QString name = tokens_[next_++].text;
        if (accept("("))
            return call(name);
        while (accept(".") && next_ < tokens_.size())
            name += '.' + tokens_[next_++].text;
        if (name == "pi")
            return {.number = std::numbers::pi};
        variables << name;
        return {name};
    }

    Formula call(const QString& name)
    {
        std::vector<Formula> arguments;
        do
            arguments.push_back(conditional());
        while (accept(","));
        expect(")");
        if (!applyFunction(name, std::vector<double>(arguments.size(), 1))) {
            throw SourceError(
                at_, Tr::tr("There is no function '%1' of %n argument(s).", nullptr, int(arguments.size()))
                         .arg(name));
        }
        return {name, arguments};
    }

    TokenSpan tokens_;
    Location at_;
    size_t next_ = 0;
};

} // namespace

std::vector<Expression> Expression::parseList(TokenSpan tokens, const Location& at, Division division)
{
    ExpressionParser parser(tokens, at);
    std::vector<Expression> list;
    do {
        Expression& expression = list.emplace_back();
        const size_t first = parser.position();
        expression.root_ = parser.conditional();
        expression.division_ = division;
        const TokenSpan own = tokens.subspan(first, parser.position() - first);
        expression.tokens_.assign(own.begin(), own.end());
        expression.variables_ = std::exchange(parser.variables, {});
        expression.at_ = at;
    } while (parser.accept(","));
    parser.expectEnd();
    return list;
}

Expression Expression::parse(const QString& text, const Location& at)
{
    std::vector<Expression> list = parseList(tokensAt(text, at), at);
    if (list.size() != 1)
        throw SourceError(at, Tr::tr("One expression is expected here, not a list."));
    return list.front();
}

double Expression::evaluate(const Lookup& lookup) const
{
    return fold<double>(
        std::identity(), lookup, [this](const QString& operation, const std::vector<double>& operands) {
            const double result = applyOperation(operation, operands);
            return operation == u"/" && division_ == Division::Integer ? std::trunc(result) : result;
        });
}

double applyOperation(const QString& operation, std::span<const double> operands)
{
    if (operation == u"?")
        return operands[operands[0] != 0 ? 1 : 2];
    if (operands.size() == 1 && (operation == u"-" || operation == u"!"))
        return operation == u"-" ? -operands[0] : double(operands[0] == 0);
    if (precedenceOf(operation) > 0)
        return applyOperator(operation, operands[0], operands[1], Expression::Division::Real);
    return applyFunction(operation, {operands.begin(), operands.end()}).value_or(NAN);
}

std::optional<double> literalValue(const QString& spelling)
{
    static const QRegularExpression integerSuffix("[uUlL]+$");
    bool ok = false;
    if (const qulonglong whole = QString(spelling).remove(integerSuffix).toULongLong(&ok, 0); ok)
        return double(whole);
    const bool hasSuffix = spelling.endsWith('f', Qt::CaseInsensitive);
    if (const double real = (hasSuffix ? spelling.chopped(1) : spelling).toDouble(&ok);
        ok && std::isfinite(real))
        return real;
    return std::nullopt;
}

int precedenceOf(const QString& symbol)
{
    return binaryPrecedence(symbol);
}

double applyOperator(const QString& symbol, double left, double right, Expression::Division division)
{
    using Operation = double (*)(double, double);
    static const QHash<QString, Operation> table = {
        {"||", [](double a, double b) { return double(a != 0 || b != 0); }},
        {"&&", [](double a, double b) { return double(a != 0 && b != 0); }},
        {"|", [](double a, double b) { return double(asInteger(a) | asInteger(b)); }},
        {"^", [](double a, double b) { return double(asInteger(a) ^ asInteger(b)); }},
        {"&", [](double a, double b) { return double(asInteger(a) & asInteger(b)); }},
        {"==", [](double a, double b) { return double(a == b); }},
        {"!=", [](double a, double b) { return double(a != b); }},
        {"<", [](double a, double b) { return double(a < b); }},
        {">", [](double a, double b) { return double(a > b); }},
        {"<=", [](double a, double b) { return double(a <= b); }},
        {">=", [](double a, double b) { return double(a >= b); }},
        {"<<", [](double a, double b) { return a * std::exp2(b); }},
        {">>", [](double a, double b) { return std::floor(a / std::exp2(b)); }},
        {"+", [](double a, double b) { return a + b; }},
        {"-", [](double a, double b) { return a - b; }},
        {"*", [](double a, double b) { return a * b; }},
        {"/", [](double a, double b) { return a / b; }},
        {"%", [](double a, double b) { return std::fmod(a, b); }}};
    const double result = table.value(symbol)(left, right);
    return symbol == "/" && division == Expression::Division::Integer ? std::trunc(result) : result;
}

std::optional<double> applyFunction(const QString& name, const std::vector<double>& arguments)
{
    using OfOne = double (*)(double);
    using OfTwo = double (*)(double, double);
    static const QHash<QString, OfOne> ofOne = {
        {"abs", ::fabs},    {"fabs", ::fabs}, {"floor", ::floor}, {"ceil", ::ceil}, {"round", ::round},
        {"trunc", ::trunc}, {"sqrt", ::sqrt}, {"exp", ::exp},     {"exp2", ::exp2}, {"log", ::log},
        {"log2", ::log2},   {"sin", ::sin},   {"cos", ::cos},     {"tan", ::tan},   {"erf", ::erf}};
    static const QHash<QString, OfTwo> ofTwo = {{"min", ::fmin},   {"max", ::fmax}, {"fmin", ::fmin},
                                                {"fmax", ::fmax},  {"pow", ::pow},  {"atan2", ::atan2},
                                                {"hypot", ::hypot}};
    if (arguments.size() == 1 && ofOne.contains(name))
        return ofOne[name](arguments[0]);
    if (arguments.size() == 2 && ofTwo.contains(name))
        return ofTwo[name](arguments[0], arguments[1]);
    if (arguments.size() == 3 && name == "clamp")
        return std::fmin(std::fmax(arguments[0], arguments[1]), arguments[2]);
    return std::nullopt;
}

} // namespace lw
