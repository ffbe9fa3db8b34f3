#pragma once

#include "gpu/language/token.h"

#include <QStringList>

#include <functional>
#include <memory>

namespace lw {

/// Arithmetic with C's operators and the usual maths functions, as in `@reach 3 * sigma`.
class Expression {
public:
    /// In annotations 1/2 is a half; in the kernel's own constants it is 0.
    enum class Division { Real, Integer };
    /// Gives a variable's value. Its name may have fields, as in `light.radius`.
    using Lookup = std::function<double(const QString&)>;

    /// Reads expressions separated by commas. Throws SourceError.
    static std::vector<Expression> parseList(TokenSpan tokens, const Location& at,
                                             Division division = Division::Real);
    static Expression parse(const QString& text, const Location& at);

    double evaluate(const Lookup& lookup) const { return evaluate_(lookup); }
    const QStringList& variables() const { return variables_; }
    const Location& location() const { return at_; }
    const Tokens& tokens() const { return tokens_; }

private:
    std::function<double(const Lookup&)> evaluate_;
    QStringList variables_;
    Location at_;
    Tokens tokens_;
};

/// The value of a C literal such as `0x1F`, `2.5f` or `10u`.
std::optional<double> literalValue(const QString& spelling);

/// How tightly a binary operator of C binds, from 1 for `||`; 0 for any other token.
int precedenceOf(const QString& symbol);
double applyOperator(const QString& symbol, double left, double right, Expression::Division division);
/// Nothing where there is no maths function of that name and arity.
std::optional<double> applyFunction(const QString& name, const std::vector<double>& arguments);

} // namespace lw
