#pragma once

#include "gpu/kernel/native/real_launch.h"

namespace lw {

/// Throws SourceError where the launch misses a part of a result that the code would write, or where the code
/// fills a texture that is much larger than the one it has. `traces` are exact, and include the corners.
void checkCoverage(RealLaunch& launch, const std::vector<Trace>& traces);

} // namespace lw
