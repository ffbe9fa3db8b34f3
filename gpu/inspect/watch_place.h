#pragma once

#include "gpu/filter/type.h"

#include <optional>

namespace lw {

/// Where a statement can be added to a function.
struct WatchPlace {
    /// It goes before this token.
    size_t index = 0;
    /// A body without braces, which needs them to hold a second statement.
    std::optional<TokenRange> bareBody;
};

/// The place that shows what `line` has done: after its statement, but before a jump or a branch, and at the
/// start of each turn for the head of a loop. A line without code stands for the place before the next.
WatchPlace watchPlaceIn(const Tokens& tokens, TokenRange body, int line);

} // namespace lw
