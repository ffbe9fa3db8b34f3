#pragma once

#include "gpu/language/preprocessor.h"

namespace lw {

/// Text for people: the tokens on their author's lines, with the comments and the spacing of `origin`.
/// What a macro has made of a line is broken into statements.
QString readableSource(TokenSpan tokens, const Preprocessed& origin);

/// On one line, with the usual spaces.
QString spacedTokens(TokenSpan tokens);

/// `head(a, b, c)`, in as many lines as it takes.
QString wrappedCall(const QString& head, const QStringList& arguments, int indent);

} // namespace lw
