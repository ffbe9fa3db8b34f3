#include "app/files/decoders.h"
#include "app/files/samples.h"
#include "app/files/vips_runtime.h"

#include <QRegularExpression>

namespace lw {
namespace {

using vips::VImage;

struct VipsInput {
    QByteArray loader;
    QByteArray path;

    VImage open(VipsFailOn failOn) const
    {
        VImage image;
        VImage::call(loader.data(), VImage::option()
                                        ->set("filename", path.data())
                                        ->set("access", VIPS_ACCESS_SEQUENTIAL)
                                        ->set("fail_on", failOn)
                                        ->set("out", &image));
        return image;
    }
};

QByteArray vipsBlob(const VImage& image, const char* name)
{
    if (image.get_typeof(name) == 0)
        return {};
    size_t size = 0;
    const void* data = image.get_blob(name, &size);
    return {static_cast<const char*>(data), qsizetype(size)};
}

/// Leaves grey or RGB. A profile that described other channels is cleared.
VImage withDisplayColors(const VImage& image, ImageMetadata& metadata, QStringList& warnings)
{
    if (image.coding() == VIPS_CODING_RAD)
        return image.rad2float();
    const VipsInterpretation space = image.interpretation();
    const bool isDeep = image.format() != VIPS_FORMAT_UCHAR;
    if (space == VIPS_INTERPRETATION_CMYK && image.bands() >= 4) {
        warnings << (metadata.iccProfile.isEmpty()
                         ? Tr::tr(
                               "CMYK was converted to sRGB through a general profile, as the file has none.")
                         : Tr::tr("CMYK was converted to sRGB through the file's profile."));
        metadata.iccProfile.clear();
        return image.icc_transform("srgb", VImage::option()
                                               ->set("embedded", true)
                                               ->set("input_profile", "cmyk")
                                               ->set("intent", VIPS_INTENT_PERCEPTUAL)
                                               ->set("depth", isDeep ? 16 : 8));
    }
    if (space == VIPS_INTERPRETATION_LAB || space == VIPS_INTERPRETATION_LABQ ||
        space == VIPS_INTERPRETATION_LABS) {
        warnings << Tr::tr("Lab was converted to sRGB.");
        metadata.iccProfile.clear();
        // The direct way from packed Lab goes through a coarse table, in which white is 251.
        return image.colourspace(VIPS_INTERPRETATION_LAB)
            .colourspace(isDeep ? VIPS_INTERPRETATION_RGB16 : VIPS_INTERPRETATION_sRGB);
    }
    if (space == VIPS_INTERPRETATION_XYZ) {
        warnings << Tr::tr("XYZ was converted to linear sRGB.");
        metadata.iccProfile.clear();
        return image.colourspace(VIPS_INTERPRETATION_scRGB);
    }
    return image;
}

/// Leaves one of the three depths.
VImage withKnownDepth(const VImage& image, QStringList& warnings)
{
    const VipsBandFormat format = image.format();
    if (format == VIPS_FORMAT_UCHAR || format == VIPS_FORMAT_USHORT || format == VIPS_FORMAT_FLOAT)
        return image;
    warnings << Tr::tr("Samples of type '%1' were converted to 32-bit float.")
                    .arg(vips_enum_nick(VIPS_TYPE_BAND_FORMAT, format));
    const double white = vips_band_format_isint(format) ? vips_image_get_format_max(format) : 1;
    return (image.cast(VIPS_FORMAT_DOUBLE) / white).cast(VIPS_FORMAT_FLOAT);
}

// libvips' thread pool can overlook an error in the last rows, and its rotation holds a second copy of
// the image. So the rows are fetched on this thread, and each is put where it belongs.
void copyVipsPixels(const VImage& source, const HostImage& target, int orientation)
{
    constexpr int stripHeight = 16;
    const std::unique_ptr<VipsRegion, void (*)(void*)> region(vips_region_new(source.get_image()),
                                                              g_object_unref);
    for (int top = 0; top < source.height(); top += stripHeight) {
        const VipsRect strip = {0, top, source.width(), std::min(stripHeight, source.height() - top)};
        if (!region || vips_region_prepare(region.get(), &strip) != 0)
            throw vips::VError();
        withSampleType(target.format.depth, [&]<typename Sample>(Sample) {
            for (int y = top; y < top + strip.height; ++y)
                storeRow(reinterpret_cast<const Sample*>(VIPS_REGION_ADDR(region.get(), 0, y)), target, y,
                         orientation);
        });
    }
}

// OpenEXR's colours are premultiplied. libvips always adds an alpha, and up to 8.14 scales it to 255.
void straightenOpenExrAlpha(HostImage& image)
{
    const float opaque = vips_version(0) == 8 && vips_version(1) < 15 ? 255 : 1;
    const std::span<float> samples = image.samples<float>();
    image.format.hasAlpha = false;
    for (size_t at = 0; at < samples.size(); at += 4) {
        const float alpha = samples[at + 3] /= opaque;
        image.format.hasAlpha |= alpha != 1;
        for (size_t lane = 0; lane < 3 && alpha > 0; ++lane)
            samples[at + lane] /= alpha;
    }
}

LoadedImage readThroughVips(const VipsInput& input, VipsFailOn failOn)
{
    VImage source = input.open(failOn);
    QSize size = checkedImageSize(source.width(), source.height());
    const auto metadata = std::make_shared<ImageMetadata>(ImageMetadata{vipsBlob(source, VIPS_META_ICC_NAME),
                                                                        vipsBlob(source, VIPS_META_EXIF_NAME),
                                                                        {source.xres(), source.yres()}});
    // This is what libvips says where the file says nothing.
    if (metadata->pixelsPerMillimetre == QSizeF(1, 1))
        metadata->pixelsPerMillimetre = {};
    const int orientation = vips_image_get_orientation(source.get_image());
    if (swapsSides(orientation)) {
        size.transpose();
        metadata->pixelsPerMillimetre.transpose();
    }

    QStringList warnings;
    // The pages of a JPEG 2000 file are smaller copies of its one picture.
    if (const int pages = vips_image_get_n_pages(source.get_image());
        pages > 1 && !input.loader.contains("Jp2k"))
        warnings << Tr::tr("The file has %1 pages or frames. The first was used.").arg(pages);
    source = withDisplayColors(source, *metadata, warnings);
    if (source.bands() > 4) {
        warnings << Tr::tr("The file has %1 channels. The first three were used.").arg(source.bands());
        source = source.extract_band(0, VImage::option()->set("n", 3));
    }
    const bool isLinear = vips_band_format_isfloat(source.format());
    source = withKnownDepth(source, warnings);

    const Depth wholeDepth = source.format() == VIPS_FORMAT_UCHAR ? Depth::UInt8 : Depth::UInt16;
    HostImage image =
        allocateDecodedImage({.size = size,
                              .depth = source.format() == VIPS_FORMAT_FLOAT ? Depth::Float32 : wholeDepth,
                              .hasAlpha = source.bands() % 2 == 0,
                              .isGray = source.bands() < 3,
                              .isLinear = isLinear});
    copyVipsPixels(source, image, orientation);
    if (input.loader.contains("Openexr"))
        straightenOpenExrAlpha(image);
    return {image, metadata, warnings};
}

// Only failing on every warning catches all damage, but many a sound JPEG causes one of these.
LoadedImage readDespiteJpegQuirks(const VipsInput& input)
{
    try {
        return readThroughVips(input, VIPS_FAIL_ON_WARNING);
    } catch (const vips::VError& error) {
        static const QRegularExpression quirk(
            "extraneous bytes before marker|unknown JFIF revision|Invalid SOS");
        const QString complaint = takeVipsComplaint(error);
        if (!complaint.contains(quirk))
            throw;
        LoadedImage loaded = readThroughVips(input, VIPS_FAIL_ON_ERROR);
        loaded.warnings << Tr::tr("The file was read despite a flaw (%1).").arg(complaint);
        return loaded;
    }
}

} // namespace

std::optional<LoadedImage> decodeWithVips(QFile& file)
{
    startVips();
    // Under this name the file has no suffix to mislead a loader, and no brackets to be taken for options.
    const QByteArray path = "/proc/self/fd/" + QByteArray::number(file.handle());
    const QByteArray loader = vips_foreign_find_load(path.data());
    vips_error_clear();
    // The matrix loader claims any text that starts with two numbers.
    if (loader.isEmpty() || loader.startsWith("VipsForeignLoadMatrix"))
        return std::nullopt;
    try {
        return readDespiteJpegQuirks({loader, path});
    } catch (const vips::VError& error) {
        const QString complaint = takeVipsComplaint(error).replace(path, file.fileName());
        // ImageMagick guesses from very few bytes.
        if (loader.contains("Magick") && complaint.contains("improper image header"))
            return std::nullopt;
        if (complaint.contains(QRegularExpression("unsupported|not supported|not configured")))
            throw Error(Tr::tr("this variant of the format cannot be decoded (%1)").arg(complaint));
        throw damagedFile(complaint);
    }
}

QStringList vipsSuffixes()
{
    startVips();
    static const std::pair<const char*, const char*> loaders[] = {
        {"pngload", "png"},     {"jpegload", "jpg jpeg jpe"}, {"tiffload", "tif tiff"},
        {"webpload", "webp"},   {"gifload", "gif"},           {"heifload", "heic heif avif"},
        {"openexrload", "exr"}, {"jxlload", "jxl"},           {"jp2kload", "jp2 j2k"},
        {"radload", "hdr"},     {"svgload", "svg"},           {"fitsload", "fits"}};
    QStringList suffixes;
    for (const auto& [loader, names] : loaders) {
        if (vips_type_find("VipsOperation", loader) != 0)
            suffixes += QString(names).split(' ');
    }
    return suffixes;
}

} // namespace lw
