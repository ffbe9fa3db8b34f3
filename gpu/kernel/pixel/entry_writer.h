#pragma once

#include "gpu/kernel/pixel/pixel_variant.h"

namespace lw {

/// A light filter reaches the memory's speed, but only unrolled and fully optimised. For a heavier one
/// either would gain little, and add a quarter to every rebuild.
bool isLight(const PixelVariant& stage);

/// The kernel that calls one entry's pass. The later stages follow each pixel that it stores of the result.
Tokens entryTokens(std::span<const PixelVariant> stages, const PixelEntry& entry, bool takesSixteen,
                   bool takesNotes);

} // namespace lw
