#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

/// Warns of what works on one platform and hangs or fails on another. What it cannot be sure of, it leaves
/// out. Without a device, the limits are those of common ones alone.
Diagnostics findPortabilityProblems(const Kernel& kernel, const DeviceInfo& device = {});

} // namespace lw
