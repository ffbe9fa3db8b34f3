#include "app/files/read/decoders.h"

#include "app/files/read/previews.h"

#include <QRegularExpression>
#include <QtEndian>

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

void checkBandCount(qint64 bands)
{
    // With room for a filter to add colours and alpha, TIFF holds no more.
    constexpr int mostBands = 65'000;
    if (bands > mostBands)
        throw unsupportedVariant(Tr::tr("%1 bands").arg(bands));
}

bool isLargeImage(QSize size, int bands)
{
    return double(size.width()) * size.height() * std::max(bands / 4.0, 1.0) > 32e6;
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

Error endsWithinFrame(int index)
{
    return damagedFile(Tr::tr("it ends within frame %1").arg(index));
}

Error unsupportedVariant(const QString& detail)
{
    return Error(Tr::tr("this variant of the format is unsupported (%1)").arg(detail));
}

Error failureSaying(const QString& complaint)
{
    static const QRegularExpression lack(
        "unsupported|not (currently |yet "
        ")?(supported|configured|implemented|authorized|allowed)|unimplemented|"
        "sorry|can ?not handle|no (codec|decode delegate)|exceeds limit|resources exhausted|unrecognized|"
        "Bogus JPEG colorspace",
        QRegularExpression::CaseInsensitiveOption);
    return complaint.contains(lack) ? unsupportedVariant(complaint) : damagedFile(complaint);
}

void keepUnknownBlock(Picture& picture, const FileBlock& block, const QString& title)
{
    constexpr qsizetype longestWithoutPicture = 512;
    if (block.content.size() <= longestWithoutPicture)
        picture.metadata.blocks.push_back(block);
    else
        picture.metadata.unkeptMetadata << Tr::tr("an unknown block, %1").arg(title);
}

void noteTrailer(Picture& picture, QByteArrayView trailer)
{
    if (!std::ranges::all_of(trailer,
                             [](char byte) { return QByteArrayView("\0\xff\r\n ", 5).contains(byte); }))
        picture.metadata.unkeptPixels << Tr::tr("%n byte(s) after its picture", "", int(trailer.size()));
}

void readPhotoshopResources(Picture& picture, const QByteArray& resources)
{
    constexpr quint16 iptc = 0x0404;
    // The resolution, two thumbnails, and copies or digests of the profile, EXIF, XMP and IPTC.
    constexpr quint16 outdated[] = {0x03ed, 0x0409, 0x040c, 0x040f, 0x0422, 0x0423, 0x0424, 0x0425};
    const auto even = [](qint64 length) { return length + length % 2; };
    QByteArray kept;
    qint64 at = 0;
    // Other programs of Adobe's sign theirs differently, and number them in their own way.
    const QByteArrayList signatures = {"8BIM", "PHUT", "DCSR", "AgHg", "MeSa"};
    while (at + 12 <= resources.size() && signatures.contains(resources.mid(at, 4))) {
        const quint16 id =
            resources.mid(at, 4) == "8BIM" ? qFromBigEndian<quint16>(resources.data() + at + 4) : 0;
        const qint64 content = at + 6 + even(1 + quint8(resources[at + 6])) + 4;
        const qint64 length =
            qFromBigEndian<quint32>(resources.mid(content - 4, 4).leftJustified(4, 0).data());
        if (content + length > resources.size())
            return picture.noteDamagedMetadata("IPTC");
        const QByteArray whole = resources.mid(at, content + length - at) + QByteArray(length % 2, 0);
        if (id == iptc && picture.tags.iptc.empty() && !picture.tags.readIptc(resources.mid(content, length)))
            picture.noteDamagedMetadata("IPTC");
        else if (id != iptc && std::ranges::count(outdated, id) == 0 && !holdsPicture(whole))
            kept += whole;
        at += whole.size();
    }
    if (const QByteArray rest = resources.mid(at); rest.count('\0') != rest.size())
        picture.noteDamagedMetadata("IPTC");
    if (!kept.isEmpty())
        picture.metadata.blocks.push_back({"8BIM", kept});
}

} // namespace lw
