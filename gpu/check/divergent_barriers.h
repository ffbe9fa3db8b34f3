#pragma once

#include "gpu/filter/filter.h"

namespace lw {

/// Warns of each barrier that only some work-items of a group may reach.
Diagnostics findDivergentBarriers(const Filter& filter);

} // namespace lw
