#pragma once

#include "gpu/device/compiler.h"
#include "gpu/language/outline.h"

#include <QSet>

#include <map>

namespace lw {

/// Adds to a whole program. Its tokens keep their indices, lines and columns.
class ProgramEditor {
public:
    explicit ProgramEditor(const ProgramSource& source);

    const Tokens& tokens() const { return tokens_; }
    const Outline& outline() const { return outline_; }

    void insert(size_t before, const Tokens& tokens);
    void insert(size_t before, const QString& code) { insert(before, tokensAt(code, {})); }
    void rename(size_t index, const QString& name) { tokens_[index].text = name; }

    /// These functions, every kernel, and all that lie between.
    QSet<QString> withCallers(QSet<QString> functions) const;
    /// Gives these functions further first parameters, and passes `arguments` in each call of one. OpenCL 1.2
    /// has no global variables, so this is how a value gets from a kernel to its helpers.
    void handDown(const QSet<QString>& functions, const QString& parameters, const QString& arguments);

    /// The edited program, after `start`.
    Tokens finish(Tokens start) const;

private:
    /// The opening parenthesis of each call of one of `functions`.
    std::vector<size_t> callsIn(const Declaration& caller, const QSet<QString>& functions) const;

    /// One without text is left out.
    Tokens tokens_;
    Outline outline_;
    std::map<size_t, Tokens> insertions_;
};

} // namespace lw
