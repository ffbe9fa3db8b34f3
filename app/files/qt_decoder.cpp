#include "app/files/decoders.h"

#include <QColorSpace>
#include <QImageReader>

#include <cstring>
#include <mutex>

namespace lw {
namespace {

LoadedImage readThroughQt(QImageReader& reader)
{
    // Qt's own limit is 256 MB.
    static std::once_flag limitLifted;
    std::call_once(limitLifted, [] { QImageReader::setAllocationLimit(0); });
    if (const QSize stated = reader.size(); stated.isValid())
        checkedImageSize(stated.width(), stated.height());
    reader.setAutoTransform(true);
    QImage decoded = reader.read();
    if (decoded.isNull())
        throw damagedFile(reader.errorString());

    const HostImage image = allocateDecodedImage({.size = decoded.size(),
                                                  .hasAlpha = decoded.hasAlphaChannel(),
                                                  .isGray = decoded.depth() <= 8 && decoded.allGray()});
    const auto metadata = std::make_shared<ImageMetadata>(ImageMetadata{
        .iccProfile = decoded.colorSpace().iccProfile(),
        .pixelsPerMillimetre = QSizeF(decoded.dotsPerMeterX(), decoded.dotsPerMeterY()) / 1000});
    decoded.convertTo(QImage::Format_RGBA8888);
    if (decoded.isNull())
        throw Error(qt_error_string(ENOMEM));
    std::memcpy(image.pixels->bytes().data(), decoded.constBits(), image.format.byteCount());
    const int pages = reader.imageCount();
    return {image, metadata, pages > 1 ? QStringList(firstPageWarning(pages)) : QStringList()};
}

} // namespace

std::optional<LoadedImage> decodeWithQt(QFile& file, FileProgress&)
{
    QImageReader reader(&file);
    reader.setDecideFormatFromContent(true);
    // Qt takes any file that starts with BM for a bitmap.
    if (!reader.canRead() || reader.format() == "bmp")
        return std::nullopt;
    return readThroughQt(reader);
}

} // namespace lw
