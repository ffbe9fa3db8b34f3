#pragma once

#include "gpu/plan/formula.h"

#include <QHash>
#include <QSet>

namespace lw {

/// Writes the body of a C++ function, and declares each named formula where code first needs it.
class CppWriter {
public:
    /// `taken` are the names that the function's surroundings have.
    explicit CppWriter(const QStringList& taken);

    void addLine(const QString& code);
    void addCall(const QString& function, const QStringList& arguments);
    /// `head` is such as `if (x)`, or empty. The constants that it needs go before it where they can.
    void inBlock(const QString& head, const std::function<void()>& write);

    /// A name that is free, and as near to the wish as can be.
    QString claimName(const QString& wish);
    /// C++ that gives what Formula::evaluate() does.
    QString codeOf(const Formula& formula) { return spell(formula).code; }
    QStringList codeOf(const std::vector<Formula>& formulas);

    QString text() const { return lines_.join('\n') + '\n'; }

private:
    struct Spelling {
        QString code;
        /// How tightly its outermost operator binds.
        int precedence = 0;
        /// C++ gives it the type `int` or `bool`.
        bool isWhole = false;
    };
    struct Scope {
        /// By the code that they hold.
        QHash<QString, Spelling> constants;
        /// The formulas are held, so that no other term gets their address.
        QHash<const Formula::Term*, std::pair<Formula, Spelling>> terms;
    };

    Spelling spell(const Formula& formula);
    Spelling spellOperation(const Formula::Term& term);
    Spelling declare(const Formula& named);

    QStringList lines_;
    QSet<QString> names_;
    std::vector<Scope> scopes_ = {{}};
    /// The first line of the outermost block that is open.
    qsizetype blockStart_ = 0;
};

/// A literal that converts to the same `double`.
QString cppNumber(double number);
QString cppString(const QString& text);

/// A name of the author's, changed where C++ or its library has taken it.
QString cppIdentifier(const QString& name);

/// Fit for a comment of one line, which a backslash could carry on to the next.
inline QString asCommentText(const QString& text)
{
    return text.simplified().replace('\\', '/');
}

} // namespace lw
