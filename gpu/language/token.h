#pragma once

#include "gpu/language/diagnostic.h"

#include <span>

namespace lw {

enum class Language { OpenClC, CudaCpp };

enum class TokenKind {
    Identifier,
    Number,
    String,
    Character,
    Punctuator,
    /// A whole line that is left to the compiler, such as `#pragma unroll` or `#include <cuda_fp16.h>`.
    Directive,
};

struct Token {
    TokenKind kind = TokenKind::Punctuator;
    QString text;
    /// Tokens of a macro's body stand where the macro was used; those of its arguments stay in place.
    Location at;

    bool is(const char* spelling) const { return text == QLatin1String(spelling); }
    bool isIdentifier() const { return kind == TokenKind::Identifier; }
};

using Tokens = std::vector<Token>;
using TokenSpan = std::span<const Token>;

struct Comment {
    /// With its `//`, or its `/*` and `*/`.
    QString text;
    Location at;
    /// The number of tokens that come before it.
    size_t position = 0;
};

/// Tokenizes generated code, which has no directives, and places all of it at `at`.
Tokens tokensAt(const QString& code, const Location& at);

} // namespace lw
