#include "app/files/read/conform.h"

#include "app/files/file_words.h"
#include "app/files/geo_tags.h"
#include "app/files/read/decoders.h"
#include "app/files/read/previews.h"
#include "gpu/color/profiles.h"

namespace lw {
namespace {

using vips::VImage;

/// Leaves grey or RGB in the first bands.
void convertColors(Picture& picture)
{
    VImage& image = picture.pixels;
    const VipsInterpretation space = image.interpretation();
    const bool isDeep = image.format() != VIPS_FORMAT_UCHAR;
    const auto noteConversion = [&](const char* from, const QString& warning) {
        picture.warnings << warning;
        picture.metadata.unkeptPixels << Tr::tr("%1 colours").arg(from);
        picture.profile.clear();
        picture.encoding.reset();
    };
    if (image.coding() == VIPS_CODING_RAD) {
        image = image.rad2float();
    } else if (space == VIPS_INTERPRETATION_CMYK && image.bands() >= 4) {
        const bool hasProfile = picture.profile.mid(16, 4) == "CMYK";
        image = image.copy();
        if (hasProfile)
            vips_image_set_blob_copy(image.get_image(), VIPS_META_ICC_NAME, picture.profile.data(),
                                     picture.profile.size());
        image = image.icc_transform("srgb", VImage::option()
                                                ->set("embedded", hasProfile)
                                                ->set("input_profile", "cmyk")
                                                ->set("intent", VIPS_INTENT_PERCEPTUAL)
                                                ->set("depth", isDeep ? 16 : 8));
        if (picture.alphaBand)
            --*picture.alphaBand;
        noteConversion(
            "CMYK",
            hasProfile
                ? Tr::tr("CMYK was converted to sRGB through the file's profile.")
                : Tr::tr("CMYK was converted to sRGB through a general profile, as the file has none."));
    } else if (space == VIPS_INTERPRETATION_LAB || space == VIPS_INTERPRETATION_LABQ ||
               space == VIPS_INTERPRETATION_LABS) {
        // The direct way from packed Lab goes through a coarse table, in which white is 251.
        image = image.colourspace(VIPS_INTERPRETATION_LAB)
                    .colourspace(isDeep ? VIPS_INTERPRETATION_RGB16 : VIPS_INTERPRETATION_sRGB);
        noteConversion("Lab", Tr::tr("Lab was converted to sRGB."));
    } else if (space == VIPS_INTERPRETATION_XYZ) {
        image = image.colourspace(VIPS_INTERPRETATION_scRGB);
        noteConversion("XYZ", Tr::tr("XYZ was converted to linear sRGB."));
    }
}

ColorEncoding encodingOfPicture(Picture& picture)
{
    if (picture.encoding)
        return *picture.encoding;
    if (const std::optional<ColorEncoding> encoding = encodingOf(picture.profile))
        return *encoding;
    if (!picture.profile.isEmpty()) {
        picture.warnings << Tr::tr("The colour profile cannot be used, so colours are taken as sRGB.");
        picture.metadata.unkeptMetadata << Tr::tr("a colour profile that cannot be used");
    }
    const VipsBandFormat format = picture.pixels.format();
    return format == VIPS_FORMAT_UCHAR || format == VIPS_FORMAT_USHORT ? ColorEncoding()
                                                                       : ColorEncoding::linear();
}

Depth convertSamples(Picture& picture)
{
    VImage& image = picture.pixels;
    const VipsBandFormat format = image.format();
    const double white = vips_band_format_isint(format) ? vips_image_get_format_max(format) : 1;
    if (picture.range && *picture.range != std::pair(0.0, white)) {
        const auto [low, high] = *picture.range;
        std::vector<double> gains(image.bands(), white / (high - low));
        std::vector<double> offsets(image.bands(), 0.5 - low * gains.front());
        // Alpha has the full range of its bits, also beside video's levels.
        if (picture.alphaBand && low > 0) {
            gains[*picture.alphaBand] = white / (low * 16 - 1);
            offsets[*picture.alphaBand] = 0.5;
        }
        image = image.cast(VIPS_FORMAT_DOUBLE).linear(gains, offsets).cast(format);
    }
    static const QHash<int, Depth> depths = {
        {VIPS_FORMAT_UCHAR, Depth::UInt8},  {VIPS_FORMAT_USHORT, Depth::UInt16},
        {VIPS_FORMAT_CHAR, Depth::Int8},    {VIPS_FORMAT_SHORT, Depth::Int16},
        {VIPS_FORMAT_INT, Depth::Int32},    {VIPS_FORMAT_UINT, Depth::UInt32},
        {VIPS_FORMAT_FLOAT, Depth::Float32}};
    if (depths.contains(format))
        return depths[format];
    const char* type = vips_enum_nick(VIPS_TYPE_BAND_FORMAT, format);
    if (vips_band_format_iscomplex(format))
        throw unsupportedVariant(type);
    picture.noteSamplesMadeFloat(type);
    image = image.cast(VIPS_FORMAT_FLOAT);
    return Depth::Float32;
}

/// Three bands are taken for red, green and blue unless the format says otherwise, since many programs store
/// deep colours without saying so.
int colorsOfPicture(const Picture& picture)
{
    const int beforeAlpha = picture.alphaBand.value_or(picture.pixels.bands());
    const bool isRgb = QList{VIPS_INTERPRETATION_sRGB, VIPS_INTERPRETATION_RGB, VIPS_INTERPRETATION_RGB16,
                             VIPS_INTERPRETATION_scRGB}
                           .contains(picture.pixels.interpretation());
    return beforeAlpha < 3 ? 1 : picture.colors.value_or(isRgb || beforeAlpha == 3 ? 3 : 1);
}

/// Converts the picture's samples to it.
ImageFormat conformedFormat(Picture& picture, QSize size)
{
    const int bands = picture.pixels.bands();
    checkBandCount(bands);
    const int colors = colorsOfPicture(picture);
    const bool hasAlpha = picture.alphaBand.has_value();
    picture.metadata.bandsBeforeAlpha = picture.alphaBand.value_or(colors) - colors;
    ImageFormat format{.size = size,
                       .hasAlpha = hasAlpha,
                       .isGray = colors == 1,
                       .encoding = encodingOfPicture(picture),
                       .channels = colors == 1 && !hasAlpha ? 1 : 4,
                       .furtherBands = bands - colors - (hasAlpha ? 1 : 0)};
    format.depth = convertSamples(picture);
    return format;
}

int orientationOfPicture(const Picture& picture)
{
    const int exif = int(picture.tags.number("Exif.Image.Orientation"));
    const int stated =
        picture.orientation.value_or(exif > 0 ? exif : int(picture.tags.number("Xmp.tiff.Orientation")));
    return stated >= 1 && stated <= 8 ? stated : 1;
}

void takeResolutionOfExif(Picture& picture)
{
    const Tags& tags = picture.tags;
    Placement& placement = picture.metadata.placement;
    placement.resolution = {tags.number("Exif.Image.XResolution"), tags.number("Exif.Image.YResolution")};
    const double unit = tags.number("Exif.Image.ResolutionUnit");
    if (!placement.resolution.isEmpty())
        placement.unitInMillimetres = unit == 1 ? 0 : unit == 3 ? 10 : 25.4;
}

} // namespace

LoadedImage conformed(Picture picture, const PixelSink& sink)
{
    const int orientation = orientationOfPicture(picture);
    const QSize size = checkedImageSize(picture.pixels.width(), picture.pixels.height());
    ImageMetadata& metadata = picture.metadata;
    if (metadata.placement.resolution.isEmpty())
        takeResolutionOfExif(picture);
    if (orientation >= 5)
        metadata.placement.resolution.transpose();
    if (orientation != 1 && givesPosition(metadata.placement.geoTags)) {
        removePosition(metadata.placement.geoTags);
        picture.warnings << Tr::tr(
            "Its position on the map was left out, since the picture had to be turned.");
        metadata.unkeptMetadata << Tr::tr("its position on the map");
    }
    if (orientation != 1 && picture.tags.removeRegions())
        metadata.unkeptMetadata << Tr::tr("its marked faces");
    if (picture.pages > 1 && picture.pagesAreFrames) {
        metadata.otherFrames = picture.pages - 1;
    } else if (picture.pages > 1) {
        picture.warnings << firstPageWarning(picture.pages);
        metadata.unkeptPixels << furtherPagesInWords(picture.pages - 1);
    }
    convertColors(picture);
    storeWithoutPreviews(picture);

    const ImageFormat format = conformedFormat(picture, orientation >= 5 ? size.transposed() : size);
    metadata.stack.depth = format.depth;
    HostImage image = storeUpright(picture, orientation, format, sink);
    if (picture.isPremultiplied && format.hasAlpha)
        straightenAlpha(image, metadata);
    if (const std::optional<double> marker = noDataValueOf(metadata.placement.geoTags);
        marker && !format.hasAlpha)
        hideNoData(image, *marker, picture, sink);
    metadata.unkeptPixels.removeDuplicates();
    metadata.unkeptMetadata.removeDuplicates();
    return {image, std::make_shared<ImageMetadata>(metadata), picture.warnings};
}

} // namespace lw
