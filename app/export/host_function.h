#pragma once

#include "app/export/export_step.h"
#include "app/export/host_types.h"

#include <QSet>

namespace lw {

/// Writes the C++ function that applies one filter. It does at run time what Variables and argumentBytes()
/// do for the engine, and declares each value when code first names it.
class HostFunction {
public:
    explicit HostFunction(const ExportStep& step);

    void addLine(const QString& code);
    /// Goes ahead of all values that have not been named yet, and of all lines.
    void addOpeningLine(const QString& code) { opening_ << code; }
    /// `head` is such as `if (x)`, or empty.
    void openBlock(const QString& head);
    void closeBlock();
    void addCall(const QString& function, const QStringList& arguments);

    /// A variable's name that is free, and as near to the wish as can be.
    QString claimName(const QString& wish);

    /// Gives a name such as `width` its code.
    void setBuiltIn(const QString& name, const QString& code) { builtIns_[name] = code; }
    /// Within a block, these names have other values, and so has all that depends on them.
    void beginScope(const QHash<QString, QString>& values);
    void endScope();

    QString formula(const Expression& expression);
    QString sizeFormula(const std::vector<Expression>& pair);
    /// Whether it names any of these, itself or through derived arguments.
    bool dependsOn(const Expression& expression, const QStringList& names) const;

    /// Declares the value of a parameter or a derived argument, and gives its code. That is a
    /// `std::vector` where the argument is a pointer without a length.
    QString valueOf(const Argument& argument);
    /// The variable of a further image or a table, on the device.
    QString imageNamed(const QString& name) const { return parameters_.value(name); }

    QString signature() const;
    /// The whole file, which includes these of the support folder.
    QString text(const QStringList& headers) const;

    HostTypes types;

private:
    QString nameOf(const QString& variable);
    QString derivedName(const QString& variable, const Argument& argument, size_t lane);
    QString builtInName(const QString& variable);
    QString declareOnce(const QString& key, const QString& wish, const QString& code);
    const Argument* derivedArgument(const QString& name) const;
    QString scalarOf(const Argument& argument);
    QString tabulated(const QString& target, const std::vector<Expression>& value, int lanes);

    const ExportStep& step_;
    const Kernel& filter_;
    QStringList opening_;
    QStringList lines_;
    int depth_ = 1;
    QSet<QString> names_;
    /// Variables of the function, by the names that the filter has for them.
    QHash<QString, QString> parameters_;
    QHash<QString, QString> declared_;
    QHash<QString, QString> builtIns_;
    QHash<QString, QString> scopeValues_;
    QHash<QString, QString> scopeDeclared_;
    QStringList scopeNames_;
    QStringList pending_;
};

} // namespace lw
