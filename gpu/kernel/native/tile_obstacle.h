#pragma once

#include "gpu/kernel/native/binding.h"

namespace lw {

/// What in a bound kernel's code or arguments keeps it from running in tiles, and what to change.
std::optional<Diagnostic> tileObstacleIn(const Binding& binding);

} // namespace lw
