#include "app/files/output_formats.h"

#include "app/files/exif.h"
#include "app/files/icc_profile.h"
#include "gpu/base/error.h"

#include <algorithm>

namespace lw {

const std::vector<OutputFormat>& outputFormats()
{
    using enum OutputFormat::Colors;
    // clang-format off
    static const std::vector<OutputFormat> formats = {
        {.name = "PNG", .suffixes = {"png"}, .encode = encodePng, .deepest = Depth::UInt16,
         .holdsAlpha = true, .holdsProfile = true, .holdsExif = true},
        {.name = "JPEG", .suffixes = {"jpg", "jpeg"}, .encode = encodeJpeg,
         .holdsProfile = true, .holdsExif = true, .mostExifBytes = 65000, .longestSide = 65500},
        {.name = "TIFF", .suffixes = {"tif", "tiff"}, .encode = encodeTiff, .deepest = Depth::Float32,
         .holdsAlpha = true, .holdsProfile = true, .holdsExif = true},
        {.name = "WebP", .suffixes = {"webp"}, .encode = encodeWebp, .colors = Rgb,
         .holdsAlpha = true, .holdsProfile = true, .holdsExif = true, .longestSide = 16383},
        {.name = "BMP", .suffixes = {"bmp"}, .encode = encodeBmp,
         .holdsAlpha = true, .holdsGrayWithAlpha = false, .holdsProfile = true},
        {.name = "PNM", .suffixes = {"pnm"}, .encode = encodeNetpbm, .deepest = Depth::UInt16},
        {.name = "PPM", .suffixes = {"ppm"}, .encode = encodeNetpbm, .deepest = Depth::UInt16, .colors = Rgb},
        {.name = "PGM", .suffixes = {"pgm"}, .encode = encodeNetpbm, .deepest = Depth::UInt16, .colors = Gray},
        {.name = "PBM", .suffixes = {"pbm"}, .encode = encodePbm, .colors = BlackAndWhite},
        {.name = "PFM", .suffixes = {"pfm"}, .encode = encodeNetpbm,
         .shallowest = Depth::Float32, .deepest = Depth::Float32},
    };
    // clang-format on
    return formats;
}

ImageFormat storableFormat(const OutputFormat& output, const HostImage& image, QStringList& warnings,
                           const FileProgress& progress)
{
    using enum OutputFormat::Colors;
    const ImageFormat& source = image.format;
    if (std::max(source.size.width(), source.size.height()) > output.longestSide) {
        throw Error(Tr::tr("the image is too large at %1 x %2 pixels, since %3 is limited to %4 a side")
                        .arg(source.size.width())
                        .arg(source.size.height())
                        .arg(output.name)
                        .arg(output.longestSide));
    }

    ImageFormat stored = source;
    stored.depth = std::clamp(source.depth, output.shallowest, output.deepest);
    const int bits = 8 * bytesPerSample(stored.depth);
    if (stored.depth < source.depth) {
        warnings << (source.depth == Depth::Float32
                         ? Tr::tr("Float samples were clamped to 0..1 and reduced to %1 bits.").arg(bits)
                         : Tr::tr("16-bit samples were reduced to %1 bits.").arg(bits));
    }

    // Programs take whole numbers as sRGB and floats as linear light.
    if ((stored.depth == Depth::Float32) != (source.depth == Depth::Float32))
        stored.isLinear = stored.depth == Depth::Float32;
    if (stored.isLinear != source.isLinear) {
        warnings << (stored.isLinear
                         ? Tr::tr("The sRGB curve was undone, since %1 holds linear light.").arg(output.name)
                         : Tr::tr("Linear light was encoded with the sRGB curve."));
    }

    stored.hasAlpha = source.hasAlpha && output.holdsAlpha;
    if (stored.hasAlpha != source.hasAlpha)
        warnings
            << Tr::tr("The alpha channel was dropped, since %1 is written without one.").arg(output.name);

    const bool needsGray = output.colors == Gray || output.colors == BlackAndWhite;
    const bool allowsGray = output.colors == GrayOrRgb && (!stored.hasAlpha || output.holdsGrayWithAlpha);
    stored.isGray = needsGray || (allowsGray && source.isGray && hasOnlyGrays(image, progress));
    if (output.colors == BlackAndWhite)
        warnings << Tr::tr("Each pixel was stored as black or white.");
    else if (needsGray && !hasOnlyGrays(image, progress))
        warnings << Tr::tr("Colours were reduced to grey.");
    return stored;
}

ImageMetadata storableMetadata(const OutputFormat& output, const RowPacker& rows, ImageMetadata metadata,
                               QStringList& warnings)
{
    const auto drop = [&](QByteArray& block, const QString& warning) {
        if (!block.isEmpty())
            warnings << warning;
        block.clear();
    };
    QByteArray& profile = metadata.iccProfile;
    if (!output.holdsProfile)
        drop(profile,
             Tr::tr("The ICC profile was dropped, since %1 is written without one.").arg(output.name));
    else if (!isSoundProfile(profile))
        drop(profile, Tr::tr("The ICC profile was dropped, since it is damaged."));
    else if (profile.mid(16, 4) != (rows.packed.isGray ? "GRAY" : "RGB ") ||
             rows.packed.isLinear != rows.image.format.isLinear)
        drop(profile, Tr::tr("The ICC profile was dropped, since it does not describe the saved pixels."));

    if (!output.holdsExif)
        drop(metadata.exif, Tr::tr("EXIF was dropped, since %1 is written without it.").arg(output.name));
    else if (const qsizetype size = uprightExif(metadata.exif).size(); size == 0)
        drop(metadata.exif, Tr::tr("EXIF was dropped, since it is damaged."));
    else if (size > output.mostExifBytes)
        drop(metadata.exif, Tr::tr("EXIF was dropped, since it is too long for %1.").arg(output.name));

    if (metadata.pixelsPerMillimetre.isEmpty())
        metadata.pixelsPerMillimetre = QSizeF(72, 72) / 25.4;
    return metadata;
}

} // namespace lw
