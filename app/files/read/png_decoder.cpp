#include "app/files/read/decoders.h"
#include "app/files/read/previews.h"
#include "gpu/color/profiles.h"

#include <QRegularExpression>
#include <QtEndian>

namespace lw {
namespace {

/// libvips passes over most of a PNG's chunks.
class PngChunks {
public:
    explicit PngChunks(QFile& file)
    {
        constexpr qint64 longestRead = 64 << 20;
        for (qint64 at = 8; !hasEnd_ && file.seek(at);) {
            const QByteArray head = file.read(8);
            if (head.size() < 8)
                break;
            const qint64 length = qFromBigEndian<quint32>(head.data());
            const QByteArray name = head.mid(4);
            hasEnd_ = name == "IEND";
            if (name == "IDAT" && compressedBytes_ == 0)
                startsWithFrame = !(*this)["fcTL"].isEmpty();
            if (name == "IDAT")
                compressedBytes_ += length;
            else if (name != "fdAT" && !hasEnd_)
                all.push_back({name, file.read(std::min(length, longestRead))});
            at += length + 12;
            if (hasEnd_ && file.seek(at))
                trailer = file.read(longestRead);
        }
    }

    QByteArray operator[](const QByteArray& name) const
    {
        const auto chunk = std::ranges::find(all, name, &FileBlock::name);
        return chunk == all.end() ? QByteArray() : chunk->content;
    }

    /// One of a chunk's 32-bit numbers; 0 where it is absent.
    double number(const QByteArray& name, int index) const
    {
        return qFromBigEndian<quint32>((*this)[name].mid(4 * index, 4).leftJustified(4, 0).data());
    }

    /// Whether the pixel data is complete, and long enough for the size in the header.
    bool canHoldItsPixels() const
    {
        constexpr double bestDeflateRatio = 1032;
        constexpr int channelsOfType[] = {1, 0, 3, 1, 2, 0, 4, 0};
        const QByteArray header = (*this)["IHDR"].leftJustified(10, 0);
        const double bits =
            number("IHDR", 0) * number("IHDR", 1) * quint8(header[8]) * channelsOfType[header[9] & 7];
        return hasEnd_ && double(compressedBytes_) * bestDeflateRatio >= bits / 8;
    }

    bool isAnimated() const { return number("acTL", 0) > 1; }

    std::vector<FileBlock> all;
    QByteArray trailer;
    /// An animation may come after a still picture that is no part of it.
    bool startsWithFrame = false;

private:
    qint64 compressedBytes_ = 0;
    bool hasEnd_ = false;
};

/// In the order of precedence that PNG gives them.
void readColorChunks(Picture& picture, const PngChunks& chunks)
{
    if (const QByteArray cicp = chunks["cICP"]; cicp.size() == 4) {
        picture.encoding = encodingOf(Cicp{quint8(cicp[0]), quint8(cicp[1])});
        const int scale = picture.pixels.format() == VIPS_FORMAT_UCHAR ? 1 : 256;
        if (cicp[3] == 0)
            picture.range = {16 * scale, 235 * scale};
    } else if (picture.profile.isEmpty() && chunks["sRGB"].isEmpty()) {
        const auto point = [&](int index) {
            return QPointF(chunks.number("cHRM", 2 * index), chunks.number("cHRM", 2 * index + 1)) / 1e5;
        };
        const bool hasPrimaries = chunks["cHRM"].size() == 32 && picture.pixels.bands() >= 3;
        const Primaries primaries =
            hasPrimaries ? Primaries{point(1), point(2), point(3), point(0)} : Primaries();
        const double gamma = 1e5 / chunks.number("gAMA", 0);
        // Programs write 2.2 for sRGB.
        const bool isSrgb =
            !(gamma > 0.1 && gamma < 10) || (std::abs(gamma - 2.2) < 0.03 && primaries.areSrgb());
        picture.encoding = encodingOf(primaries, isSrgb ? ToneCurve() : ToneCurve::ofGamma(gamma));
    }
}

/// Empty where it is damaged.
QByteArray inflated(const QByteArray& stream)
{
    // Qt takes the first four bytes for a guess at the length.
    return qUncompress(QByteArray::fromHex("00010000") + stream);
}

QByteArray textOf(const FileBlock& chunk)
{
    QByteArray rest = chunk.content.mid(chunk.content.indexOf('\0') + 1);
    if (chunk.name != "iTXt")
        return chunk.name == "zTXt" ? inflated(rest.mid(1)) : rest;
    // A flag and a method, then a language and a translated keyword.
    const QByteArray text = rest.mid(rest.indexOf('\0', rest.indexOf('\0', 2) + 1) + 1);
    return rest.startsWith('\1') ? inflated(text) : text;
}

void readTextChunk(Picture& picture, const FileBlock& chunk)
{
    // Previews, and ImageMagick's copies of what saving changes.
    static const QRegularExpression passedOver(
        "^exif:(thumbnail|makernote|orientation|pixel)|^raw profile type ic[cm]");
    const QByteArray keyword = QByteArray(chunk.content.data()).toLower();
    const QByteArray kind = keyword.startsWith("raw profile type ") ? keyword.mid(17) : QByteArray();
    // ImageMagick's way: an empty line, a name, a length, and lines of hexadecimal digits.
    const QByteArray raw =
        kind.isEmpty() ? kind : QByteArray::fromHex(textOf(chunk).split('\n').mid(3).join());
    if (keyword == "xml:com.adobe.xmp" || kind == "xmp" || (kind == "app1" && raw.startsWith("http")))
        picture.readTagsOfBlocks({}, kind.isEmpty() ? textOf(chunk) : raw.mid(raw.indexOf('<')));
    else if (kind == "exif" || kind == "app1")
        picture.readTagsOfBlocks(picture.tags.exif.empty() ? raw : QByteArray(), {});
    else if (raw.startsWith("8BIM"))
        readPhotoshopResources(picture, raw);
    else if (kind == "iptc" && !picture.tags.readIptc(raw))
        picture.noteDamagedMetadata("IPTC");
    else if (kind != "iptc" && !QString::fromLatin1(keyword).contains(passedOver) &&
             !holdsPicture(textOf(chunk)) && !holdsPicture(raw))
        picture.metadata.blocks.push_back(chunk);
}

void readOtherChunks(Picture& picture, const PngChunks& chunks)
{
    // These are read elsewhere, or tell of pixels that are gone once filtered.
    const QByteArrayList passedOver = {"IHDR", "PLTE", "tRNS", "iCCP", "cICP", "pHYs", "eXIf",
                                       "acTL", "fcTL", "sBIT", "hIST", "sPLT", "iDOT"};
    const QByteArrayList colors = {"sRGB", "gAMA", "cHRM"};
    const bool isPlainSrgb =
        picture.profile.isEmpty() && picture.encoding.value_or(ColorEncoding()) == ColorEncoding();
    for (const FileBlock& chunk : chunks.all) {
        if (chunk.name == "tEXt" || chunk.name == "zTXt" || chunk.name == "iTXt") {
            readTextChunk(picture, chunk);
        } else if (chunk.name == "bKGD") {
            // Its form follows the header's depth and kind of colour, which the encoder compares with its
            // own.
            picture.metadata.blocks.push_back({chunk.name, chunks["IHDR"].mid(8, 2) + chunk.content});
        } else if (!passedOver.contains(chunk.name) && (isPlainSrgb || !colors.contains(chunk.name))) {
            keepUnknownBlock(picture, chunk, QString::fromLatin1(chunk.name));
        }
    }
    noteTrailer(picture, chunks.trailer);
}

Picture openPng(const InputFile& input)
{
    const PngChunks chunks(input.file);
    // libpng gives no reason for refusing a size.
    if (!chunks["IHDR"].isEmpty() &&
        isLargeImage(checkedImageSize(qint64(chunks.number("IHDR", 0)), qint64(chunks.number("IHDR", 1)))) &&
        !chunks.canHoldItsPixels())
        throw endsBeforeLastPixel();
    Picture picture = openWithVips(input);
    picture.metadata.format = "PNG";
    picture.pages = int(std::clamp(chunks.number("acTL", 0) + (chunks.startsWithFrame ? 0 : 1), 1.0, 1e9));
    picture.pagesAreFrames = chunks.isAnimated();
    picture.metadata.placement = {.resolution = {chunks.number("pHYs", 0), chunks.number("pHYs", 1)},
                                  .unitInMillimetres = chunks["pHYs"].endsWith('\1') ? 1000.0 : 0.0};
    picture.readTagsOfBlocks(chunks["eXIf"], {});
    // libpng drops a profile that it finds any fault with.
    if (const QByteArray profile = chunks["iCCP"]; !profile.isEmpty() && picture.profile.isEmpty())
        picture.profile = inflated(profile.mid(profile.indexOf('\0') + 2)).leftJustified(1);
    readColorChunks(picture, chunks);
    readOtherChunks(picture, chunks);
    return picture;
}

} // namespace

bool isAnimatedPng(const InputFile& input)
{
    return PngChunks(input.file).isAnimated();
}

const Decoder pngDecoder = {[](const InputFile& input) { return input.start.startsWith("\x89PNG"); }, openPng,
                            true};

} // namespace lw
