#include "app/files/file_structure.h"

#include "app/files/decoders.h"

#include <QtEndian>

namespace lw {
namespace {

/// From the content of an IHDR chunk.
double pngPixelBytes(const QByteArray& header)
{
    constexpr int channelsOfType[] = {1, 0, 3, 1, 2, 0, 4, 0};
    if (header.size() < 10)
        return 0;
    return double(qFromBigEndian<quint32>(header.data())) * qFromBigEndian<quint32>(header.data() + 4) *
           quint8(header[8]) * channelsOfType[header[9] & 7] / 8;
}

bool reachesJpegEnd(QFile& file)
{
    const QByteArray endMarker = "\xff\xd9";
    for (QByteArray piece; !file.atEnd();) {
        const QByteArray next = file.read(1 << 20);
        if (next.isEmpty())
            break;
        piece = piece.right(1) + next;
        if (piece.contains(endMarker))
            return true;
    }
    return false;
}

} // namespace

PngChunks readPngChunks(QFile& file)
{
    constexpr double bestDeflateRatio = 1032;
    constexpr qint64 longestExif = 16 << 20;
    PngChunks chunks;
    double needed = 0;
    qint64 compressed = 0;
    for (qint64 at = 8; file.seek(at);) {
        const QByteArray head = file.read(8);
        if (head.size() < 8)
            break;
        const qint64 length = qFromBigEndian<quint32>(head.data());
        const QByteArray name = head.mid(4);
        if (name != "IEND")
            chunks.repeatedExifAt = name == "eXIf" && !chunks.exif.isEmpty() ? at : 0;
        if (name == "IHDR") {
            needed = pngPixelBytes(file.read(10));
        } else if (name == "IDAT") {
            compressed += length;
        } else if (name == "eXIf" && length <= longestExif) {
            chunks.exif = file.read(length);
        } else if (name == "acTL") {
            chunks.frames = qFromBigEndian<qint32>(file.read(4).leftJustified(4, 0).data());
        } else if (name == "IEND") {
            chunks.canHoldItsPixels = double(compressed) * bestDeflateRatio >= needed;
            break;
        }
        at += length + 12;
    }
    return chunks;
}

void checkPngSize(QFile& file)
{
    file.seek(12);
    if (const QByteArray header = file.read(12); header.size() == 12 && header.startsWith("IHDR"))
        checkedImageSize(qFromBigEndian<quint32>(header.data() + 4),
                         qFromBigEndian<quint32>(header.data() + 8));
}

bool jpegCanHold(QFile& file, QSize size)
{
    bool isArithmetic = false;
    for (qint64 at = 2; file.seek(at);) {
        const QByteArray head = file.read(4);
        if (head.size() < 4)
            return false;
        const auto marker = quint8(head[1]);
        // Padding, or stray bytes.
        if (quint8(head[0]) != 0xff || marker == 0xff || marker == 0) {
            ++at;
            continue;
        }
        if (marker == 0xda)
            break;
        isArithmetic |= marker == 0xc9 || marker == 0xca;
        at += 2 + qFromBigEndian<quint16>(head.data() + 2);
    }
    // Huffman coding takes at least a bit for each block of 64 pixels.
    const qint64 leastBytes = isArithmetic ? 0 : qint64(size.width()) * size.height() / 64 / 8;
    return file.bytesAvailable() >= leastBytes && reachesJpegEnd(file);
}

bool endsInsideGifBlock(QFile& file)
{
    const auto nextByte = [&] {
        char byte = 0;
        return file.getChar(&byte) ? int(quint8(byte)) : -1;
    };
    const auto paletteBytes = [](int flags) { return flags & 0x80 ? 6 << (flags & 7) : 0; };
    file.seek(10);
    file.skip(2 + paletteBytes(nextByte()));
    for (int kind = nextByte(); kind == '!' || kind == ','; kind = nextByte()) {
        if (kind == ',') {
            file.skip(8);
            file.skip(paletteBytes(nextByte()));
        }
        file.skip(1);
        for (int length = nextByte(); length != 0; length = nextByte()) {
            if (length < 0)
                return true;
            file.skip(length);
        }
    }
    return false;
}

} // namespace lw
