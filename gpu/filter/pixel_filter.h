#pragma once

#include "gpu/filter/filter.h"

namespace lw {

/// OpenCL C that has no kernel of its own, or whose `filter` is no helper of one.
bool isPixelFilter(const Filter& filter);

/// Fills in the passes and parameters. Throws SourceError.
void readPixelFilter(Filter& filter);

} // namespace lw
