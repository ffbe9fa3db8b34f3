#pragma once

#include "gpu/language/type.h"

namespace lw {

bool opensBracket(const Token& token);

/// Just past the bracket that closes the one at `open`; `limit` where it is not closed before that.
size_t pastBrackets(const Tokens& tokens, size_t open, size_t limit);
/// The same for the `<` of template arguments.
size_t pastAngles(const Tokens& tokens, size_t open, size_t limit);
/// What lies between the bracket at `open` and its partner.
TokenRange insideBrackets(const Tokens& tokens, size_t open, size_t limit);

/// The first `spelling` outside any brackets, or the range's end.
size_t findOutsideBrackets(const Tokens& tokens, TokenRange range, const char* spelling);
/// The parts between the separators that are outside any brackets. An empty range has none.
std::vector<TokenRange> splitOutsideBrackets(const Tokens& tokens, TokenRange range, const char* separator);

/// Whether the name that the range starts with is assigned to, in whole or in part.
bool startsWithTarget(const Tokens& tokens, TokenRange range);

bool mentions(TokenSpan tokens, std::initializer_list<const char*> spellings);
QString joinTokens(TokenSpan tokens);

} // namespace lw
