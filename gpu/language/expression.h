#pragma once

#include "gpu/language/syntax_tree.h"

#include <functional>
#include <numbers>
#include <optional>

namespace lw {

/// The value of a C literal such as `0x1F`, `2.5f` or `10u`.
std::optional<double> literalValue(const QString& spelling);

/// How tightly a binary operator of C binds, from 1 for `||`; 0 for any other token.
int precedenceOf(const QString& symbol);
/// For a binary operator, "-" or "!" of one operand, "?" of three, or a function. Division is real.
double applyOperation(const QString& operation, std::span<const double> operands);
/// Nothing where there is no maths function of that name and arity.
std::optional<double> applyFunction(const QString& name, std::span<const double> arguments);

/// The first part of a tree that is no number, variable or operation; null where there is none.
const SyntaxNode* beyondArithmetic(const SyntaxNode& node);
/// `light.radius`; empty for a node that is no variable or field of one.
QString dottedName(const SyntaxNode& node);

/// Expression::fold() for a tree that has nothing beyond arithmetic.
template <typename Value>
Value foldArithmetic(const SyntaxNode& node, const std::function<Value(double)>& number,
                     const std::function<Value(const QString&)>& variable,
                     const std::function<Value(const QString&, std::vector<Value>)>& apply)
{
    if (node.kind == SyntaxNode::Kind::Literal)
        return number(node.number);
    if (const QString name = dottedName(node); !name.isEmpty())
        return name == u"pi" ? number(std::numbers::pi) : variable(name);
    std::vector<Value> operands;
    operands.reserve(node.children.size());
    for (const SyntaxNode& child : node.children)
        operands.push_back(foldArithmetic(child, number, variable, apply));
    if (node.kind == SyntaxNode::Kind::Prefix && node.text == u"+")
        return std::move(operands.front());
    return apply(node.text, std::move(operands));
}

/// Arithmetic with C's operators and the usual maths functions, as in `@reach 3 * sigma`. 1/2 is a half.
class Expression {
public:
    /// Gives a variable's value. Its name may have fields, as in `light.radius`.
    using Lookup = std::function<double(const QString&)>;

    /// Reads expressions separated by commas. Throws SourceError.
    static std::vector<Expression> parseList(TokenSpan tokens, const Location& at);
    static Expression parse(const QString& text, const Location& at);

    double evaluate(const Lookup& lookup) const;
    /// Works the expression out in a type of the caller's, from its leaves up.
    template <typename Value>
    Value fold(const std::function<Value(double)>& number,
               const std::function<Value(const QString& name)>& variable,
               const std::function<Value(const QString& operation, std::vector<Value> operands)>& apply) const
    {
        return foldArithmetic(*tree_, number, variable, apply);
    }
    const QStringList& variables() const { return variables_; }
    const Location& location() const { return at_; }
    const Tokens& tokens() const { return tokens_; }

private:
    std::shared_ptr<const SyntaxNode> tree_;
    QStringList variables_;
    Location at_;
    Tokens tokens_;
};

} // namespace lw
