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

    /// A number, a variable or an operation.
    struct Term {
        QString name;
        std::vector<Term> operands;
        double number = 0;
    };

    double evaluate(const Lookup& lookup) const;
    /// Works the expression out in a type of the caller's, from its leaves up.
    template <typename Value>
    Value fold(const std::function<Value(double)>& number,
               const std::function<Value(const QString& name)>& variable,
               const std::function<Value(const QString& operation, std::vector<Value> operands)>& apply) const
    {
        const std::function<Value(const Term&)> valueOf = [&](const Term& term) {
            if (term.operands.empty())
                return term.name.isEmpty() ? number(term.number) : variable(term.name);
            std::vector<Value> operands;
            for (const Term& each : term.operands)
                operands.push_back(valueOf(each));
            return apply(term.name, std::move(operands));
        };
        return valueOf(root_);
    }
    const QStringList& variables() const { return variables_; }
    const Location& location() const { return at_; }
    const Tokens& tokens() const { return tokens_; }

private:
    Term root_;
    Division division_ = Division::Real;
    QStringList variables_;
    Location at_;
    Tokens tokens_;
};

/// The value of a C literal such as `0x1F`, `2.5f` or `10u`.
std::optional<double> literalValue(const QString& spelling);

/// How tightly a binary operator of C binds, from 1 for `||`; 0 for any other token.
int precedenceOf(const QString& symbol);
double applyOperator(const QString& symbol, double left, double right, Expression::Division division);
/// For all that Expression::fold() names: a binary operator, "-" or "!" of one operand, "?" of three, or a
/// function.
double applyOperation(const QString& operation, std::span<const double> operands);
/// Nothing where there is no maths function of that name and arity.
std::optional<double> applyFunction(const QString& name, const std::vector<double>& arguments);

} // namespace lw
