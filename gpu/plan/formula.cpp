#include "gpu/plan/formula.h"

#include "gpu/base/error.h"
#include "gpu/language/expression.h"

#include <QVarLengthArray>

#include <algorithm>
#include <cmath>

namespace lw {
namespace {

using Operands = QVarLengthArray<double, 3>;

double outcomeOf(const QString& operation, const Operands& operands)
{
    if (operation == u"within")
        return operands[0];
    if (operation != u"largestDivisor")
        return applyOperation(operation, {operands.data(), size_t(operands.size())});
    double divisor = operands[1];
    while (divisor > 1 && std::fmod(operands[0], divisor) != 0)
        --divisor;
    return divisor;
}

/// The operation that gives it, past any name; null for a variable or a number.
const Formula::Term* operationOf(const Formula& formula)
{
    const Formula::Term* term = formula.term();
    if (term && term->kind == Formula::Term::Kind::Named)
        return operationOf(term->operands.front());
    return term && term->kind == Formula::Term::Kind::Operation ? term : nullptr;
}

bool isOneOf(const Formula& formula, std::initializer_list<QStringView> operations)
{
    const Formula::Term* term = operationOf(formula);
    return term && std::ranges::find(operations, term->text) != operations.end();
}

bool isTruth(const Formula& formula)
{
    return isOneOf(formula, {u"!", u"&&", u"||", u"==", u"!=", u"<", u">", u"<=", u">="});
}

/// What is left of an operation where one operand decides it, or has no effect.
std::optional<Formula> shortened(const QString& operation, const std::vector<Formula>& operands)
{
    if (operation == u"?" && operands[0].isKnown())
        return operands[operands[0].mustHold() ? 1 : 2];
    if (operation == u"!" && isOneOf(operands[0], {u"!"}) && isTruth(operationOf(operands[0])->operands[0]))
        return operationOf(operands[0])->operands[0];
    if ((operation == u"round" || operation == u"ceil") &&
        isOneOf(operands[0], {u"round", u"ceil", u"floor"}))
        return operands[0];
    if (operands.size() != 2)
        return std::nullopt;
    for (const size_t side : {0, 1}) {
        const Formula& own = operands[side];
        const Formula& other = operands[1 - side];
        if (!own.isKnown() || other.isKnown())
            continue;
        if (operation == u"&&" || operation == u"||")
            return own.mustHold() == (operation == u"||") ? Formula(own.mustHold())
                   : isTruth(other)                       ? other
                                                          : Formula::of("!=", {other, 0});
        if ((own.value() == 0 && (operation == u"+" || (side == 1 && operation == u"-"))) ||
            (own.value() == 1 && (operation == u"*" || (side == 1 && operation == u"/"))))
            return other;
    }
    return std::nullopt;
}

} // namespace

Formula Formula::variable(const QString& name, Number example, std::vector<Formula> operands)
{
    Formula formula = example;
    formula.term_ = std::make_shared<Term>(Term{Term::Kind::Variable, name, std::move(operands)});
    return formula;
}

Formula Formula::of(const QString& operation, std::vector<Formula> operands)
{
    if (std::optional<Formula> rest = shortened(operation, operands))
        return *rest;
    Operands values;
    for (const Formula& operand : operands)
        values << double(operand.value_);
    Formula formula = outcomeOf(operation, values);
    if (!std::ranges::all_of(operands, &Formula::isKnown))
        formula.term_ = std::make_shared<Term>(Term{Term::Kind::Operation, operation, std::move(operands)});
    return formula;
}

Formula Formula::called(const QString& name) const
{
    Formula formula = *this;
    if (term_ && term_->kind != Term::Kind::Named)
        formula.term_ = std::make_shared<Term>(Term{Term::Kind::Named, name, {*this}});
    return formula;
}

qint64 Formula::whole() const
{
    // An example may be that of a branch which does not run, and so be anything.
    constexpr Number limit = 1e18L;
    return std::isnan(value_) ? 0 : qint64(std::clamp(value_, -limit, limit));
}

Number Formula::evaluate(const Lookup& lookup) const
{
    if (!term_)
        return value_;
    if (term_->kind == Term::Kind::Variable)
        return lookup(term_->text);
    if (term_->kind == Term::Kind::Named)
        return term_->operands.front().evaluate(lookup);
    Operands values;
    for (const Formula& operand : term_->operands)
        values << double(operand.evaluate(lookup));
    if (term_->text == u"within" && !(values[0] >= values[1] && values[0] <= values[2]))
        throw Error(Tr::tr("With these values a count or a side is %1, which cannot be.").arg(values[0]));
    return outcomeOf(term_->text, values);
}

Formula operator+(const Formula& left, const Formula& right)
{
    return Formula::of("+", {left, right});
}

Formula operator-(const Formula& left, const Formula& right)
{
    return Formula::of("-", {left, right});
}

Formula operator*(const Formula& left, const Formula& right)
{
    return Formula::of("*", {left, right});
}

Formula operator/(const Formula& left, const Formula& right)
{
    return Formula::of("/", {left, right});
}

Formula operator>(const Formula& left, const Formula& right)
{
    return Formula::of(">", {left, right});
}

Formula operator&&(const Formula& left, const Formula& right)
{
    return Formula::of("&&", {left, right});
}

Formula operator||(const Formula& left, const Formula& right)
{
    return Formula::of("||", {left, right});
}

Formula operator!(const Formula& condition)
{
    return Formula::of("!", {condition});
}

Formula areEqual(const Formula& left, const Formula& right)
{
    return left.term() && left.term() == right.term() ? 1 : Formula::of("==", {left, right});
}

Formula either(const Formula& condition, const Formula& yes, const Formula& no)
{
    return areEqual(yes, no).mustHold() ? yes : Formula::of("?", {condition, yes, no});
}

Formula dividedUp(const Formula& count, const Formula& divisor)
{
    return areEqual(divisor, 1).mustHold() ? count : Formula::of("ceil", {count / divisor});
}

Formula dividedDown(const Formula& count, const Formula& divisor)
{
    return Formula::of("floor", {count / divisor});
}

QSize Extent::value() const
{
    const auto side = [](const Formula& length) {
        return int(std::clamp<qint64>(length.whole(), 0, INT_MAX));
    };
    return {side(width), side(height)};
}

Extent Extent::called(const QString& name) const
{
    return {width.called(name + "Width"), height.called(name + "Height")};
}

Extent operator+(const Extent& left, const Extent& right)
{
    return {left.width + right.width, left.height + right.height};
}

Extent operator*(const Extent& left, const Extent& right)
{
    return {left.width * right.width, left.height * right.height};
}

Formula areEqual(const Extent& left, const Extent& right)
{
    return areEqual(left.width, right.width) && areEqual(left.height, right.height);
}

Extent either(const Formula& condition, const Extent& yes, const Extent& no)
{
    return {either(condition, yes.width, no.width), either(condition, yes.height, no.height)};
}

Extent blocksIn(const Extent& area, const Extent& block)
{
    return {dividedUp(area.width, block.width), dividedUp(area.height, block.height)};
}

} // namespace lw
