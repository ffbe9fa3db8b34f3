#include "app/window/image_clipboard.h"

#include "gpu/base/error.h"

#include <QColorSpace>

#include <cstring>

namespace lw {

QImage toClipboardImage(const HostImage& image, const ImageMetadata* metadata)
{
    constexpr size_t mostBytes = size_t(1) << 30;
    constexpr std::array formats = {QImage::Format_RGBA8888, QImage::Format_RGBA64,
                                    QImage::Format_RGBA32FPx4};
    const ImageFormat& format = image.format;
    if (format.byteCount() > mostBytes)
        throw Error(Tr::tr("This image is too large for the clipboard. Save it as a file."));
    const QImage view(image.samples<const uchar>().data(), format.size.width(), format.size.height(),
                      qsizetype(format.size.width()) * format.bytesPerPixel(), formats[int(format.depth)]);
    QImage copy = format.depth == Depth::Float32 ? view.convertToFormat(QImage::Format_RGBA64) : view.copy();
    if (format.isLinear)
        copy.setColorSpace(QColorSpace::SRgbLinear);
    else if (metadata && !metadata->iccProfile.isEmpty())
        copy.setColorSpace(QColorSpace::fromIccProfile(metadata->iccProfile));
    if (copy.colorSpace().isValid())
        copy.convertToColorSpace(QColorSpace::SRgb);
    if (!format.hasAlpha)
        copy.reinterpretAsFormat(format.depth == Depth::UInt8 ? QImage::Format_RGBX8888
                                                              : QImage::Format_RGBX64);
    return copy;
}

LoadedImage fromClipboardImage(const QImage& image)
{
    const bool isDeep = image.depth() > 32 || image.format() == QImage::Format_Grayscale16;
    const QImage rgba = image.convertToFormat(isDeep ? QImage::Format_RGBA64 : QImage::Format_RGBA8888);
    const HostImage pixels =
        HostImage::allocate({rgba.size(), isDeep ? Depth::UInt16 : Depth::UInt8, image.hasAlphaChannel()});
    const size_t rowBytes = size_t(rgba.width()) * pixels.format.bytesPerPixel();
    for (int y = 0; y < rgba.height(); ++y)
        std::memcpy(pixels.pixels->bytes().data() + y * rowBytes, rgba.constScanLine(y), rowBytes);
    const bool hasProfile = image.colorSpace().isValid() && image.colorSpace() != QColorSpace::SRgb;
    return {pixels, std::make_shared<ImageMetadata>(
                        ImageMetadata{hasProfile ? image.colorSpace().iccProfile() : QByteArray()})};
}

} // namespace lw
