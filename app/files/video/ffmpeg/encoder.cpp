#include "app/files/video/ffmpeg/encoder.h"

namespace lw {
namespace {

const AVCodec* encoderFor(const QString& codec)
{
    static const QMap<QString, QByteArray> names = {{"h264", "libx264"},     {"h265", "libx265"},
                                                    {"vp9", "libvpx-vp9"},   {"ffv1", "ffv1"},
                                                    {"prores", "prores_ks"}, {"apng", "apng"}};
    return avcodec_find_encoder_by_name(names.value(codec).constData());
}

/// Of the rows that a RowPacker gives.
AVPixelFormat packedFormatOf(const ImageFormat& format)
{
    const bool isDeep = format.depth == Depth::UInt16;
    return format.isGray     ? (isDeep ? AV_PIX_FMT_GRAY16 : AV_PIX_FMT_GRAY8)
           : format.hasAlpha ? (isDeep ? AV_PIX_FMT_RGBA64 : AV_PIX_FMT_RGBA)
                             : (isDeep ? AV_PIX_FMT_RGB48 : AV_PIX_FMT_RGB24);
}

AVPixelFormat pixelFormatOf(const StoredVideo& stored)
{
    const ImageFormat& format = stored.format;
    const bool isDeep = format.depth == Depth::UInt16;
    if (stored.yuv.isUsed()) {
        const QSize step = stored.yuv.chromaStep;
        const char* sampling = step.width() == 2 ? (step.height() == 2 ? "420p" : "422p")
                                                 : (step.height() == 2 ? "440p" : "444p");
        const QByteArray bits = stored.yuv.bits > 8 ? QByteArray::number(stored.yuv.bits) : "";
        return av_get_pix_fmt((QByteArray(format.hasAlpha ? "yuva" : "yuv") + sampling + bits).constData());
    }
    if (stored.codec == "apng" && isDeep)
        return av_pix_fmt_swap_endianness(packedFormatOf(format));
    if (stored.codec == "apng" || format.isGray)
        return packedFormatOf(format);
    return format.hasAlpha ? (isDeep ? AV_PIX_FMT_GBRAP16 : AV_PIX_FMT_RGB32)
                           : (isDeep ? AV_PIX_FMT_GBRP16 : AV_PIX_FMT_0RGB32);
}

/// From 0 for Proxy to 3 for HQ, and then 4444 and 4444 XQ.
int proResProfile(const StartOutput& output, int sourceProfile)
{
    const bool isFull = output.stored.yuv.chromaStep.width() == 1;
    if (!output.quality && sourceProfile >= 0 && (sourceProfile > 3) == isFull)
        return sourceProfile;
    return isFull ? 4 : std::min(output.quality.value_or(100) / 25, 3);
}

void tune(AVCodecContext& context, const StartOutput& output, int sourceProfile)
{
    constexpr int usualQuality = 80;
    const int shortfall = 100 - std::clamp(output.quality.value_or(usualQuality), 1, 100);
    const auto set = [&](const char* name, auto value) {
        av::check(av_opt_set(context.priv_data, name, QByteArray::number(value).constData(), 0));
    };
    const QString& codec = output.stored.codec;
    if (codec == "h264") {
        set("crf", 10 + 0.4 * shortfall);
    } else if (codec == "h265") {
        set("crf", 12 + 0.39 * shortfall);
    } else if (codec == "vp9") {
        context.bit_rate = 0;
        set("crf", qRound(10 + 0.53 * shortfall));
        set("cpu-used", 3);
        set("row-mt", 1);
    } else if (codec == "prores") {
        set("profile", proResProfile(output, sourceProfile));
    } else if (codec == "ffv1") {
        // Version 3 has checksums and slices for threads, which a tiny picture has no room for.
        context.level = std::min(context.width, context.height) >= 16 ? 3 : 1;
        context.gop_size = 1;
    } else {
        constexpr int paeth = 4;
        context.compression_level = output.compression.value_or(FF_COMPRESSION_DEFAULT);
        set("pred", paeth);
    }
}

} // namespace

QStringList writableCodecs()
{
    QStringList codecs = {"h264", "h265", "vp9", "ffv1", "prores"};
    codecs.removeIf([](const QString& codec) { return !encoderFor(codec); });
    return codecs;
}

Encoder::Encoder(const StartOutput& output, const Settings& settings)
    : stored_(output.stored), profile_(output.profile)
{
    const AVCodec* codec = encoderFor(stored_.codec);
    if (!codec) {
        throw Error(Tr::tr("this FFmpeg cannot write %1, but only %2")
                        .arg(stored_.codec, writableCodecs().join(", ")));
    }
    context_ = av::own(avcodec_alloc_context3(codec));
    AVCodecContext& context = *context_;
    const QSize size = stored_.turn.of(stored_.format.size);
    const YuvFormat& yuv = stored_.yuv;
    context.width = size.width();
    context.height = size.height();
    context.pix_fmt = pixelFormatOf(stored_);
    context.time_base = settings.timeBase;
    context.framerate = settings.frameRate;
    context.sample_aspect_ratio = settings.sampleAspect;
    context.color_primaries = AVColorPrimaries(stored_.colors.primaries);
    context.color_trc = AVColorTransferCharacteristic(stored_.colors.transfer);
    context.colorspace = AVColorSpace(stored_.colors.matrix);
    context.color_range = yuv.isUsed() && !yuv.isFullRange ? AVCOL_RANGE_MPEG : AVCOL_RANGE_JPEG;
    if (yuv.isUsed()) {
        context.chroma_sample_location = yuv.isChromaTop
                                             ? (yuv.isChromaLeft ? AVCHROMA_LOC_TOPLEFT : AVCHROMA_LOC_TOP)
                                             : (yuv.isChromaLeft ? AVCHROMA_LOC_LEFT : AVCHROMA_LOC_CENTER);
    }
    context.field_order = AV_FIELD_PROGRESSIVE;
    context.thread_count = 0;
    context.flags |= AV_CODEC_FLAG_BITEXACT | (settings.hasGlobalHeader ? AV_CODEC_FLAG_GLOBAL_HEADER : 0);
    tune(context, output, settings.sourceProfile);
    av::check(avcodec_open2(&context, codec, nullptr));
}

void Encoder::send(std::span<std::byte> frame, qint64 pts)
{
    const AVCodecContext& context = *context_;
    // An encoder may still hold the last one.
    if (!frame_ || !av_frame_is_writable(frame_.get())) {
        frame_ = av::frameOf(context.pix_fmt, {context.width, context.height});
        frame_->sample_aspect_ratio = context.sample_aspect_ratio;
        frame_->color_primaries = context.color_primaries;
        frame_->color_trc = context.color_trc;
        frame_->colorspace = context.colorspace;
        frame_->color_range = context.color_range;
        frame_->chroma_location = context.chroma_sample_location;
        if (!profile_.isEmpty()) {
            AVFrameSideData* room =
                av_frame_new_side_data(frame_.get(), AV_FRAME_DATA_ICC_PROFILE, profile_.size());
            if (!room)
                throw std::bad_alloc();
            std::ranges::copy(profile_, room->data);
        }
    }
    fill(*frame_, frame);
    frame_->pts = pts;
    av::check(avcodec_send_frame(context_.get(), frame_.get()));
}

void Encoder::fill(AVFrame& frame, std::span<std::byte> given)
{
    const ImageFormat& format = stored_.format;
    if (stored_.yuv.isUsed()) {
        const Turn turn = stored_.turn;
        const std::array planes = planesAt(given.data(), format.size, turn.of(stored_.yuv));
        for (int index = 0; index < (format.hasAlpha ? 4 : 3); ++index) {
            const Plane& plane = planes[index];
            copyTurned(plane, av::planeOf(frame, index, turn.of(plane.size), plane.pixelSize),
                       turn.inverse());
        }
        return;
    }
    // In a frame of FFmpeg's own, since swscale reads beyond the ends of rows.
    const av::Owned<AVFrame> rows = av::frameOf(packedFormatOf(format), format.size);
    const QSize samples(format.size.width() * (format.isGray     ? 1
                                               : format.hasAlpha ? 4
                                                                 : 3),
                        format.size.height());
    const int sampleSize = bytesPerSample(format.depth);
    copyTurned({given.data(), samples, sampleSize}, av::planeOf(*rows, 0, samples, sampleSize), {});
    converter_.convert(*rows, {}, VideoColors::rgb, frame);
}

void Encoder::sendEnd()
{
    av::check(avcodec_send_frame(context_.get(), nullptr));
}

bool Encoder::receive(AVPacket& packet)
{
    const int code = avcodec_receive_packet(context_.get(), &packet);
    return code != AVERROR(EAGAIN) && code != AVERROR_EOF && av::check(code) >= 0;
}

} // namespace lw
