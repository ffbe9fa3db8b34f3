#include "app/files/read/decoders.h"

#include <QMimeDatabase>

namespace lw {
namespace {

bool hasUsableLoader(const InputFile& input)
{
    // The matrix loader claims any text that starts with two numbers.
    if (input.vipsLoader.isEmpty() || input.vipsLoader.contains("Matrix"))
        return false;
    if (!input.vipsLoader.contains("Magick"))
        return true;
    // It guesses from a suffix or very few bytes, and hands films to other programs.
    const QString type = QMimeDatabase().mimeTypeForFile(input.file.fileName()).name();
    if (type.startsWith("video/") || type.startsWith("audio/") || type.startsWith("text/"))
        return false;
    try {
        vips::VImage::magickload(input.path.data());
        return true;
    } catch (const vips::VError& error) {
        const bool isOfItsFormat =
            type.startsWith("image/") && !QByteArray(error.what()).contains("mproper image header");
        vips_error_clear();
        return isOfItsFormat;
    }
}

/// ImageMagick 6 overlooks how many bits of alpha a Targa file states.
void mendTargaAlpha(Picture& picture, const QByteArray& header)
{
    const bool statesAlpha = (header[17] & 15) != 0;
    if (statesAlpha && !picture.alphaBand && header[16] == 16)
        throw unsupportedVariant(Tr::tr("grey with alpha"));
    // A palette's alpha is not counted there.
    if (!statesAlpha && picture.alphaBand && header[1] == 0) {
        picture.pixels = picture.pixels.extract_band(0, vips::VImage::option()->set("n", *picture.alphaBand));
        picture.alphaBand.reset();
    }
}

Picture openOtherFormat(const InputFile& input)
{
    Picture picture = openWithVips(input);
    // The bands of these are planes of a cube, or are said to be no colours.
    if (input.vipsLoader.contains("Fits") || input.vipsLoader.contains("Mat") ||
        input.vipsLoader.contains("Nifti") ||
        (input.vipsLoader.contains("LoadVips") &&
         picture.pixels.interpretation() == VIPS_INTERPRETATION_MULTIBAND))
        picture.alphaBand.reset();
    if (input.file.fileName().endsWith(".tga", Qt::CaseInsensitive) && input.vipsLoader.contains("Magick"))
        mendTargaAlpha(picture, input.start.leftJustified(18, 0));
    picture.orientation = vips_image_get_orientation(picture.pixels.get_image());
    if (input.start.startsWith("8BPS"))
        picture.readTagsOfFile(input.path);
    return picture;
}

} // namespace

const Decoder vipsDecoder = {hasUsableLoader, openOtherFormat};

Picture openWithVips(const InputFile& input, vips::VOption* options)
{
    return openWithVips(input.vipsLoader.data(), input,
                        (options ? options : vips::VImage::option())->set("filename", input.path.data()));
}

Picture openWithVips(const char* loader, const InputFile& input, vips::VOption* options)
{
    vips::VImage image;
    vips::VImage::call(
        loader, options->set("access", VIPS_ACCESS_SEQUENTIAL)
                    ->set("fail_on", input.forgivesWarnings ? VIPS_FAIL_ON_ERROR : VIPS_FAIL_ON_WARNING)
                    ->set("out", &image));
    Picture picture{.pixels = image};
    picture.takeLastBandAsAlpha();
    // vips_image_get_n_pages() gives 1 from 10,000 on.
    if (image.get_typeof(VIPS_META_N_PAGES) != 0)
        picture.pages = std::max(image.get_int(VIPS_META_N_PAGES), 1);
    if (image.get_typeof(VIPS_META_ICC_NAME) != 0) {
        size_t size = 0;
        const void* profile = image.get_blob(VIPS_META_ICC_NAME, &size);
        picture.profile = QByteArray(static_cast<const char*>(profile), qsizetype(size));
    }
    // A pixel to the millimetre is what libvips says where the file says nothing.
    if (image.xres() != 1 || image.yres() != 1)
        picture.metadata.placement.resolution = QSizeF(image.xres(), image.yres()) * 25.4;
    return picture;
}

} // namespace lw
