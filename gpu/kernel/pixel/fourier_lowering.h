#pragma once

#include "gpu/kernel/call.h"

namespace lw {

/// Transforms what a pass with @fourier has written into `made`, and leaves the result in that one's slot.
void lowerTransform(const Pass& pass, const PlannedImage& made, PlanBuilder& plan);

} // namespace lw
