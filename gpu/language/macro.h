#pragma once

#include "gpu/language/lexer.h"

#include <QHash>

namespace lw {

struct Macro {
    QString name;
    bool takesArguments = false;
    /// Then the last parameter takes all remaining arguments.
    bool isVariadic = false;
    /// The position of each, by name.
    QHash<QString, int> parameters;
    Lexemes body;
    bool isPredefined = false;
    bool isExpanding = false;

    /// Reads what follows `#define`, which stands at `at`. Throws SourceError.
    static Macro parse(LexemeSpan line, const Location& at);

    /// -1 where the token is no parameter.
    int parameterOf(const Token& token) const;
    bool isOptionalPart(const Token& token) const { return isVariadic && token.is("__VA_OPT__"); }
    bool meansTheSameAs(const Macro& other) const;
};

/// The index of the `)` that closes the `(` at `open`, or the span's size.
size_t closingParenthesis(LexemeSpan lexemes, size_t open);

} // namespace lw
