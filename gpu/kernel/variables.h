#pragma once

#include "gpu/base/pixel_mapping.h"
#include "gpu/kernel/kernel.h"
#include "gpu/plan/formula.h"

namespace lw {

/// What a native kernel without images knows the length of an earlier kernel's table by.
inline const QString tableLengthVariable = "table_length";

/// A parameter whose numbers only an exported program will know.
struct OpenValue {
    Formula count;
    std::function<Formula(const Formula& index)> at;
};

/// The numbers of one run of a kernel: its parameters' values, and all that expressions can name.
class Variables {
public:
    /// `scale` is below 1 in a reduced preview, whose image is `size` while values refer to `fullSize`.
    /// Throws an Error for a value that is wrong or missing.
    Variables(const Kernel& kernel, const Values& values, QSize fullSize, const Extent& size, double scale);

    static QStringList namesIn(const Kernel& kernel);

    void setGroupSize(const Extent& size);
    void setImageSize(const Extent& size);
    void setChannels(int channels);
    /// For a name such as `depth` or an output's, which the file's own names hide.
    void setContext(const QString& name, const Formula& value);
    void leaveOpen(const QString& parameter, const OpenValue& value);

    /// The value of a `@matrix` or `@cube`.
    HostImage table(const QString& name) const { return tables_.value(name); }
    const Numbers& parameter(const QString& name) const { return *parameters_.constFind(name); }
    /// Null where its numbers are known.
    const OpenValue* openValue(const QString& parameter) const;
    Formula numberOf(const QString& parameter, size_t index = 0) const;

    /// These throw SourceError where the result is known to be unfit.
    Formula formula(const Expression& expression) const;
    double evaluate(const Expression& expression) const { return double(formula(expression).value()); }
    /// Rounded up, as a number of elements.
    Formula count(const Expression& expression) const;
    /// Of a pair of expressions, each rounded and at least 1.
    Extent size(const std::vector<Expression>& pair) const;
    /// With `i` for this index. Outside a table that is a name like any other.
    Formula forElement(const Expression& expression, const std::optional<Formula>& index) const;
    /// Of a kernel that has a `@from`.
    PixelMapping mapping() const;
    /// Of a parameter, a derived number or a name of Lampwork's.
    Formula lookUp(const QString& name) const;

private:
    const Kernel* kernel_;
    QHash<QString, Numbers> parameters_;
    QHash<QString, OpenValue> open_;
    QHash<QString, HostImage> tables_;
    QHash<QString, Formula> builtIn_;
    QHash<QString, Formula> context_;
    /// The derived arguments being evaluated, to catch one that needs itself.
    mutable QStringList pending_;
    /// Those that are known, until any number changes. A chain may name each many times.
    mutable QHash<QString, Formula> derived_;
};

} // namespace lw
