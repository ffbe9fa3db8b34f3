#pragma once

#include "gpu/language/outline.h"

#include <optional>

namespace lw {

/// Where a statement can be added to a function.
struct WatchPlace {
    /// It goes before this token.
    size_t index = 0;
    /// A body without braces, which needs them to hold a second statement.
    std::optional<TokenRange> bareBody;
    /// The branch for those who do not come by `index`. It starts with the same statement.
    std::optional<TokenRange> otherBranch;
};

/// The place that shows what `line` has done: after its statement, but before a jump or a branch, and at the
/// start of each turn for the head of a loop. A line without code stands for the place before the next.
WatchPlace watchPlaceIn(const Tokens& tokens, TokenRange body, int line);

/// Null where the line is in no function of the author's.
const Declaration* functionHolding(const Location& line, const Outline& outline, const Tokens& tokens);

/// The jump or branch on that line before which a watch is taken. Empty where it is taken after the line.
QString keywordAfterWatch(const Location& line, const Outline& outline, const Tokens& tokens);

} // namespace lw
