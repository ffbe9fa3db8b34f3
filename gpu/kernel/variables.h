#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

/// The numbers of one run of a filter: its parameters' values, and all that expressions can name.
class Variables {
public:
    /// `scale` is below 1 in a reduced preview, whose image is `size` while values refer to `fullSize`.
    /// Throws an Error for a value that is wrong or missing.
    Variables(const Kernel& kernel, const Values& values, QSize fullSize, QSize size, double scale);

    static QStringList namesIn(const Kernel& kernel);

    void setGroupSize(QSize size);
    void setImageSize(QSize size);
    void setChannels(int channels) { builtIn_["channels"] = channels; }

    /// For a name such as `depth` or an output's, which the file's own names hide.
    void setContext(const QString& name, double value) { context_[name] = value; }

    /// The value of a `@matrix` or `@cube`.
    HostImage table(const QString& name) const { return tables_.value(name); }
    const Numbers& parameter(const QString& name) const { return *parameters_.constFind(name); }
    /// `index` is what `i` stands for. Throws SourceError where the result is no finite number.
    double evaluate(const Expression& expression, int index = 0) const;
    /// The result, rounded up, as a number of elements.
    int evaluateCount(const Expression& expression) const;
    /// Of a pair of expressions, each rounded and at least 1.
    QSize evaluateSize(const std::vector<Expression>& pair) const;

private:
    double lookUp(const QString& name, int index) const;

    const Kernel& kernel_;
    QHash<QString, Numbers> parameters_;
    QHash<QString, HostImage> tables_;
    QHash<QString, double> builtIn_;
    QHash<QString, double> context_;
    /// The derived arguments being evaluated, to catch one that needs itself.
    mutable QStringList pending_;
};

} // namespace lw
