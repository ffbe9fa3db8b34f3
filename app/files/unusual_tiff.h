#pragma once

#include "app/files/vips_runtime.h"

#include <optional>

namespace lw {

/// Opens the kinds of TIFF that libvips 8.14 refuses or misreads, as its loader would: packed samples of
/// any width, half floats, deep palettes, tiled or grey planes, premultiplied alpha and plain YCbCr.
/// Nothing for any other kind. The image's rows must be fetched in order, by one thread.
std::optional<vips::VImage> openUnusualTiff(const QByteArray& path);

} // namespace lw
