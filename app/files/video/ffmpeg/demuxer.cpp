#include "app/files/video/ffmpeg/demuxer.h"

namespace lw {

Demuxer::Demuxer(Streams wanted) : io_(av::ioOn(videoInput, false)), wanted_(wanted)
{
    // Containers that hold their own frames, unlike playlists and scripts.
    constexpr const char* containers = "apng,asf,avi,flv,matroska,mov,mpeg,mpegts,mxf,ogg,yuv4mpegpipe";
    const AVInputFormat* found = nullptr;
    if (av_probe_input_buffer2(io_.get(), &found, "", nullptr, 0, 0) < 0 ||
        !QByteArray(containers).split(',').contains(QByteArray(found->name).split(',').front()))
        throw Error(Tr::tr("it is not a video of a known kind"));

    format_ = av::own(avformat_alloc_context());
    av::confine(*format_, *io_);
    try {
        // A failure frees it.
        AVFormatContext* opened = format_.release();
        av::check(avformat_open_input(&opened, "", found, nullptr));
        format_.reset(opened);
        av::check(avformat_find_stream_info(opened, nullptr));
    } catch (const Error& error) {
        throw Error(Tr::tr("it is cut short or damaged (%1)").arg(error.message()));
    }

    const auto video = std::ranges::find_if(streams(), [](const AVStream* stream) {
        return stream->codecpar->codec_type == AVMEDIA_TYPE_VIDEO &&
               (stream->disposition & AV_DISPOSITION_ATTACHED_PIC) == 0;
    });
    if (video == streams().end())
        throw Error(Tr::tr("it holds no video"));
    video_ = *video;
    for (AVStream* stream : streams()) {
        if ((stream == video_) != (wanted == Streams::Video))
            stream->discard = AVDISCARD_ALL;
    }
}

bool Demuxer::read(AVPacket& packet)
{
    for (;;) {
        av_packet_unref(&packet);
        const int code = av_read_frame(format_.get(), &packet);
        if (code >= 0 && (packet.stream_index == video_->index) == (wanted_ == Streams::Video))
            return true;
        if (code < 0 && code != AVERROR(EAGAIN)) {
            av::check(io_->error);
            hasEndedEarly_ = code != AVERROR_EOF;
            return false;
        }
    }
}

double Demuxer::fractionRead() const
{
    return double(avio_tell(io_.get())) / double(std::max<int64_t>(avio_size(io_.get()), 1));
}

} // namespace lw
