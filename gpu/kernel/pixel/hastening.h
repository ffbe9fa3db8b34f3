#pragma once

#include "gpu/kernel/call.h"
#include "gpu/kernel/pixel/pixel_variant.h"

namespace lw {

/// Versions of a plain filter's program for these very values, the most promising first. They give the same
/// bits with their loops unrolled, no edge handling in the interior, and several pixels for each work-item,
/// whose reads the compiler then shares.
std::vector<PixelVariant> hastenedVersionsOf(const PixelVariant& general, const Call& call);

} // namespace lw
