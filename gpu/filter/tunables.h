#pragma once

#include "gpu/filter/filter.h"

namespace lw {

/// Reads the `@tune` lines, and puts the source's own tuning into the tokens and the outline. Throws
/// SourceError.
void readTunables(Filter& filter);

} // namespace lw
