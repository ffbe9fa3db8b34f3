#pragma once

#include "gpu/filter/filter.h"

namespace lw {

/// Picks the kernel, binds its arguments and works out its launch. Throws SourceError.
void readNativeKernel(Filter& filter);

} // namespace lw
