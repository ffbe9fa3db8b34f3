#include "app/files/video/ffmpeg/frame_stream.h"

#include "app/files/video/ffmpeg/complaints.h"

namespace lw {
namespace {

const AVCodec* decoderFor(const AVStream& stream)
{
    const AVCodecID id = stream.codecpar->codec_id;
    // FFmpeg's own decoders pass over WebM's alpha.
    if (av::tagOf(stream.metadata, "alpha_mode") == "1" && (id == AV_CODEC_ID_VP8 || id == AV_CODEC_ID_VP9)) {
        if (const AVCodec* found =
                avcodec_find_decoder_by_name(id == AV_CODEC_ID_VP8 ? "libvpx" : "libvpx-vp9"))
            return found;
    }
    const AVCodec* found = avcodec_find_decoder(id);
    if (!found)
        throw Error(Tr::tr("this FFmpeg has no decoder for its codec (%1)").arg(avcodec_get_name(id)));
    return found;
}

} // namespace

FrameStream::FrameStream(const Nvdec* nvdec)
{
    const AVCodec* codec = decoderFor(demuxer_.video());
    decoder_ = av::own(avcodec_alloc_context3(codec));
    av::check(avcodec_parameters_to_context(decoder_.get(), demuxer_.video().codecpar));
    decoder_->thread_count = 0;
    // Or it would keep a margin on the left, for the sake of alignment.
    decoder_->flags |= AV_CODEC_FLAG_UNALIGNED;
    // Nothing else tells of damage to PNG.
    if (codec->id == AV_CODEC_ID_PNG || codec->id == AV_CODEC_ID_APNG)
        decoder_->err_recognition = AV_EF_CRCCHECK | AV_EF_EXPLODE;
    if (nvdec)
        nvdec->attachTo(*decoder_);
    av::watchForPatches(*decoder_);
    av::check(avcodec_open2(decoder_.get(), codec, nullptr));
}

av::Owned<AVFrame> FrameStream::next()
{
    constexpr int mostFailuresInARow = 100;
    av::Owned<AVFrame> frame = av::own(av_frame_alloc());
    hasSkipped_ = false;
    for (int failures = 0; failures < mostFailuresInARow;) {
        const int code = avcodec_receive_frame(decoder_.get(), frame.get());
        if (code >= 0)
            return frame;
        if (code == AVERROR_EOF)
            break;
        failures = code == AVERROR(EAGAIN) ? 0 : failures + 1;
        if (failures > 0) {
            hasSkipped_ = true;
        } else if (std::exchange(holdsPacket_, false) || demuxer_.read(*packet_)) {
            packet_->pts = packet_->dts = nextPacket_++;
            // An empty one would end the stream.
            if (packet_->size > 0 && avcodec_send_packet(decoder_.get(), packet_.get()) < 0)
                hasSkipped_ = true;
        } else if (avcodec_send_packet(decoder_.get(), nullptr) == AVERROR_EOF) {
            break;
        }
    }
    return nullptr;
}

bool FrameStream::seek(const PacketFacts& key, int number)
{
    const qint64 time = key.pts != AV_NOPTS_VALUE ? key.pts : key.dts;
    if (time == AV_NOPTS_VALUE)
        return false;
    avcodec_flush_buffers(decoder_.get());
    const AVStream& video = demuxer_.video();
    // Containers without an index land only near the time.
    for (const int secondsEarlier : {0, 1, 10}) {
        const qint64 target = time - av_rescale_q(secondsEarlier, {1, 1}, video.time_base);
        if (av_seek_frame(&demuxer_.format(), video.index, target, AVSEEK_FLAG_BACKWARD) >= 0 &&
            readUpTo(key)) {
            holdsPacket_ = true;
            nextPacket_ = number;
            return true;
        }
    }
    return false;
}

bool FrameStream::readUpTo(const PacketFacts& key)
{
    while (demuxer_.read(*packet_)) {
        if (packet_->pos == key.position && packet_->size == key.size && packet_->pts == key.pts)
            return key.position >= 0 || key.pts != AV_NOPTS_VALUE;
        if (key.position >= 0 ? packet_->pos > key.position : packet_->dts > key.dts)
            break;
    }
    return false;
}

void FrameStream::skipTo(int number)
{
    while (nextPacket_ < number && demuxer_.read(*packet_))
        ++nextPacket_;
}

} // namespace lw
