#pragma once

#include "gpu/base/host_image.h"

namespace lw {

/// Random samples over the whole of their type, or from 0 to 1 for floats, and the same for the same seed. No
/// cache or branch gets an easy ride.
HostImage noiseOfFormat(const ImageFormat& format, quint32 seed = 1);

/// In 8-bit RGBA.
inline HostImage noiseImage(QSize size, quint32 seed = 1)
{
    return noiseOfFormat({.size = size, .hasAlpha = true}, seed);
}

} // namespace lw
