#include "app/files/write/output_formats.h"

#include "gpu/color/profiles.h"

namespace lw {
namespace {

ColorEncoding assumedEncoding(Depth depth)
{
    return depth == Depth::UInt8 || depth == Depth::UInt16 ? ColorEncoding() : ColorEncoding::linear();
}

/// The numbers stay what they are, as far as the format holds them.
Depth depthForCounted(const OutputFormat& output, const HostImage& image, QStringList& warnings,
                      const FileProgress& progress)
{
    using enum OutputFormat::Counted;
    const Depth own = image.format.depth;
    const bool holdsUInt32 = output.counted == OpaqueUInt32 && !image.format.hasAlpha;
    if (output.counted == All || (holdsUInt32 && own == Depth::UInt32))
        return own;
    const auto [least, greatest] = sampleRangeOf(image, progress);
    const Depth depth = own == Depth::Int8 ? output.shallowest : output.deepest;
    if (depth == Depth::Float32) {
        constexpr double largestExact = 1 << 24;
        if (std::max(-least, greatest) <= largestExact)
            return depth;
        if (holdsUInt32 && least == 0)
            return Depth::UInt32;
        warnings << Tr::tr("Whole numbers beyond %1 were rounded to 32-bit floats. TIFF holds them exactly.")
                        .arg(qint64(largestExact));
    } else if (least < 0 || greatest > fullScaleOf(depth)) {
        warnings << Tr::tr("Its numbers reach %1, and were clamped to 0..%2. TIFF holds them all.")
                        .arg(qint64(least < 0 ? least : greatest))
                        .arg(fullScaleOf(depth));
    }
    return depth;
}

Depth storableDepth(const OutputFormat& output, const HostImage& image, QStringList& warnings,
                    const FileProgress& progress)
{
    const Depth own = image.format.depth;
    if (isCounted(own))
        return depthForCounted(output, image, warnings, progress);
    const Depth depth = std::clamp(own, output.shallowest, output.deepest);
    const int bits = 8 * bytesPerSample(depth);
    if (depth < own) {
        warnings << (own == Depth::Float32
                         ? Tr::tr("Float samples were clamped to 0..1 and reduced to %1 bits.").arg(bits)
                         : Tr::tr("16-bit samples were reduced to %1 bits.").arg(bits));
    }
    return depth;
}

ColorEncoding storableEncoding(const OutputFormat& output, const ImageFormat& source, Depth depth,
                               QStringList& warnings)
{
    using Tag = OutputFormat::ColorTag;
    const ColorEncoding& own = source.encoding;
    if (isCounted(source.depth))
        return output.colorTag == Tag::Profile && !own.profile.isEmpty() ? own : assumedEncoding(depth);
    // Fewer bits would band the shadows of linear light.
    const bool needsCurve = own.isLinear() && depth < source.depth;
    if (output.colorTag == Tag::Profile && !needsCurve)
        return own;
    const ColorEncoding assumed = assumedEncoding(depth);
    if (areAlike(own, assumed))
        return own;
    if (output.colorTag == Tag::Untold && !needsCurve) {
        warnings
            << (assumed.isLinear()
                    ? Tr::tr("The numbers keep their own tone curve and colours, but will be read as linear "
                             "sRGB.")
                    : Tr::tr("The numbers keep their own tone curve and colours, but will be read as sRGB."));
        return own;
    }
    const bool isUntagged = output.colorTag == Tag::None || output.colorTag == Tag::Untold;
    const Primaries primaries = isUntagged ? Primaries() : primariesOf(own).value_or(Primaries());
    ColorEncoding stored = encodingOf(primaries, ToneCurve(assumed));
    if (isUntagged && !own.profile.isEmpty())
        warnings << Tr::tr("Colours were converted to sRGB, since %1 is written without an ICC profile.")
                        .arg(output.name);
    if (stored.isLinear() && !own.isLinear())
        warnings << Tr::tr("The tone curve was undone, since %1 holds linear light.").arg(output.name);
    else if (own.isLinear() && !stored.isLinear())
        warnings << Tr::tr("Linear light was encoded with the sRGB curve.");
    // A round trip through a profile is not exact.
    return output.colorTag == Tag::Primaries && own.isLinear() && primariesOf(own) ? own : stored;
}

} // namespace

const std::vector<OutputFormat>& outputFormats()
{
    using enum OutputFormat::Colors;
    using Tag = OutputFormat::ColorTag;
    using Counted = OutputFormat::Counted;
    constexpr qsizetype manyBytes = 1 << 30;
    // clang-format off
    static const std::vector<OutputFormat> formats = {
        {.name = "PNG", .suffixes = {"png"}, .encode = encodePng, .deepest = Depth::UInt16, .colorTag = Tag::Profile,
         .holdsAlpha = true, .mostTagBytes = manyBytes, .holdsIptc = true, .mostPixelsPerMillimetre = 2e6},
        {.name = "JPEG", .suffixes = {"jpg", "jpeg"}, .encode = encodeJpeg, .colorTag = Tag::Profile,
         .mostTagBytes = 65502, .holdsIptc = true, .mostPixelsPerMillimetre = 65535 / 25.4, .longestSide = 65500},
        {.name = "TIFF", .suffixes = {"tif", "tiff"}, .encode = encodeTiff, .deepest = Depth::Float32,
         .colorTag = Tag::Profile, .holdsAlpha = true, .holdsBands = true, .counted = Counted::All,
         .mostTagBytes = manyBytes, .holdsIptc = true,
         .holdsCameraTags = [](const RowPacker& rows) { return !needsBigTiff(rows); },
         .mostPixelsPerMillimetre = 1e8, .holdsPosition = true},
        {.name = "WebP", .suffixes = {"webp"}, .encode = encodeWebp, .colors = Rgb, .colorTag = Tag::Profile,
         .holdsAlpha = true, .mostTagBytes = manyBytes, .longestSide = 16383},
        {.name = "OpenEXR", .suffixes = {"exr"}, .encode = encodeExr, .shallowest = Depth::Float32,
         .deepest = Depth::Float32, .colorTag = Tag::Primaries, .holdsAlpha = true, .holdsBands = true,
         .counted = Counted::OpaqueUInt32},
        {.name = "BMP", .suffixes = {"bmp"}, .encode = encodeBmp, .colorTag = Tag::Profile,
         .holdsAlpha = true, .holdsGrayWithAlpha = false, .mostPixelsPerMillimetre = 2e6},
        {.name = "PNM", .suffixes = {"pnm"}, .encode = encodeNetpbm, .deepest = Depth::UInt16},
        {.name = "PPM", .suffixes = {"ppm"}, .encode = encodeNetpbm, .deepest = Depth::UInt16, .colors = Rgb},
        {.name = "PGM", .suffixes = {"pgm"}, .encode = encodeNetpbm, .deepest = Depth::UInt16, .colors = Gray},
        {.name = "PBM", .suffixes = {"pbm"}, .encode = encodePbm, .colors = BlackAndWhite},
        {.name = "PFM", .suffixes = {"pfm"}, .encode = encodeNetpbm,
         .shallowest = Depth::Float32, .deepest = Depth::Float32},
        {.name = "NumPy", .suffixes = {"npy"}, .encode = encodeNpy, .deepest = Depth::Float32,
         .colorTag = Tag::Untold, .holdsAlpha = true, .holdsBands = true, .counted = Counted::All},
    };
    // clang-format on
    return formats;
}

const OutputFormat& outputFormatOf(void (*encode)(const EncoderJob&))
{
    return *std::ranges::find(outputFormats(), encode, &OutputFormat::encode);
}

ImageFormat storableFormat(const OutputFormat& output, const HostImage& image, const SaveOptions& options,
                           QStringList& warnings, const FileProgress& progress)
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
    if (source.furtherBands > 0 && !output.holdsBands) {
        warnings << Tr::tr("%n band(s) besides the picture were left out, since %1 cannot hold them. TIFF "
                           "and OpenEXR can.",
                           "", source.furtherBands)
                        .arg(output.name);
        stored.furtherBands = 0;
    }
    stored.depth = storableDepth(output, output.holdsBands ? image : image.part(0), warnings, progress);
    stored.encoding = storableEncoding(output, source, stored.depth, warnings);

    stored.hasAlpha = source.hasAlpha && output.holdsAlpha;
    const bool showsBackground = stored.hasAlpha != source.hasAlpha;
    if (showsBackground)
        warnings << Tr::tr("The picture was laid over a background, since %1 is written without alpha.")
                        .arg(output.name);

    const auto isGray = [&] {
        return (!showsBackground || std::ranges::count(options.background, options.background[0]) == 3) &&
               hasOnlyGrays(image, progress);
    };
    const bool needsGray = output.colors == Gray || output.colors == BlackAndWhite;
    const bool allowsGray = output.colors == GrayOrRgb && (!stored.hasAlpha || output.holdsGrayWithAlpha);
    stored.isGray = needsGray || (allowsGray && (source.isGray || source.channels == 1) && isGray());
    if (output.colors == BlackAndWhite)
        warnings << Tr::tr("Each pixel was stored as black or white.");
    else if (needsGray && !isGray())
        warnings << Tr::tr("Colours were reduced to grey.");
    return stored;
}

QByteArray profileFor(const OutputFormat& output, const ImageFormat& stored)
{
    return output.colorTag == OutputFormat::ColorTag::Profile &&
                   stored.encoding != assumedEncoding(stored.depth)
               ? profileOf(stored.encoding, stored.isGray)
               : QByteArray();
}

} // namespace lw
