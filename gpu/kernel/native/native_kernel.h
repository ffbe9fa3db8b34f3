#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

/// Picks the kernel, binds its arguments and works out its launch. Throws SourceError.
void readNativeKernel(Kernel& kernel);

} // namespace lw
