#pragma once

#include "app/files/image_file.h"

#include <QImage>

namespace lw {

/// In sRGB, which is all that other programs expect of a clipboard, and at 16 bits unless it has 8. It is
/// the picture as the viewport shows it, without further bands. Throws an Error for one that is too large.
QImage toClipboardImage(const HostImage& image);

LoadedImage fromClipboardImage(const QImage& image);

} // namespace lw
