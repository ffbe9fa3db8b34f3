#pragma once

#include "gpu/kernel/kernel.h"

// What the code of a pixel filter shows of how it can be run.
namespace lw {

/// Such a pass may write anywhere and leave pixels out. One with a block of its own promises to fill it.
bool scatters(const Pass& pass);

/// Any pixel of one of its groups may depend on what any of the group's work-items reads.
bool sharesWithinGroup(const Pass& pass, const Kernel& kernel);

/// One plain pass with a reach of 0. At 8 bits each work-item takes sixteen adjacent bytes, which it needs to
/// reach the memory's speed.
bool isPointFilter(const Kernel& kernel);

void addPixelTraits(Kernel& kernel);

/// It returns its pixel, and leaves the launch to Lampwork.
bool isPlain(const Pass& pass);
/// Whether the pass only asks for the size of that image, and reads it at `p`.
bool readsOnlyAtItsPixel(const Kernel& kernel, const Pass& pass, const QString& image);
/// Whether `p` serves for nothing but such reads.
bool dependsOnlyOnPixelsAtItsPlace(const Kernel& kernel, const Pass& pass);

} // namespace lw
