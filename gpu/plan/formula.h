#pragma once

#include "gpu/language/scalar.h"

#include <QSize>

#include <functional>
#include <memory>
#include <vector>

namespace lw {

/// A number in a plan. Most are known, and arithmetic on those gives known ones at once. What only a run can
/// tell stays open: the turn of a loop, and in an export the size and the parameters. An open formula also
/// has a value, which is that for its variables' examples.
class Formula {
public:
    struct Term;
    using Lookup = std::function<Number(const QString&)>;

    Formula() = default;
    template <typename Value>
    requires std::is_arithmetic_v<Value> Formula(Value number) : value_(Number(number)) {}

    /// In an export `name` is C++, in which %1 and so on stand for the operands.
    static Formula variable(const QString& name, Number example, std::vector<Formula> operands = {});
    /// An operation of annotations, or `within(x, lowest, highest)`, which fails a run that leaves the range,
    /// or `largestDivisor(number, atMost)`.
    static Formula of(const QString& operation, std::vector<Formula> operands);
    /// The same number, which an export keeps in a constant of about that name.
    Formula called(const QString& name) const;

    /// Null where it is known.
    const Term* term() const { return term_.get(); }
    bool isKnown() const { return !term_; }
    bool mayHold() const { return term_ || value_ != 0; }
    bool mustHold() const { return !term_ && value_ != 0; }

    Number value() const { return value_; }
    qint64 whole() const;
    /// Throws an Error where `within` fails.
    Number evaluate(const Lookup& lookup) const;

private:
    Number value_ = 0;
    std::shared_ptr<const Term> term_;
};

struct Formula::Term {
    enum class Kind { Variable, Operation, Named };

    Kind kind = Kind::Variable;
    QString text;
    std::vector<Formula> operands;
};

Formula operator+(const Formula& left, const Formula& right);
Formula operator-(const Formula& left, const Formula& right);
Formula operator*(const Formula& left, const Formula& right);
Formula operator/(const Formula& left, const Formula& right);
Formula operator>(const Formula& left, const Formula& right);
Formula operator&&(const Formula& left, const Formula& right);
Formula operator||(const Formula& left, const Formula& right);
Formula operator!(const Formula& condition);
Formula areEqual(const Formula& left, const Formula& right);
Formula either(const Formula& condition, const Formula& yes, const Formula& no);
Formula dividedUp(const Formula& count, const Formula& divisor);
Formula dividedDown(const Formula& count, const Formula& divisor);

/// A width and a height, or a column and a row.
struct Extent {
    Extent() = default;
    Extent(Formula across, Formula down) : width(std::move(across)), height(std::move(down)) {}
    Extent(QSize size) : width(size.width()), height(size.height()) {}

    QSize value() const;
    Formula area() const { return width * height; }
    Extent called(const QString& name) const;

    Formula width;
    Formula height;
};

Extent operator+(const Extent& left, const Extent& right);
Extent operator*(const Extent& left, const Extent& right);
Formula areEqual(const Extent& left, const Extent& right);
Extent either(const Formula& condition, const Extent& yes, const Extent& no);
/// How many blocks it takes to cover an area.
Extent blocksIn(const Extent& area, const Extent& block);

} // namespace lw
