#include "app/export/cpp_expression.h"

#include "gpu/language/translate/built_ins.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace lw {
namespace {

/// Follows the grammar of Expression, which has accepted these tokens already.
class CppExpressionWriter {
public:
    struct Term {
        QString code;
        /// Otherwise C++ takes it for an `int` or a `bool`.
        bool isReal = true;
    };

    CppExpressionWriter(const Tokens& tokens, const std::function<QString(const QString&)>& nameOf)
        : tokens_(tokens), nameOf_(nameOf)
    {
    }

    Term conditional()
    {
        Term condition = binary(1);
        if (!accept("?"))
            return condition;
        const Term yes = conditional();
        accept(":");
        const Term no = conditional();
        return {condition.code + " ? " + yes.code + " : " + no.code, yes.isReal || no.isReal};
    }

private:
    bool accept(const char* spelling)
    {
        const bool matches = next_ < tokens_.size() && tokens_[next_].is(spelling);
        next_ += matches ? 1 : 0;
        return matches;
    }

    static Term combined(const QString& symbol, Term left, const Term& right)
    {
        static const QHash<QString, QString> forms = {{"%", "std::fmod(%1, %2)"},
                                                      {"<<", "((%1) * std::exp2(%2))"},
                                                      {">>", "std::floor((%1) / std::exp2(%2))"},
                                                      {"&", "double(std::int64_t(%1) & std::int64_t(%2))"},
                                                      {"|", "double(std::int64_t(%1) | std::int64_t(%2))"},
                                                      {"^", "double(std::int64_t(%1) ^ std::int64_t(%2))"}};
        if (forms.contains(symbol))
            return {forms[symbol].arg(left.code, right.code)};
        const bool isArithmetic = precedenceOf(symbol) >= precedenceOf("+");
        if (isArithmetic && !left.isReal && !right.isReal)
            left.code = literalValue(left.code) ? left.code + ".0" : "double(" + left.code + ')';
        return {left.code + ' ' + symbol + ' ' + right.code, isArithmetic};
    }

    Term binary(int weakest)
    {
        Term left = unary();
        while (next_ < tokens_.size() && precedenceOf(tokens_[next_].text) >= weakest) {
            const QString symbol = tokens_[next_++].text;
            left = combined(symbol, left, binary(precedenceOf(symbol) + 1));
        }
        return left;
    }

    Term unary()
    {
        if (accept("+"))
            return unary();
        if (accept("-")) {
            const Term operand = unary();
            return {(operand.code.startsWith('-') ? "- " : "-") + operand.code, operand.isReal};
        }
        if (accept("!"))
            return {'!' + unary().code, false};
        if (accept("(")) {
            const Term inner = conditional();
            accept(")");
            return {'(' + inner.code + ')', inner.isReal};
        }
        if (tokens_[next_].isIdentifier())
            return named();
        const QString number = cppNumber(literalValue(tokens_[next_++].text).value_or(0));
        return {number, number.contains('.') || number.contains('e')};
    }

    Term named()
    {
        QString name = tokens_[next_++].text;
        if (accept("(")) {
            QStringList arguments;
            do
                arguments << conditional().code;
            while (accept(","));
            accept(")");
            const bool takesF = name == "abs" || name == "min" || name == "max";
            return {(name == "clamp" ? "clamped" : (takesF ? "std::f" : "std::") + name) + '(' +
                    arguments.join(", ") + ')'};
        }
        while (accept(".") && next_ < tokens_.size())
            name += '.' + tokens_[next_++].text;
        return {name == "pi" ? name : nameOf_(name)};
    }

    const Tokens& tokens_;
    const std::function<QString(const QString&)>& nameOf_;
    size_t next_ = 0;
};

} // namespace

QString cppExpression(const Expression& expression, const std::function<QString(const QString&)>& nameOf)
{
    return CppExpressionWriter(expression.tokens(), nameOf).conditional().code;
}

QString cppNumber(double number)
{
    if (number == std::round(number) && std::abs(number) < 1e15)
        return QString::number(qint64(number)) + (std::abs(number) < 2e9 ? "" : ".0");
    const QString text = QString::number(number, 'g', QLocale::FloatingPointShortest);
    return text.contains('.') || text.contains('e') ? text : text + ".0";
}

QString cppIdentifier(const QString& name)
{
    static const QRegularExpression separators("[^A-Za-z0-9_]+");
    static const QRegularExpression taken(
        "^(auto|bool|break|case|char|const|continue|default|do|double|else|enum|extern|false|float|for|goto|"
        "if|"
        "inline|int|long|register|return|short|signed|sizeof|static|struct|switch|true|typedef|union|"
        "unsigned|"
        "void|volatile|while|errno|std(in|out|err)?|linux|unix|EOF|NAN|NULL|INFINITY|BUFSIZ|M_[A-Z0-9_]+|"
        "[A-Z0-9]+_(MAX|MIN))$");
    QString identifier = QString(name).replace(separators, "_");
    if (name.endsWith(']'))
        identifier.chop(1);
    return isReservedByCpp(identifier) || identifier.contains(taken) ? identifier + '_' : identifier;
}

} // namespace lw
