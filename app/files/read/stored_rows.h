#pragma once

#include "app/files/image_file.h"
#include "app/files/read/picture.h"

// The way of a picture's samples into a HostImage.
namespace lw {

/// Where decoded pixels go.
struct PixelSink {
    /// Only the last image that it gave is kept.
    std::function<HostImage(const ImageFormat&)> allocate;
    std::function<void(double fraction)> progress;
    JpegForm jpegForm = JpegForm::Pixels;
    /// It belongs to the last image.
    std::function<void(const PlainJpeg&, int orientation)> takeJpeg;
};

/// `format` is that of the upright image, with the picture's own type of sample and all of its bands.
HostImage storeUpright(const Picture& picture, int orientation, const ImageFormat& format,
                       const PixelSink& sink);

/// For premultiplied floats. An alpha that is opaque throughout, as renderers write, counts as none.
void straightenAlpha(HostImage& image, ImageMetadata& metadata);

/// Makes the pixels transparent that hold a map's `marker` in every band, so that filters pass over them.
void hideNoData(HostImage& image, double marker, Picture& picture, const PixelSink& sink);

} // namespace lw
