#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

/// Reads @fourier and @convolve, once the kernel has all its author's passes. Throws SourceError.
void readFourierPasses(Kernel& kernel);

} // namespace lw
