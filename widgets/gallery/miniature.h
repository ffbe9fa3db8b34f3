#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

/// A copy of the picture, without further bands, that fits `bounds`, or the picture itself if that does. It
/// takes the same short time for an image of any size.
HostImage miniatureOf(const HostImage& image, QSize bounds);

/// The filter's default points and lengths, for a miniature. Lengths shrink with the image, but no further
/// than leaves their effect to be seen.
Values miniatureValues(const Kernel& filter, QSize fullSize, QSize smallSize);

} // namespace lw
