#pragma once

#include "gpu/source/token.h"

#include <QStringList>

namespace lw {

/// Text for a compiler. Its `#line` directives call the files `lw_file_0`, `lw_file_1`..., which
/// every compiler prints unchanged, and which keep a kernel's path out of its cache key.
struct EmittedSource {
    QString text;
    /// The real name of each `lw_file_N`.
    QStringList files;
};

/// Writes each token at its own line and column, so that compilers report the author's positions.
EmittedSource emitSource(TokenSpan tokens);

} // namespace lw
