#pragma once

#include "gpu/base/host_image.h"

namespace lw {

/// A still life of glass beads and marbles: opaque, 8-bit, 1600x1000, and the same on every call.
HostImage samplePicture();

} // namespace lw
