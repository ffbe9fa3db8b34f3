#pragma once

#include "gpu/kernel/call.h"

namespace lw {

/// Writes the passes of one pixel filter, or the one launch of several that are fused.
void lowerPixelFilters(std::span<const Call> calls, PlanBuilder& plan);

/// What the groups or work-items of a pass cover, at multiples of which they start.
Extent coverageOf(const Pass& pass, Variables variables);

} // namespace lw
