#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

/// Warns of each barrier that only some work-items of a group may reach.
Diagnostics findDivergentBarriers(const Kernel& kernel);

} // namespace lw
