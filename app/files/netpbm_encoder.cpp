#include "app/files/encoders.h"

#include <QtEndian>

namespace lw {
namespace {

void writeNetpbmHeader(const Encoding& encoding, const char* magic, const char* lastLine)
{
    const QSize size = encoding.rows.packed.size;
    encoding.write(
        QString::asprintf("%s\n%d %d\n%s", magic, size.width(), size.height(), lastLine).toLatin1());
}

} // namespace

void encodeNetpbm(const Encoding& encoding)
{
    const ImageFormat& format = encoding.rows.packed;
    const bool isFloat = format.depth == Depth::Float32;
    if (isFloat)
        writeNetpbmHeader(encoding, format.isGray ? "Pf" : "PF", "-1.0\n");
    else
        writeNetpbmHeader(encoding, format.isGray ? "P5" : "P6",
                          format.depth == Depth::UInt8 ? "255\n" : "65535\n");

    QByteArray row(qsizetype(encoding.rows.rowBytes()), 0);
    for (int y = 0; y < format.size.height(); ++y) {
        encoding.progress.reachRow(y, format.size.height());
        encoding.rows.packRow(isFloat ? format.size.height() - 1 - y : y, row.data());
        if (isFloat)
            qToLittleEndian<quint32>(row.data(), row.size() / 4, row.data());
        else if (format.depth == Depth::UInt16)
            qToBigEndian<quint16>(row.data(), row.size() / 2, row.data());
        encoding.write(row);
    }
}

void encodePbm(const Encoding& encoding)
{
    writeNetpbmHeader(encoding, "P4", "");
    const QSize size = encoding.rows.packed.size;
    QByteArray grays(size.width(), 0);
    for (int y = 0; y < size.height(); ++y) {
        encoding.progress.reachRow(y, size.height());
        encoding.rows.packRow(y, grays.data());
        QByteArray bits((size.width() + 7) / 8, 0);
        for (int x = 0; x < size.width(); ++x) {
            if (quint8(grays[x]) < 128)
                bits[x / 8] = char(bits[x / 8] | 0x80 >> x % 8);
        }
        encoding.write(bits);
    }
}

} // namespace lw
