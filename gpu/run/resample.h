#pragma once

#include "gpu/base/pixel_mapping.h"
#include "gpu/run/dispatcher.h"
#include "gpu/run/view.h"

namespace lw {

/// A picture of an image at another scale: a frame for the viewport, or a reduced image.
struct Canvas {
    Buffer& buffer;
    /// For a frame, its range has been resolved.
    View view;
    /// Set for a reduced image. A frame is RGBA of 8 bits, and gamma encoded.
    std::optional<Storage> storage;
    /// From the pixels that the view is of to those of the image, where they are another picture's.
    std::optional<PixelMapping> mapping;
};

/// The pixels of an image of that size that this part of a canvas is made from.
QRect sourceOf(const Canvas& canvas, const QRect& part, QSize imageSize);

/// Draws a part of the canvas. `image` may be reduced by `scale`, or hold only the part's source.
void resample(Dispatcher& dispatcher, const DeviceImage& image, double scale, const Canvas& canvas,
              const QRect& part);

/// Room for the whole image at a scale below 1, and the canvas by which it is drawn.
std::pair<DeviceImage, Canvas> reducedImage(BufferPool& pool, ImageFormat format, double scale);

/// The value that is shown as white.
float shownWhiteOf(Depth depth);

} // namespace lw
