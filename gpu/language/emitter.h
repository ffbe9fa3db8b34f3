#pragma once

#include "gpu/language/token.h"

#include <QStringList>

namespace lw {

struct WrittenToken {
    Token token;
    /// Differs from the token's own where several share a place, as those of a macro's body do.
    int column = 0;
};

/// Text for a compiler. Its `#line` directives call the files `lw_file_0`, `lw_file_1`..., which
/// every compiler prints unchanged, and which keep a kernel's path out of its cache key.
struct EmittedSource {
    QString text;
    /// The real name of each `lw_file_N`.
    QStringList files;
    std::vector<WrittenToken> tokens;

    /// The author's column for a message that a compiler gave at this place.
    int authorsColumn(const Location& reported, const QString& message) const;
};

/// Writes each token at its own line and column, so that compilers report the author's positions.
EmittedSource emitSource(TokenSpan tokens);

} // namespace lw
