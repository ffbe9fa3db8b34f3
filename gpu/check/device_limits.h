#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

/// Warns of groups and local memory beyond what `device` or common ones have. Sizes are those of the default
/// values and an 8-bit image. A device without a name stands for none.
Diagnostics findExceededLimits(const Kernel& kernel, const DeviceInfo& device);

} // namespace lw
