#pragma once

#include "gpu/base/host_image.h"

#include <QRandomGenerator>

namespace lw {

/// Random bytes in all four channels, the same for the same seed. No cache or branch gets an easy ride.
inline HostImage noiseImage(QSize size, quint32 seed = 1)
{
    HostImage image = HostImage::allocate({.size = size, .hasAlpha = true});
    const std::span<quint32> pixels = image.samples<quint32>();
    QRandomGenerator(seed).fillRange(pixels.data(), qsizetype(pixels.size()));
    return image;
}

} // namespace lw
