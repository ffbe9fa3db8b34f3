#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

/// OpenCL C that has no kernel of its own, or whose `filter` is no helper of one.
bool isPixelFilter(const Kernel& kernel);

/// Fills in the passes and parameters. Throws SourceError.
void readPixelFilter(Kernel& kernel);

} // namespace lw
