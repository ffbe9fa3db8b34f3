#pragma once

#include <QFile>
#include <QSize>

// What can be learnt from the framing of a PNG, JPEG or GIF file, without decoding it.
namespace lw {

struct PngChunks {
    /// libvips misses one that follows the pixels.
    QByteArray exif;
    /// The offset of a second EXIF chunk that only the end follows, or 0.
    qint64 repeatedExifAt = 0;
    /// More than 1 in an animated PNG.
    int frames = 1;
    /// Whether the pixel data is complete, and long enough for the size in the header.
    bool canHoldItsPixels = false;
};

PngChunks readPngChunks(QFile& file);

/// Throws where the header states too many pixels, for which libpng gives no reason.
void checkPngSize(QFile& file);

/// Whether the file has an end, and enough data before it for this many pixels.
bool jpegCanHold(QFile& file, QSize size);

/// libvips shows as much of a short GIF as there is.
bool endsInsideGifBlock(QFile& file);

} // namespace lw
