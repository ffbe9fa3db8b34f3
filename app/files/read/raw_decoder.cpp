#include "app/files/read/decoders.h"
#include "app/files/read/tiff_page.h"

#include <libraw/libraw.h>

namespace lw {
namespace {

/// LibRaw also claims ordinary TIFF files that name a camera.
bool isOrdinaryTiffOfSize(const InputFile& input, const libraw_image_sizes_t& sizes)
{
    try {
        const TiffWindow file(input.file.handle());
        const TiffPage page(file.onto(TiffDirectories(file).offsets.front()));
        return !page.isOfCamera() && page.field<quint32>(TIFFTAG_IMAGEWIDTH) == sizes.raw_width;
    } catch (const Error&) {
        return false;
    }
}

bool isRaw(const InputFile& input)
{
    // LibRaw would take frames of 640 x 480 bytes, and of other common lengths, for an old camera's.
    if (hasRawSuffix(input.file.fileName()) && !input.start.startsWith("II") && !input.start.startsWith("MM"))
        return false;
    const auto raw = std::make_unique<LibRaw>();
    return raw->open_file(input.path.data()) == LIBRAW_SUCCESS &&
           !isOrdinaryTiffOfSize(input, raw->imgdata.sizes);
}

void checkRaw(int status)
{
    if (status == LIBRAW_FILE_UNSUPPORTED)
        throw unsupportedVariant(libraw_strerror(status));
    if (status != LIBRAW_SUCCESS)
        throw failureSaying(libraw_strerror(status));
}

/// With the camera's white balance, and no brightening, which would clip.
Picture openRaw(const InputFile& input)
{
    const auto raw = std::make_unique<LibRaw>();
    libraw_output_params_t& settings = raw->imgdata.params;
    settings.output_bps = 16;
    settings.use_camera_wb = 1;
    settings.no_auto_bright = 1;
    // sRGB's curve.
    settings.gamm[0] = 1 / 2.4;
    settings.gamm[1] = 12.92;
    checkRaw(raw->open_file(input.path.data()));
    checkRaw(raw->unpack());
    if (raw->error_count() > 0)
        throw damagedFile({});
    checkRaw(raw->dcraw_process());
    int status = LIBRAW_SUCCESS;
    const std::shared_ptr<libraw_processed_image_t> image(raw->dcraw_make_mem_image(&status),
                                                          LibRaw::dcraw_clear_mem);
    checkRaw(status);

    Picture picture{.pixels =
                        imageOfMemory({image->width, image->height}, image->colors, VIPS_FORMAT_USHORT,
                                      image->data, sizeof(quint16) * image->width * image->colors, image),
                    .orientation = 1,
                    .pages = int(raw->imgdata.idata.raw_count)};
    picture.readTagsOfFile(input.path);
    picture.keepOnlyDescriptiveMainTags();
    return picture;
}

} // namespace

const Decoder rawDecoder = {isRaw, openRaw};

} // namespace lw
