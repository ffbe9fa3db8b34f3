#pragma once

#include "gpu/device/device.h"

namespace lw {

/// Prints how translated OpenCL C compares with the same kernels written in CUDA, and how loading from
/// the cache compares with compiling on each backend. Throws an Error where two kernels' images differ.
void benchTranslation(Device& cuda);

} // namespace lw
