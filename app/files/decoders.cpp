#include "app/files/decoders.h"

namespace lw {

QSize checkedImageSize(qint64 width, qint64 height)
{
    constexpr qint64 longestSide = 10'000'000; // libvips' own limit
    constexpr qint64 mostGigapixels = 16;
    if (width <= 0 || height <= 0)
        throw damagedFile(Tr::tr("its size is given as %1 x %2").arg(width).arg(height));
    if (width >= longestSide || height >= longestSide || width * height > mostGigapixels * 1'000'000'000) {
        throw Error(
            Tr::tr("it is too large at %1 x %2 pixels. The limit is %3 gigapixels, with sides under %4")
                .arg(width)
                .arg(height)
                .arg(mostGigapixels)
                .arg(longestSide));
    }
    return {int(width), int(height)};
}

bool isLargeImage(QSize size)
{
    return pixelCount(size) > 32'000'000;
}

HostImage allocateDecodedImage(const ImageFormat& format)
{
    try {
        return HostImage::allocate(format);
    } catch (const Error& error) {
        throw Error(Tr::tr("it is too large at %1 x %2 pixels. %3")
                        .arg(format.size.width())
                        .arg(format.size.height())
                        .arg(error.message()));
    }
}

Error damagedFile(const QString& detail)
{
    return Error(detail.isEmpty() ? Tr::tr("the file is truncated or damaged")
                                  : Tr::tr("the file is truncated or damaged (%1)").arg(detail));
}

Error endsBeforeLastPixel()
{
    return damagedFile(Tr::tr("it ends before its last pixel"));
}

QString firstPageWarning(int pages)
{
    return Tr::tr("The file has %1 pages or frames. The first was used.").arg(pages);
}

QByteArray descriptorPath(const QFile& file)
{
    return "/proc/self/fd/" + QByteArray::number(file.handle());
}

} // namespace lw
