#pragma once

#include "app/files/image_file.h"

namespace lw {

/// Without the dot. PNG holds no floats, counted samples or further bands.
QString losslessSuffixFor(const ImageFormat& format);

/// The same size, depth, bands and samples.
bool haveSameNumbers(const HostImage& one, const HostImage& other);

/// Throws an Error, and leaves any file as it is, where the path's format would change a number.
void saveLosslessly(const QString& path, const HostImage& image);

} // namespace lw
