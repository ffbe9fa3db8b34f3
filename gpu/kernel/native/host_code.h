#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

/// The declarations of a .cu file that its device code has no need of, and NVRTC may not understand.
std::vector<TokenRange> hostCodeOf(const Kernel& kernel);

} // namespace lw
