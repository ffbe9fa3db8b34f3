#include "app/files/decoders.h"

#include <QColorSpace>
#include <QImageReader>
#include <QtEndian>

#include <bit>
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
    return {image, metadata};
}

template <typename Field>
qint64 bmpField(const QByteArray& header, int offset)
{
    if (offset + qsizetype(sizeof(Field)) > header.size())
        throw damagedFile(Tr::tr("it ends inside its header"));
    return qFromLittleEndian<Field>(header.data() + offset);
}

// Qt fills the missing rows of a short file without complaint.
void checkBmpLength(const QByteArray& header, qint64 fileSize)
{
    const bool isOs2 = bmpField<quint32>(header, 14) == 12;
    const QSize size =
        isOs2 ? checkedImageSize(bmpField<quint16>(header, 18), bmpField<quint16>(header, 20))
              : checkedImageSize(bmpField<qint32>(header, 18), std::abs(bmpField<qint32>(header, 22)));
    const qint64 bitsPerPixel = bmpField<quint16>(header, isOs2 ? 24 : 28);
    const qint64 compression = isOs2 ? 0 : bmpField<quint32>(header, 30);
    const bool hasPlainRows = compression == 0 || compression == 3;
    const qint64 pixelBytes = hasPlainRows ? (size.width() * bitsPerPixel + 31) / 32 * 4 * size.height()
                                           : bmpField<quint32>(header, 34);
    if (bmpField<quint32>(header, 10) + pixelBytes > fileSize)
        throw damagedFile(Tr::tr("it ends before its last pixel"));
}

// Qt 6.4 pads the channels of a 16-bit pixel with zeros, which turns white into 248.
void stretchBmpChannels(const QByteArray& header, const HostImage& image)
{
    if (bmpField<quint32>(header, 14) == 12 || bmpField<quint16>(header, 28) != 16)
        return;
    const bool hasMasks = bmpField<quint32>(header, 30) == 3;
    const std::span<quint8> samples = image.samples<quint8>();
    for (int lane = 0; lane < (image.format.hasAlpha ? 4 : 3); ++lane) {
        const int bits = hasMasks ? std::popcount(quint32(bmpField<quint32>(header, 54 + 4 * lane))) : 5;
        if (bits == 0 || bits >= 8)
            continue;
        const int maximum = (1 << bits) - 1;
        for (size_t at = lane; at < samples.size(); at += 4)
            samples[at] = quint8(((samples[at] >> (8 - bits)) * 255 + maximum / 2) / maximum);
    }
}

} // namespace

std::optional<LoadedImage> decodeBmp(QFile& file)
{
    // The high bytes of the header's length tell a bitmap from text that starts with these letters.
    const QByteArray header = file.peek(70);
    if (!header.startsWith("BM") || header.mid(15, 3) != QByteArray(3, 0))
        return std::nullopt;
    checkBmpLength(header, file.size());
    QImageReader reader(&file, "bmp");
    LoadedImage loaded = readThroughQt(reader);
    stretchBmpChannels(header, loaded.image);
    return loaded;
}

std::optional<LoadedImage> decodeWithQt(QFile& file)
{
    QImageReader reader(&file);
    reader.setDecideFormatFromContent(true);
    // Qt takes any file that starts with BM for a bitmap.
    if (!reader.canRead() || reader.format() == "bmp")
        return std::nullopt;
    return readThroughQt(reader);
}

} // namespace lw
