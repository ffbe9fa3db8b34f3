#include "app/files/video/video_clip.h"

#include "gpu/base/file_name.h"

#include <QFileInfo>

namespace lw {

bool looksLikeVideo(const QString& path)
{
    QFile file(asPath(path));
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    const QByteArray head = file.read(1024);
    const auto has = [&](int at, QByteArrayView bytes) { return head.mid(at).startsWith(bytes); };
    if (has(4, "ftyp")) {
        // HEIF, AVIF and Canon's RAW have the same boxes.
        const QByteArray brands = head.mid(8, std::max(quint8(head[3]) - 8, 4));
        return std::ranges::none_of(std::array{"mif1", "msf1", "heic", "heix", "avif", "avis", "crx "},
                                    [&](const char* brand) { return brands.contains(brand); });
    }
    // Any flat area of one grey looks like these.
    const auto hasTransportPackets = [&](int first, int length) {
        return std::ranges::all_of(std::array{0, 1, 2, 3},
                                   [&](int each) { return has(first + each * length, "G"); }) &&
               !has(0, "GIF8") && !hasRawSuffix(path);
    };
    return has(4, "moov") || has(4, "mdat") || has(4, "wide") || has(4, "free") ||
           has(0, "\x1A\x45\xDF\xA3") || (has(0, "RIFF") && has(8, "AVI ")) || has(0, "FLV\x01") ||
           has(0, "OggS") || has(0, "YUV4MPEG2") || has(0, "\x30\x26\xB2\x75") ||
           has(0, "\x06\x0E\x2B\x34") || has(0, {"\0\0\x01\xBA", 4}) || hasTransportPackets(0, 188) ||
           hasTransportPackets(4, 192);
}

QStringList readableVideoSuffixes()
{
    return QString("3gp avi flv m2ts m4v mkv mov mp4 mpeg mpg mts mxf ogv ts webm wmv y4m").split(' ');
}

} // namespace lw
