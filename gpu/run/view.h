#pragma once

#include "gpu/base/view_range.h"

#include <QPointF>

namespace lw {

/// The part of an image that a frame shows.
struct View {
    /// In device pixels.
    QSize frameSize;
    /// The frame's top left corner, where (0, 0) is the top left corner of the image's first pixel.
    QPointF origin;
    /// Frame pixels for each image pixel.
    double zoom = 1;
    /// This many columns on the left show the original.
    int split = 0;
    ViewRange range;
    /// Unless it is 0, an automatic range stays what it came to when this number was first seen.
    quint64 rangeId = 0;

    size_t frameBytes() const { return pixelCount(frameSize) * 4; }
    bool operator==(const View&) const = default;
};

} // namespace lw
