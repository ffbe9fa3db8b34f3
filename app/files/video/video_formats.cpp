#include "app/files/video/video_formats.h"

#include "app/files/video/video_clip.h"
#include "gpu/color/conversion.h"
#include "gpu/color/profiles.h"

#include <QFileInfo>

namespace lw {
namespace {

const std::vector<VideoContainer>& videoContainers()
{
    static const std::vector<VideoContainer> containers = {
        {"MP4", {"mp4", "m4v"}, "mp4", "mov", {"h264", "h265", "vp9"}, true},
        {"QuickTime", {"mov"}, "mov", "mov", {"h264", "h265", "prores"}, true},
        {"Matroska", {"mkv"}, "matroska", "matroska", {"h264", "h265", "vp9", "ffv1", "prores"}},
        {"WebM", {"webm"}, "webm", "matroska", {"vp9"}},
        {"PNG", {"apng", "png"}, "apng", "apng", {"apng"}}};
    return containers;
}

/// Sets the encoding that the frames get, and the numbers that name it.
void chooseVideoColors(StoredVideo& stored, const SourceVideo* source, bool isRgb)
{
    constexpr int linear = 8;
    ColorEncoding& encoding = stored.format.encoding;
    // Whole numbers would band the shadows of linear light.
    const bool needsCurve = encoding.isLinear() && (!isRgb || stored.format.depth != Depth::UInt16);
    const std::optional<Cicp> cicp = cicpOf(encoding.profile);
    if (needsCurve || isCounted(stored.format.depth))
        encoding = {};
    if (stored.codec == "apng")
        return;
    if (source && source->demuxer != "apng" && encoding == source->colors.encoding()) {
        stored.colors = source->colors;
    } else if (cicp && !encoding.profile.isEmpty()) {
        stored.colors = {cicp->primaries, cicp->transfer};
    } else if (encoding == ColorEncoding::linear()) {
        stored.colors = {VideoColors::bt709, linear};
    } else {
        if (!areAlike(encoding, {}))
            encoding = {};
        stored.colors = {VideoColors::bt709, isRgb ? Cicp().transfer : VideoColors::bt709};
    }
}

int videoBitsFor(const StoredVideo& stored, int sourceBits)
{
    const QString& codec = stored.codec;
    const bool isHdr = Cicp{stored.colors.primaries, stored.colors.transfer}.isHdr();
    if (codec == "prores")
        return 10;
    if (stored.format.depth == Depth::UInt8 || stored.format.hasAlpha)
        return 8;
    if (codec == "ffv1")
        return sourceBits > 8 ? sourceBits : 16;
    // Few players take H.264 of 10 bits.
    if (codec == "h264")
        return sourceBits > 8 || isHdr ? 10 : 8;
    return sourceBits > 10 ? 12 : 10;
}

void choosePlanes(StoredVideo& stored, const SourceVideo* source)
{
    const bool hasYuvSource = source && source->yuv.isUsed();
    const QSize size = stored.turn.of(stored.format.size);
    YuvFormat yuv;
    if (hasYuvSource) {
        yuv = stored.turn == source->turn ? source->yuv : source->turn.of(source->yuv);
        // An untagged one stays so, unless players would take it for another at its new size.
        const int matrix = source->colors.matrixFor(source->turn.of(source->format.size));
        stored.colors.matrix = source->colors.matrixFor(size) == matrix ? source->colors.matrix : matrix;
    } else {
        constexpr int bt2020 = 9;
        stored.colors.matrix = stored.colors.primaries == bt2020 ? bt2020 : VideoColors::bt709;
        yuv = withMatrix(yuv, stored.colors.matrix).value_or(yuv);
    }
    yuv.bits = videoBitsFor(stored, yuv.bits);
    if (yuv.chromaStep == QSize(1, 2))
        yuv.chromaStep = {1, 1};
    if (stored.codec == "prores") {
        yuv.chromaStep = {stored.format.hasAlpha ? 1 : yuv.chromaStep.width(), 1};
        yuv.isChromaLeft = true;
        yuv.isChromaTop = yuv.isFullRange = false;
    } else if (stored.format.hasAlpha) {
        yuv.chromaStep = {2, 2};
    }
    stored.yuv = yuv;
}

} // namespace

QStringList writableVideoSuffixes()
{
    QStringList suffixes;
    for (const VideoContainer& container : videoContainers()) {
        if (container.muxer != "apng")
            suffixes += container.suffixes;
    }
    return suffixes;
}

QStringList videoCodecs()
{
    return videoContainerFor(".mkv").codecs;
}

const VideoContainer& videoContainerFor(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix();
    for (const VideoContainer& container : videoContainers()) {
        if (container.suffixes.contains(suffix, Qt::CaseInsensitive))
            return container;
    }
    throw Error(Tr::tr("'%1' is not a format that can be written. Use one of %2")
                    .arg(suffix, writableVideoSuffixes().join(", ")));
}

QString videoCodecFor(const VideoContainer& container, const QString& wanted, const SourceVideo* source)
{
    if (wanted.isEmpty() || container.muxer == "apng")
        return source && container.codecs.contains(source->codec) ? source->codec : container.codecs.front();
    if (!container.codecs.contains(wanted)) {
        throw Error(Tr::tr("%1 cannot hold the codec '%2'. Use one of %3, or a name that ends in .mkv")
                        .arg(container.name, wanted, container.codecs.join(", ")));
    }
    return wanted;
}

QString usualSuffixOf(const QString& codec)
{
    // A container that takes few codecs was made for those, and so more players know the pair.
    const auto breadth = [&](const VideoContainer& each) {
        return each.codecs.contains(codec) ? int(each.codecs.size()) : INT_MAX;
    };
    return std::ranges::min_element(videoContainers(), {}, breadth)->suffixes.front();
}

StoredVideo storedVideoFor(const VideoContainer& container, const QString& codec, const ImageFormat& first,
                           const SourceVideo* source)
{
    const bool isRgb =
        codec == "apng" || (codec == "ffv1" && (!source || !source->isPlainYuv || first.hasAlpha));
    // Only Matroska has a place for VP9's.
    const bool holdsAlpha = isRgb || codec == "prores" || (codec == "vp9" && container.demuxer == "matroska");
    StoredVideo stored = {codec, first};
    chooseVideoColors(stored, source, isRgb);
    stored.format = {first.size, bytesPerSample(first.depth) == 1 ? Depth::UInt8 : Depth::UInt16,
                     first.hasAlpha && holdsAlpha, isRgb && first.channels == 1, stored.format.encoding};
    if (isRgb) {
        stored.colors.matrix = stored.format.isGray ? VideoColors::unspecified : VideoColors::rgb;
        return stored;
    }
    if (source && container.holdsTurn)
        stored.turn = source->turn;
    choosePlanes(stored, source);
    if (stored.yuv.bits == 8)
        stored.format.depth = Depth::UInt8;
    return stored;
}

void checkVideoSize(const StoredVideo& stored)
{
    const QSize size = stored.format.size;
    const QSize step = stored.turn.of(stored.yuv.chromaStep);
    if ((stored.codec == "h264" || stored.codec == "h265") &&
        (size.width() % step.width() != 0 || size.height() % step.height() != 0)) {
        throw Error(Tr::tr("it has %1 x %2 pixels, but %3 with subsampled chroma needs even sides. Crop or "
                           "resize it, or use VP9 or FFV1")
                        .arg(size.width())
                        .arg(size.height())
                        .arg(codecTitle(stored.codec)));
    }
}

bool keepsColors(const StoredVideo& stored, const ImageFormat& format)
{
    return isCounted(format.depth) || format.encoding == stored.format.encoding;
}

QString codecTitle(const QString& codec)
{
    static const QMap<QString, QString> titles = {
        {"h264", "H.264"}, {"h265", "H.265"}, {"prores", "ProRes"}, {"apng", "PNG"}};
    return titles.value(codec, codec.toUpper());
}

} // namespace lw
