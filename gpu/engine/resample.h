#pragma once

#include "gpu/engine/workspace.h"

namespace lw {

/// A picture of an image at another scale: a frame for the viewport, or a reduced image.
struct Canvas {
    Buffer& buffer;
    View view;
    /// Set for a reduced image. A frame is 8 bits deep, and gamma encoded.
    std::optional<Depth> depth;
};

QSize reducedSize(QSize size, double scale);

/// The pixels of an image of that size that this part of a canvas is made from.
QRect sourceOf(const View& view, const QRect& part, QSize imageSize);

/// Draws a part of the canvas. `image` may be reduced by `scale`, or hold only the part's source.
void resample(Workspace& workspace, const DeviceImage& image, double scale, const Canvas& canvas,
              const QRect& part);

/// Room for the whole image at a scale below 1, and the canvas by which it is drawn.
std::pair<DeviceImage, Canvas> reducedImage(Workspace& workspace, ImageFormat format, double scale);

} // namespace lw
