#include "app/window/image_clipboard.h"

#include "gpu/base/error.h"
#include "gpu/color/conversion.h"
#include "gpu/color/profiles.h"

#include <QColorSpace>

#include <cstring>

namespace lw {
namespace {

HostImage inSrgb(const HostImage& image, const ImageFormat& wanted)
{
    const ImageFormat& own = image.format;
    const bool isSrgb = areAlike(own.encoding, {});
    if (isSrgb && own.depth == wanted.depth && own.channels == wanted.channels)
        return image;
    const ColorConversion conversion(isSrgb ? ColorEncoding() : own.encoding, {});
    return copyAs(image, wanted, [&](std::span<Rgba> row) {
        if (isCounted(own.depth))
            scaleColors(row, 1 / fullScaleOf(own.depth));
        conversion.apply(row);
    });
}

} // namespace

QImage toClipboardImage(const HostImage& image)
{
    constexpr size_t mostBytes = size_t(1) << 30;
    const ImageFormat& format = image.format;
    const Depth depth = format.depth == Depth::UInt8 ? Depth::UInt8 : Depth::UInt16;
    const ImageFormat wanted = {format.size, depth};
    if (wanted.byteCount() > mostBytes)
        throw Error(Tr::tr("This image is too large for the clipboard. Save it as a file."));
    const HostImage srgb = inSrgb(image, wanted);
    QImage copy = QImage(srgb.samples<const uchar>().data(), format.size.width(), format.size.height(),
                         depth == Depth::UInt8 ? QImage::Format_RGBA8888 : QImage::Format_RGBA64)
                      .copy();
    if (!format.hasAlpha)
        copy.reinterpretAsFormat(format.depth == Depth::UInt8 ? QImage::Format_RGBX8888
                                                              : QImage::Format_RGBX64);
    return copy;
}

LoadedImage fromClipboardImage(const QImage& image)
{
    const bool isDeep = image.depth() > 32 || image.format() == QImage::Format_Grayscale16;
    const QImage rgba = image.convertToFormat(isDeep ? QImage::Format_RGBA64 : QImage::Format_RGBA8888);
    const bool hasProfile = image.colorSpace().isValid() && image.colorSpace() != QColorSpace::SRgb;
    const HostImage pixels = HostImage::allocate(
        {.size = rgba.size(),
         .depth = isDeep ? Depth::UInt16 : Depth::UInt8,
         .hasAlpha = image.hasAlphaChannel(),
         .encoding = encodingOf(hasProfile ? image.colorSpace().iccProfile() : QByteArray())
                         .value_or(ColorEncoding())});
    const size_t rowBytes = size_t(rgba.width()) * pixels.format.bytesPerPixel();
    for (int y = 0; y < rgba.height(); ++y)
        std::memcpy(pixels.bytes().data() + y * rowBytes, rgba.constScanLine(y), rowBytes);
    return {pixels, std::make_shared<ImageMetadata>()};
}

} // namespace lw
