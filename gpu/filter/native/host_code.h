#pragma once

#include "gpu/filter/filter.h"

namespace lw {

/// The declarations of a .cu file that its device code has no need of, and NVRTC may not understand.
std::vector<TokenRange> hostCodeOf(const Filter& filter);

} // namespace lw
