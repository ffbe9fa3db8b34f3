#pragma once

#include "app/files/write/encoders.h"

#include <limits>
#include <vector>

namespace lw {

/// What a file format can hold, and the function that writes it.
struct OutputFormat {
    enum class Colors { GrayOrRgb, Rgb, Gray, BlackAndWhite };
    /// How it says what its values mean. Floats without a profile are linear light, and all else is sRGB.
    /// Untold is like None, but for numbers that are wanted as they are, and so are not converted.
    enum class ColorTag { None, Untold, Primaries, Profile };

    QString name;
    QStringList suffixes;
    void (*encode)(const EncoderJob&) = nullptr;
    Depth shallowest = Depth::UInt8;
    Depth deepest = Depth::UInt8;
    Colors colors = Colors::GrayOrRgb;
    ColorTag colorTag = ColorTag::None;
    bool holdsAlpha = false;
    bool holdsGrayWithAlpha = true;
    bool holdsBands = false;
    /// Which types of whole numbers that stand for themselves it has.
    enum class Counted { None, OpaqueUInt32, All } counted = Counted::None;
    /// Of EXIF, and again of XMP; 0 where it holds neither.
    qsizetype mostTagBytes = 0;
    bool holdsIptc = false;
    /// Where that depends on the pixels: whether EXIF may have more than its first directory.
    std::function<bool(const RowPacker&)> holdsCameraTags;
    double mostPixelsPerMillimetre = 0;
    bool holdsPosition = false;
    int longestSide = 9'999'999;
};

const std::vector<OutputFormat>& outputFormats();
const OutputFormat& outputFormatOf(void (*encode)(const EncoderJob&));

/// The most of an image's format that a file can hold. Adds a warning for each loss, and throws where bands
/// would be lost.
ImageFormat storableFormat(const OutputFormat& output, const HostImage& image, const SaveOptions& options,
                           QStringList& warnings, const FileProgress& progress);

/// The profile that such a file needs for such pixels, if any.
QByteArray profileFor(const OutputFormat& output, const ImageFormat& stored);

} // namespace lw
