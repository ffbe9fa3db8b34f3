#include "app/files/video/ffmpeg/source_video.h"

#include "app/files/video/ffmpeg/animated_png.h"
#include "gpu/color/profiles.h"

namespace lw {
namespace {

const AVPixFmtDescriptor& layoutOf(const AVFrame& frame)
{
    return *av_pix_fmt_desc_get(AVPixelFormat(frame.format));
}

bool hasAlpha(const AVFrame& frame)
{
    if (frame.format != AV_PIX_FMT_PAL8)
        return (layoutOf(frame).flags & AV_PIX_FMT_FLAG_ALPHA) != 0;
    return std::ranges::any_of(std::span(reinterpret_cast<const quint32*>(frame.data[1]), AVPALETTE_COUNT),
                               [](quint32 color) { return color >> 24 != 0xFF; });
}

/// The nearest to its display matrix, which takes (x, y) to (ax + cy, bx + dy).
Turn turnOf(const AVStream& stream)
{
    const QByteArray bytes = av::sideDataOf(stream, AV_PKT_DATA_DISPLAYMATRIX);
    std::array<qint32, 9> matrix = {};
    if (size_t(bytes.size()) < sizeof matrix)
        return {};
    std::memcpy(matrix.data(), bytes.data(), sizeof matrix);
    const auto [a, b, c, d] = std::array<qint64, 4>{matrix[0], matrix[1], matrix[3], matrix[4]};
    return std::abs(b) > std::abs(a) ? Turn{true, c < 0, b < 0} : Turn{false, a < 0, d < 0};
}

ColorEncoding encodingOf(const AVFrame& frame, const VideoColors& colors)
{
    const AVFrameSideData* profile = av_frame_get_side_data(&frame, AV_FRAME_DATA_ICC_PROFILE);
    const std::optional<ColorEncoding> profiled =
        profile ? lw::encodingOf(
                      QByteArray(reinterpret_cast<const char*>(profile->data), qsizetype(profile->size)))
                : std::nullopt;
    return profiled ? *profiled : colors.encoding();
}

} // namespace

VideoColors colorsOf(const AVFrame& frame, const AVCodecParameters& stream)
{
    const auto either = [](int own, int containers) {
        constexpr int reserved = 3;
        const int stated = own == VideoColors::unspecified || own == 0 ? containers : own;
        return stated == 0 || stated == reserved ? VideoColors::unspecified : stated;
    };
    return {either(frame.color_primaries, stream.color_primaries), either(frame.color_trc, stream.color_trc),
            either(frame.colorspace, stream.color_space)};
}

YuvFormat yuvOf(const AVFrame& frame, const AVCodecParameters& stream)
{
    const AVPixFmtDescriptor& layout = layoutOf(frame);
    if (layout.nb_components < 3 || (layout.flags & AV_PIX_FMT_FLAG_RGB) != 0)
        return {};
    const AVChromaLocation siting =
        stream.chroma_location != AVCHROMA_LOC_UNSPECIFIED ? stream.chroma_location : frame.chroma_location;
    const int matrix = colorsOf(frame, stream).matrixFor({frame.width, frame.height});
    const std::optional<YuvFormat> yuv = withMatrix(
        {.bits = layout.comp[0].depth,
         .chromaStep = {layout.log2_chroma_w > 0 ? 2 : 1, layout.log2_chroma_h > 0 ? 2 : 1},
         .isChromaLeft = !QList{AVCHROMA_LOC_CENTER, AVCHROMA_LOC_TOP, AVCHROMA_LOC_BOTTOM}.contains(siting),
         .isChromaTop = siting == AVCHROMA_LOC_TOPLEFT || siting == AVCHROMA_LOC_TOP,
         .isFullRange = frame.color_range == AVCOL_RANGE_JPEG || stream.color_range == AVCOL_RANGE_JPEG ||
                        QByteArray(layout.name).startsWith("yuvj")},
        matrix);
    if (!yuv)
        throw Error(
            Tr::tr("its colour matrix (%1) is not supported").arg(av_color_space_name(AVColorSpace(matrix))));
    return *yuv;
}

bool isPlainYuv(const AVFrame& frame)
{
    const AVPixFmtDescriptor& layout = layoutOf(frame);
    return layout.flags == AV_PIX_FMT_FLAG_PLANAR && layout.nb_components == 3 && layout.comp[2].plane == 2 &&
           layout.comp[0].shift == 0 && layout.log2_chroma_w <= 1 && layout.log2_chroma_h <= 1;
}

ImageFormat pixelsOf(const AVFrame& frame, Turn turn)
{
    const AVPixFmtDescriptor& layout = layoutOf(frame);
    ImageFormat format = {turn.of(QSize(frame.width, frame.height)),
                          layout.comp[0].depth > 8 ? Depth::UInt16 : Depth::UInt8, hasAlpha(frame),
                          layout.nb_components < 3 && frame.format != AV_PIX_FMT_PAL8};
    format.channels = format.isGray && !format.hasAlpha ? 1 : 4;
    return format;
}

SourceVideo describeVideo(const Demuxer& demuxer, const AVFrame& first)
{
    const AVStream& stream = demuxer.video();
    const AVCodecParameters& video = *stream.codecpar;
    SourceVideo source = {.demuxer = demuxer.name(),
                          .codec =
                              video.codec_id == AV_CODEC_ID_HEVC ? "h265" : avcodec_get_name(video.codec_id),
                          .tick = {stream.time_base.num, stream.time_base.den},
                          .turn = turnOf(stream),
                          .yuv = yuvOf(first, video),
                          .isPlainYuv = isPlainYuv(first),
                          .colors = colorsOf(first, video)};
    source.format = pixelsOf(first, source.turn);
    source.format.encoding = encodingOf(first, source.colors);

    if (video.field_order > AV_FIELD_PROGRESSIVE)
        source.unkept << Tr::tr("its interlacing");
    if (av_frame_get_side_data(&first, AV_FRAME_DATA_A53_CC))
        source.unkept << Tr::tr("its closed captions");
    if (!av::sideDataOf(stream, AV_PKT_DATA_DOVI_CONF).isEmpty() ||
        av_frame_get_side_data(&first, AV_FRAME_DATA_DYNAMIC_HDR_PLUS))
        source.unkept << Tr::tr("its dynamic HDR metadata");
    if (source.demuxer == "apng" && hasStandInPicture(video))
        source.unkept << Tr::tr("its cover picture");
    if (source.demuxer == "apng" && hasFurtherChunks(video))
        source.unkeptMetadata << Tr::tr("its metadata");
    return source;
}

} // namespace lw
