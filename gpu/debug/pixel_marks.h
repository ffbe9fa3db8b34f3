#pragma once

#include <QList>
#include <QRect>

namespace lw {

/// The same pixels in few rectangles, none of which overlap.
QList<QRect> mergedPixels(const QList<QRect>& pixels);

/// Where pixels of a sampledImage() lie in the real one. Those beyond an edge count as on it, and a band
/// along a whole edge keeps its thickness.
QList<QRect> pixelsInRealImage(const QList<QRect>& pixels, QSize copy, QSize real);

} // namespace lw
