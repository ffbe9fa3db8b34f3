#include "app/files/read/decoders.h"
#include "gpu/color/profiles.h"
#include "gpu/device/jpeg_codec.h"

#include <QMap>
#include <QtEndian>

namespace lw {
namespace {

struct JpegLayout {
    /// Those that hold metadata, each named by its marker.
    std::vector<FileBlock> segments;
    bool isArithmetic = false;
    /// 0 where the picture has no end.
    qsizetype end = 0;
};

JpegLayout layoutOf(QByteArrayView file)
{
    JpegLayout layout;
    for (qsizetype at = 2; (at = file.indexOf('\xff', at)) >= 0 && at + 2 <= file.size();) {
        const auto marker = quint8(file[at + 1]);
        if (marker == 0xd9) {
            layout.end = at + 2;
            break;
        }
        // Padding, compressed data and restarts have no length.
        if (marker == 0xff || marker < 0xc0 || (marker >= 0xd0 && marker <= 0xd8) || at + 4 > file.size()) {
            ++at;
            continue;
        }
        const qsizetype length =
            std::clamp<qsizetype>(qFromBigEndian<quint16>(file.data() + at + 2), 2, file.size() - at - 2);
        layout.isArithmetic |= marker == 0xc9 || marker == 0xca;
        if (marker >= 0xe0)
            layout.segments.push_back(
                {QByteArray(1, char(marker)), file.sliced(at + 4, length - 2).toByteArray()});
        at += 2 + length;
    }
    return layout;
}

/// Counts the pictures that the index of a multi-picture file lists, and gives the bytes of the further ones.
qsizetype readPictureIndex(Picture& picture, const QByteArray& index)
{
    Tags tags;
    tags.readExif(index);
    const auto list = std::ranges::find(tags.exif, 0xb002, &Exiv2::Exifdatum::tag);
    const QByteArray entries = list == tags.exif.end() ? QByteArray() : bytesOf(*list);
    qsizetype bytes = 0;
    for (qsizetype at = 16; at + 16 <= entries.size(); at += 16) {
        const auto field = [&](int offset) {
            return Exiv2::getULong(exivBytes(entries) + at + offset, tags.byteOrder);
        };
        const bool isPreview = (field(0) >> 16 & 0xff) == 1;
        picture.pages += isPreview ? 0 : 1;
        bytes += field(4);
    }
    return bytes;
}

void readSegments(Picture& picture, const JpegLayout& layout, QByteArrayView trailer)
{
    constexpr QByteArrayView xmpName = "http://ns.adobe.com/xap/1.0/";
    constexpr QByteArrayView moreXmpName = "http://ns.adobe.com/xmp/extension/";
    constexpr QByteArrayView photoshopName = "Photoshop 3.0";
    // These are read elsewhere, or are previews. APP14 tells how the pixels are stored.
    const QByteArrayList passedOver = {"JFIF", "JFXX", "ICC_PROFILE", "FPXR"};
    QByteArray resources;
    QMap<QByteArray, QByteArray> moreXmp;
    qsizetype furtherPictures = 0;
    for (const FileBlock& segment : layout.segments) {
        const QByteArray& content = segment.content;
        const bool isFirstKind = segment.name == "\xe1";
        if (segment.name == "\xfe") {
            picture.metadata.blocks.push_back(segment);
        } else if (isFirstKind && content.startsWith("Exif") && picture.tags.exif.empty()) {
            picture.readTagsOfBlocks(content, {});
        } else if (isFirstKind && content.startsWith(xmpName) && picture.tags.xmp.empty()) {
            picture.readTagsOfBlocks({}, content.mid(xmpName.size() + 1));
        } else if (isFirstKind && content.startsWith(moreXmpName)) {
            // After its name come a digest, the whole's length, and this piece's offset.
            const qsizetype start = moreXmpName.size() + 1 + 32 + 8;
            moreXmp[content.mid(start - 4, 4)] = content.mid(start);
        } else if (content.startsWith("FPXR") && content.contains(QByteArray("A\0u\0d\0i\0o", 9))) {
            picture.noteSoundOrDepthMap();
        } else if (isFirstKind) {
            picture.metadata.unkeptMetadata << Tr::tr("an unknown block, %1").arg("APP1");
        } else if (content.startsWith(photoshopName)) {
            resources += content.mid(photoshopName.size() + 1);
        } else if (content.startsWith("MPF")) {
            furtherPictures += readPictureIndex(picture, content.mid(4));
        } else if (std::ranges::none_of(passedOver,
                                        [&](const QByteArray& name) { return content.startsWith(name); }) &&
                   segment.name != "\xee") {
            keepUnknownBlock(picture, segment, "APP" + QString::number(segment.name[0] & 15));
        }
    }
    readPhotoshopResources(picture, resources);
    Tags more;
    if (!more.readXmp(moreXmp.values().join()))
        picture.noteDamagedMetadata("XMP");
    for (const Exiv2::Xmpdatum& tag : more.xmp)
        picture.tags.xmp.add(tag);
    // Editors leave the index of pictures that they have dropped.
    if (const qsizetype next = trailer.indexOf("\xff\xd8\xff"); next < 0)
        picture.pages = 1;
    else if (furtherPictures > 0)
        trailer = trailer.sliced(std::min(next + furtherPictures, trailer.size()));
    noteTrailer(picture, trailer);
}

Picture openJpeg(const InputFile& input)
{
    Picture picture = openWithVips(input);
    const QByteArrayView file(input.file.map(0, input.file.size()), input.file.size());
    if (file.isNull())
        throw Error(input.file.errorString());
    const JpegLayout layout = layoutOf(file);
    // Huffman coding takes at least a bit for each block of 64 pixels.
    const qint64 leastBytes = qint64(picture.pixels.width()) * picture.pixels.height() / 64 / 8;
    if (isLargeImage({picture.pixels.width(), picture.pixels.height()}) &&
        layout.end <= (layout.isArithmetic ? 0 : leastBytes))
        throw endsBeforeLastPixel();
    if (const QSize size(picture.pixels.width(), picture.pixels.height());
        input.wantsPlainJpeg && suitsJpegCodec(size))
        picture.jpeg = plainJpegIn(file.first(layout.end), size);
    picture.metadata.format = "JPEG";
    readSegments(picture, layout, layout.end > 0 ? file.sliced(layout.end) : QByteArrayView());
    // That is how cameras say Adobe RGB.
    if (picture.profile.isEmpty() && picture.tags.text("Exif.Iop.InteroperabilityIndex") == "R03" &&
        picture.tags.number("Exif.Photo.ColorSpace") != 1)
        picture.encoding = encodingOf({.green = {0.21, 0.71}}, ToneCurve::ofGamma(563 / 256.0));
    return picture;
}

} // namespace

const Decoder jpegDecoder = {[](const InputFile& input) { return input.vipsLoader.contains("LoadJpeg"); },
                             openJpeg, true};

} // namespace lw
