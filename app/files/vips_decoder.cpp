#include "app/files/decoders.h"
#include "app/files/exif.h"
#include "app/files/file_structure.h"
#include "app/files/icc_profile.h"
#include "app/files/samples.h"
#include "app/files/tiff_page.h"
#include "app/files/unusual_tiff.h"
#include "app/files/vips_runtime.h"

#include <QRegularExpression>

#include <functional>

namespace lw {
namespace {

using vips::VImage;

struct VipsInput {
    QByteArray loader;
    QByteArray path;
    QFile& file;
    FileProgress& progress;

    bool is(const char* format) const { return QString(loader).contains(format, Qt::CaseInsensitive); }

    VImage open(VipsFailOn failOn) const
    {
        if (const std::optional<VImage> unusual = is("Tiff") ? openUnusualTiff(path) : std::nullopt)
            return *unusual;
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
void forEachVipsRow(const VImage& source, int height, const std::function<void(int y, const void* row)>& use)
{
    constexpr int stripHeight = 16;
    const std::unique_ptr<VipsRegion, void (*)(void*)> region(vips_region_new(source.get_image()),
                                                              g_object_unref);
    for (int top = 0; top < height; top += stripHeight) {
        const VipsRect strip = {0, top, source.width(), std::min(stripHeight, height - top)};
        if (!region || vips_region_prepare(region.get(), &strip) != 0)
            throw vips::VError();
        for (int y = top; y < top + strip.height; ++y)
            use(y, VIPS_REGION_ADDR(region.get(), 0, y));
    }
}

/// Refuses most short files and wrong headers before memory or disk is taken for the pixels.
void checkLargeFile(const VipsInput& input, VipsFailOn failOn, QSize size)
{
    const qint64 fileSize = input.file.size();
    if ((input.is("Png") && !readPngChunks(input.file).canHoldItsPixels) ||
        (input.is("Jpeg") && !jpegCanHold(input.file, size)) ||
        (input.is("Tiff") && !TiffPage(input.path).liesWithin(fileSize)))
        throw endsBeforeLastPixel();

    // Few pictures compress this well. Where the header is wrong, the data runs out early in a trial.
    constexpr qint64 suspectPixelsPerByte = 64;
    if (qint64(pixelCount(size)) > suspectPixelsPerByte * fileSize) {
        const qint64 rows = suspectPixelsPerByte / 4 * fileSize / size.width() + 1;
        forEachVipsRow(input.open(failOn), int(rows),
                       [&](int, const void*) { input.progress.throwIfCancelled(); });
    }
}

/// What a file says about its picture as it is stored.
struct StoredDescription {
    ImageMetadata metadata;
    int orientation = 1;
    int pages = 1;
};

StoredDescription describeVipsInput(const VipsInput& input, const VImage& source)
{
    StoredDescription stored{{vipsBlob(source, VIPS_META_ICC_NAME),
                              vipsBlob(source, VIPS_META_EXIF_NAME),
                              {source.xres(), source.yres()}},
                             vips_image_get_orientation(source.get_image()),
                             vips_image_get_n_pages(source.get_image())};
    ImageMetadata& metadata = stored.metadata;
    // This is what libvips says where the file says nothing.
    if (metadata.pixelsPerMillimetre == QSizeF(1, 1))
        metadata.pixelsPerMillimetre = {};
    if (input.is("Tiff")) {
        metadata.exif = exifOfTiff(input.file);
    } else if (input.is("Png")) {
        const PngChunks chunks = readPngChunks(input.file);
        metadata.exif = chunks.exif;
        stored.pages = chunks.frames;
    } else if (input.is("Jp2k")) {
        // Its pages are smaller copies of its one picture.
        stored.pages = 1;
    }
    // libvips misses it in a block that lacks JPEG's prefix.
    if (input.is("Png") || input.is("Webp"))
        stored.orientation = exifOrientation(metadata.exif);
    return stored;
}

LoadedImage readThroughVips(const VipsInput& input, VipsFailOn failOn)
{
    if (input.is("Png"))
        checkPngSize(input.file);
    if (input.is("Gif") && endsInsideGifBlock(input.file))
        throw endsBeforeLastPixel();
    VImage source = input.open(failOn);
    QSize size = checkedImageSize(source.width(), source.height());
    if (isLargeImage(size))
        checkLargeFile(input, failOn, size);
    const StoredDescription stored = describeVipsInput(input, source);
    const auto metadata = std::make_shared<ImageMetadata>(stored.metadata);
    if (swapsSides(stored.orientation)) {
        size.transpose();
        metadata->pixelsPerMillimetre.transpose();
    }

    QStringList warnings;
    if (stored.pages > 1)
        warnings << firstPageWarning(stored.pages);
    source = withDisplayColors(source, *metadata, warnings);
    if (source.bands() > 4) {
        warnings << Tr::tr("The file has %1 channels. The first three were used.").arg(source.bands());
        source = source.extract_band(0, VImage::option()->set("n", 3));
    }
    const bool isLinear = vips_band_format_isfloat(source.format()) && !hasToneCurve(metadata->iccProfile);
    source = withKnownDepth(source, warnings);

    const Depth wholeDepth = source.format() == VIPS_FORMAT_UCHAR ? Depth::UInt8 : Depth::UInt16;
    const HostImage image =
        allocateDecodedImage({.size = size,
                              .depth = source.format() == VIPS_FORMAT_FLOAT ? Depth::Float32 : wholeDepth,
                              .hasAlpha = source.bands() % 2 == 0,
                              .isGray = source.bands() < 3,
                              .isLinear = isLinear});
    withSampleType(image.format.depth, [&]<typename Sample>(Sample) {
        forEachVipsRow(source, source.height(), [&](int y, const void* row) {
            input.progress.reachRow(y, source.height());
            storeRow(static_cast<const Sample*>(row), image, y, stored.orientation);
        });
    });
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

std::optional<LoadedImage> decodeWithVips(QFile& file, FileProgress& progress)
{
    startVips();
    const QByteArray path = descriptorPath(file);
    const QByteArray loader = vips_foreign_find_load(path.data());
    vips_error_clear();
    // The matrix loader claims any text that starts with two numbers.
    if (loader.isEmpty() || loader.startsWith("VipsForeignLoadMatrix"))
        return std::nullopt;
    try {
        return readDespiteJpegQuirks({loader, path, file, progress});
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
        {"pngload", "png"},   {"jpegload", "jpg jpeg jpe"}, {"tiffload", "tif tiff"},
        {"webpload", "webp"}, {"gifload", "gif"},           {"heifload", "heic heif avif"},
        {"jxlload", "jxl"},   {"jp2kload", "jp2 j2k"},      {"radload", "hdr"},
        {"svgload", "svg"},   {"fitsload", "fits"}};
    QStringList suffixes;
    for (const auto& [loader, names] : loaders) {
        if (vips_type_find("VipsOperation", loader) != 0)
            suffixes += QString(names).split(' ');
    }
    return suffixes;
}

} // namespace lw
