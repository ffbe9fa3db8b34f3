#pragma once

#include "app/files/image_file.h"

namespace lw {

/// Without the dot. Only TIFF holds floats, counted samples and further bands.
QString losslessSuffixFor(const ImageFormat& format);

/// The same size, depth, bands and samples.
bool haveSameNumbers(const HostImage& one, const HostImage& other);

/// Throws an Error, and leaves any file as it is, where the path's format would change a number.
void saveLosslessly(const QString& path, const HostImage& image);

} // namespace lw
