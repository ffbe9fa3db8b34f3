#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

/// Picks the kernel, and builds it from its kept binding or from one that is inferred. Throws SourceError.
void readNativeKernel(Kernel& kernel);

} // namespace lw
