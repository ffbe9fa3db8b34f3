// libvips and libheif 1.15 get the range, the crop and some turns of an AVIF wrong.
#include "app/files/read/decoders.h"
#include "gpu/color/profiles.h"

#include <avif/avif.h>
#include <bit>

namespace lw {
namespace {

bool isAvif(const InputFile& input)
{
    const avifROData start = {reinterpret_cast<const uint8_t*>(input.start.data()),
                              size_t(input.start.size())};
    return avifPeekCompatibleFileType(&start) != 0;
}

void checkAvif(avifResult result, const avifDecoder& decoder)
{
    const QString complaint = *decoder.diag.error ? decoder.diag.error : avifResultToString(result);
    if (result == AVIF_RESULT_NOT_IMPLEMENTED || result == AVIF_RESULT_REFORMAT_FAILED ||
        result == AVIF_RESULT_NO_CODEC_AVAILABLE)
        throw unsupportedVariant(complaint);
    if (result != AVIF_RESULT_OK)
        throw failureSaying(complaint);
}

QByteArray bytesOfAvifData(const avifRWData& data)
{
    return {reinterpret_cast<const char*>(data.data), qsizetype(data.size)};
}

/// Its offsets are between the centres of the two rectangles.
QRect cleanApertureOf(const avifImage& image)
{
    const QRect whole(0, 0, int(image.width), int(image.height));
    const avifCleanApertureBox& box = image.clap;
    if ((image.transformFlags & AVIF_TRANSFORM_CLAP) == 0 || box.widthD == 0 || box.heightD == 0 ||
        box.horizOffD == 0 || box.vertOffD == 0)
        return whole;
    const auto ratio = [](quint32 above, quint32 below) {
        return std::clamp(double(qint32(above)) / below, -1e8, 1e8);
    };
    const QSizeF size(ratio(box.widthN, box.widthD), ratio(box.heightN, box.heightD));
    const QPoint corner(int((whole.width() - size.width()) / 2 + ratio(box.horizOffN, box.horizOffD)),
                        int((whole.height() - size.height()) / 2 + ratio(box.vertOffN, box.vertOffD)));
    const QRect aperture(corner, size.toSize());
    return aperture.isValid() && whole.contains(aperture) ? aperture : whole;
}

/// It is turned anticlockwise, and then mirrored.
int orientationOf(const avifImage& image)
{
    constexpr int plain[] = {1, 8, 3, 6};
    constexpr int topToBottom[] = {4, 5, 2, 7};
    constexpr int leftToRight[] = {2, 7, 4, 5};
    const int turns = (image.transformFlags & AVIF_TRANSFORM_IROT) != 0 ? image.irot.angle & 3 : 0;
    if ((image.transformFlags & AVIF_TRANSFORM_IMIR) == 0)
        return plain[turns];
    // Its one member has another name in each version.
    return std::bit_cast<quint8>(image.imir) == 0 ? topToBottom[turns] : leftToRight[turns];
}

using AvifDecoder = std::unique_ptr<avifDecoder, void (*)(avifDecoder*)>;

AvifDecoder unparsedAvif(const InputFile& input)
{
    AvifDecoder decoder(avifDecoderCreate(), avifDecoderDestroy);
    decoder->strictFlags = AVIF_STRICT_DISABLED;
    decoder->maxThreads = vips_concurrency_get();
    checkAvif(avifDecoderSetIOFile(decoder.get(), input.path.data()), *decoder);
    return decoder;
}

/// Throws where an animation's table lists a frame that goes past the file's end.
void checkAvifLength(const InputFile& input)
{
    const AvifDecoder decoder = unparsedAvif(input);
    // Knowing the length, libavif refuses the whole table.
    const quint64 length = std::exchange(decoder->io->sizeHint, quint64(1) << 40);
    const int count = avifDecoderParse(decoder.get()) == AVIF_RESULT_OK ? decoder->imageCount : 0;
    for (int index = 0; count > 1 && index < count; ++index) {
        if (avifExtent extent = {};
            avifDecoderNthImageMaxExtent(decoder.get(), index, &extent) == AVIF_RESULT_OK &&
            extent.offset + extent.size > length)
            throw endsWithinFrame(index);
    }
}

/// Null for the boxes of early encoders, which only libheif forgives.
AvifDecoder parsedAvif(const InputFile& input)
{
    AvifDecoder decoder = unparsedAvif(input);
    const avifResult parsed = avifDecoderParse(decoder.get());
    if (parsed != AVIF_RESULT_OK && input.start.mid(8, 4) == "avis")
        checkAvifLength(input);
    // libheif would pass off a damaged animation as a still.
    if (parsed == AVIF_RESULT_BMFF_PARSE_FAILED && input.start.mid(8, 4) != "avis")
        decoder.reset();
    else
        checkAvif(parsed, *decoder);
    return decoder;
}

Picture readAvifFrame(const AvifDecoder& decoder, int index)
{
    checkAvif(avifDecoderNthImage(decoder.get(), index), *decoder);
    const avifImage& image = *decoder->image;

    avifRGBImage rgb;
    avifRGBImageSetDefaults(&rgb, &image);
    rgb.depth = image.depth > 8 ? 16 : 8;
    rgb.format = image.alphaPlane ? AVIF_RGB_FORMAT_RGBA : AVIF_RGB_FORMAT_RGB;
    // Its quicker way, through libyuv, is off by several code values.
    rgb.avoidLibYUV = AVIF_TRUE;
    const size_t pixelBytes = avifRGBImagePixelSize(&rgb);
    const auto pixels = std::make_shared<std::vector<uint8_t>>(pixelBytes * image.width * image.height);
    rgb.pixels = pixels->data();
    rgb.rowBytes = pixelBytes * image.width;
    checkAvif(avifImageYUVToRGB(&image, &rgb), *decoder);

    const QRect area = cleanApertureOf(image);
    Picture picture{
        .pixels = imageOfMemory(
            area.size(), image.alphaPlane ? 4 : 3, image.depth > 8 ? VIPS_FORMAT_USHORT : VIPS_FORMAT_UCHAR,
            rgb.pixels + size_t(area.top()) * rgb.rowBytes + area.left() * pixelBytes, rgb.rowBytes, pixels),
        .orientation = orientationOf(image),
        .profile = bytesOfAvifData(image.icc)};
    if (image.yuvFormat == AVIF_PIXEL_FORMAT_YUV400)
        picture.pixels = image.alphaPlane
                             ? picture.pixels.extract_band(2, vips::VImage::option()->set("n", 2))
                             : picture.pixels[0];
    picture.takeLastBandAsAlpha();
    if (picture.profile.isEmpty())
        picture.encoding = encodingOf(Cicp{image.colorPrimaries, image.transferCharacteristics});
    picture.readTagsOfBlocks(bytesOfAvifData(image.exif), bytesOfAvifData(image.xmp));
    return picture;
}

Picture openAvif(const InputFile& input)
{
    const AvifDecoder decoder = parsedAvif(input);
    if (!decoder)
        return heifDecoder.open(input);
    Picture picture = readAvifFrame(decoder, 0);
    picture.pages = decoder->imageCount;
    picture.pagesAreFrames = true;
    return picture;
}

class AvifFrames : public Frames {
public:
    explicit AvifFrames(AvifDecoder decoder) : decoder_(std::move(decoder))
    {
        std::vector<qint64> delays;
        for (int index = 0; index < decoder_->imageCount; ++index) {
            avifImageTiming timing = {};
            checkAvif(avifDecoderNthImageTiming(decoder_.get(), index, &timing), *decoder_);
            delays.push_back(qint64(timing.durationInTimescales));
        }
        int plays = 0;
#if AVIF_VERSION_MAJOR >= 1
        plays = std::clamp(decoder_->repetitionCount, -1, INT_MAX - 1) + 1;
#endif
        info = animationOf(delays, {1, int(std::clamp<quint64>(decoder_->timescale, 1, INT_MAX))}, plays);
    }

    Picture read(int index) override
    {
        return readAvifFrame(decoder_, index);
    }

private:
    AvifDecoder decoder_;
};

std::unique_ptr<Frames> openAvifFrames(const InputFile& input)
{
    AvifDecoder decoder = parsedAvif(input);
    return decoder && decoder->imageCount > 1 ? std::make_unique<AvifFrames>(std::move(decoder)) : nullptr;
}

} // namespace

const Decoder avifFileDecoder = {.recognizes = isAvif, .open = openAvif, .openFrames = openAvifFrames};

} // namespace lw
