#pragma once

#include "app/files/npy_header.h"
#include "app/files/raw_format.h"
#include "gpu/base/host_image.h"
#include "gpu/base/pixel_mapping.h"

#include <QDateTime>
#include <QSizeF>
#include <QStringList>

#include <memory>
#include <optional>
#include <tuple>
#include <vector>

namespace lw {

/// A JPEG segment, PNG chunk, OpenEXR attribute or the like, as it was found.
struct FileBlock {
    QByteArray name;
    QByteArray content;

    static auto members(auto& v) { return std::tie(v.name, v.content); }
};

struct TiffTag {
    quint16 id = 0;
    /// As TIFF numbers them.
    quint16 type = 0;
    /// In this machine's byte order.
    QByteArray value;

    static auto members(auto& v) { return std::tie(v.id, v.type, v.value); }
};

/// A further band as an OpenEXR file had it.
struct NamedBand {
    QByteArray name;
    bool isHalf = false;

    static auto members(auto& v) { return std::tie(v.name, v.isHalf); }
};

/// How large a picture's pixels are, and where on earth they lie.
struct Placement {
    /// Pixels for each unit; empty where the file says nothing.
    QSizeF resolution;
    /// 0 for a unit that is no known length.
    double unitInMillimetres = 25.4;
    /// The lines of ImageJ's description that calibrate it, among them the unit's name.
    QByteArrayList imageJ;
    std::vector<TiffTag> geoTags;

    /// Empty where that is not known.
    QSizeF pixelsPerMillimetre() const
    {
        return unitInMillimetres > 0 ? resolution / unitInMillimetres : QSizeF();
    }
    static auto members(auto& v) { return std::tie(v.resolution, v.unitInMillimetres, v.imageJ, v.geoTags); }
};

/// What ImageJ or OME says of all the pages of a TIFF. Only a TIFF that is written as a clip keeps it.
struct StackNotes {
    static constexpr quint16 imageJLengthsTag = 50838;
    static constexpr quint16 imageJBlocksTag = 50839;

    /// Empty for any other file.
    QByteArray description;
    /// The values of those two tags, which hold labels, colour tables and overlays.
    QByteArray imageJLengths;
    QByteArray imageJBlocks;
    /// Of the page as it was read.
    Depth depth = Depth::UInt8;

    bool isOme() const { return !description.isEmpty() && !description.startsWith("ImageJ="); }
    static auto members(auto& v) { return std::tie(v.description, v.imageJLengths, v.imageJBlocks, v.depth); }
};

/// What a .npy file was, so that a result can be the same.
struct ArrayNotes {
    NpyType type;
    /// Of the pixels as they were read. A result of another depth has that depth's type.
    Depth depth = Depth::UInt8;
    /// The still had these axes, be their length 1.
    bool hasChannelAxis = false;
    bool hasFrameAxis = false;
};

/// What a file says besides its pixels and their colours, less its previews.
struct ImageMetadata {
    /// The canonical path of the file, and its state when it was read.
    QString source;
    QDateTime sourceModified;
    /// As OutputFormat names it; empty for a format that cannot be written.
    QString format;

    /// A bare TIFF structure, a packet, and bare records. Their orientation has been applied.
    QByteArray exif;
    QByteArray xmp;
    QByteArray iptc;
    /// These mean something only in a file of the same format.
    std::vector<FileBlock> blocks;
    /// Of an OpenEXR file, whose channels are written back as they were.
    bool hasHalfFloats = false;
    bool hasOpaqueAlpha = false;
    std::vector<NamedBand> bandNames;
    /// Of a TIFF file: how many further bands lay between the colours and alpha, and whether the three
    /// colours were marked as grey bands.
    int bandsBeforeAlpha = 0;
    bool hasUnnamedColors = false;
    Placement placement;
    /// Where the image's alpha stands for a map's pixels without data: their value, as filters see it.
    std::optional<double> noData;
    /// What the filters have done since, which saving applies to `placement`.
    Movement movement;

    StackNotes stack;
    ArrayNotes array;
    /// What the user said of a file without a header, settled.
    RawFormat raw;

    /// How many frames the file has besides this one. Only all of them together may replace it.
    int otherFrames = 0;
    /// What else the file holds, in words such as "CMYK colours". It is not replaced while there is any.
    QStringList unkeptPixels;
    QStringList unkeptMetadata;

    static auto members(auto& v)
    {
        return std::tie(v.format, v.exif, v.xmp, v.iptc, v.blocks, v.hasHalfFloats, v.hasOpaqueAlpha,
                        v.bandNames, v.bandsBeforeAlpha, v.hasUnnamedColors, v.placement, v.noData, v.stack,
                        v.array, v.otherFrames, v.unkeptPixels, v.unkeptMetadata);
    }
};

/// For the result of filters that moved the picture so. `metadata` may be null.
inline std::shared_ptr<const ImageMetadata> moved(const ImageMetadata* metadata, const Movement& movement)
{
    const auto result = std::make_shared<ImageMetadata>(metadata ? *metadata : ImageMetadata());
    result->movement = movement;
    return result;
}

} // namespace lw
