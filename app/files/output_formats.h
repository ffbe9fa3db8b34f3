#pragma once

#include "app/files/encoders.h"

#include <limits>
#include <vector>

namespace lw {

/// What a file format can hold, and the function that writes it.
struct OutputFormat {
    enum class Colors { GrayOrRgb, Rgb, Gray, BlackAndWhite };

    QString name;
    QStringList suffixes;
    void (*encode)(const Encoding&) = nullptr;
    Depth shallowest = Depth::UInt8;
    Depth deepest = Depth::UInt8;
    Colors colors = Colors::GrayOrRgb;
    bool holdsAlpha = false;
    bool holdsGrayWithAlpha = true;
    bool holdsProfile = false;
    bool holdsExif = false;
    qsizetype mostExifBytes = std::numeric_limits<qint32>::max();
    int longestSide = 9'999'999;
};

const std::vector<OutputFormat>& outputFormats();

/// The most of an image's format that a file can hold. Adds a warning for each loss.
ImageFormat storableFormat(const OutputFormat& output, const HostImage& image, QStringList& warnings,
                           const FileProgress& progress);

/// The same for metadata, beside these rows.
ImageMetadata storableMetadata(const OutputFormat& output, const RowPacker& rows, ImageMetadata metadata,
                               QStringList& warnings);

} // namespace lw
