#pragma once

#include "gpu/kernel/kernel.h"
#include "gpu/language/syntax_tree.h"

#include <QSet>

#include <cmath>

namespace lw {

/// What is known of a value in a .cu file's host code. A number that is not known is NaN.
struct HostValue {
    double number = NAN;
    bool isReal = false;
    /// The name of an enumerator, or the type that a name stands for.
    QString spelling;
    /// Of an array, or of the memory that one was copied to.
    QList<double> elements;
    /// Of a `dim3` or a texture's description.
    QMap<QString, double> fields;
    /// The variables that gave the sides of a `dim3`.
    QStringList sides;
    /// The numbers that it was worked out from.
    QSet<double> ingredients;
    /// The variable that first held it; empty for the result of an expression.
    QString variable;
    /// Which variable that is depends on a condition.
    bool isEither = false;
    /// As declared, without pointers and qualifiers.
    QString type;

    void forget();
    /// Keeps what holds for both.
    void merge(const HostValue& other);
};

/// The host's variables at one place in its code.
class HostVariables {
public:
    struct Entry {
        QString name;
        HostValue value;
        bool isConst = false;
    };

    explicit HostVariables(const Kernel& kernel) : kernel_(kernel) {}

    Entry* find(const QString& name);
    void declare(const QString& name, HostValue value, bool isConst);
    /// A name for the value that the variable gets here, which no value from another place has.
    QString identity(const QString& name, size_t token);
    /// Other variables may point to the same elements.
    void forget(const QString& name);
    HostValue valueOf(TokenRange expression);
    /// As a `dim3` takes it, from a list of sides or from one value.
    HostValue sidesOf(TokenRange list);
    /// The words as they would be written at file scope; empty for what is no type there.
    QString typeOf(TokenRange words);

    std::vector<Entry> entries;
    /// The entries between these two are those of the callers, and out of sight.
    size_t globalCount = 0;
    size_t firstOfFunction = 0;

private:
    HostValue valueOf(const SyntaxNode& node);
    HostValue named(const QString& name);
    HostValue combined(const SyntaxNode& node);

    const Kernel& kernel_;
    QHash<QString, QList<size_t>> identities_;
};

/// As assigning it to that type would leave it.
HostValue convertedTo(const Type& type, HostValue value);

} // namespace lw
