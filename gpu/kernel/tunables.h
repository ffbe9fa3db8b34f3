#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

/// Reads the `@tune` lines, and puts the source's own tuning into the tokens and the outline. Throws
/// SourceError.
void readTunables(Kernel& kernel);

} // namespace lw
