#include "app/files/video/ffmpeg/muxer.h"

#include <QFile>

namespace lw {

Muxer::Muxer(const QString& name, int descriptor) : name_(name), io_(av::ioOn(descriptor, true))
{
    AVFormatContext* format = nullptr;
    av::check(avformat_alloc_output_context2(&format, nullptr, qPrintable(name), nullptr));
    format_.reset(format);
    av::confine(*format, *io_);
    format->flags |= AVFMT_FLAG_BITEXACT;
    // Sound that starts before the first frame must not move the frames.
    av::check(av_opt_set(format, "avoid_negative_ts", "disabled", 0));
    // Packets come in order, so little need wait in memory for a stream that is silent.
    format->max_interleave_delta = AV_TIME_BASE;
}

bool Muxer::takes(const AVStream& stream) const
{
    // Muxers tell for certain only when they write their header.
    QFile nowhere("/dev/null");
    if (!nowhere.open(QIODevice::WriteOnly))
        throw Error(nowhere.errorString());
    try {
        Muxer trial(name_, nowhere.handle());
        trial.addCopyOf(stream);
        // WebM drops them without a word, and Matroska needs another stream beside them.
        if (stream.codecpar->codec_type == AVMEDIA_TYPE_ATTACHMENT)
            return name_ == "matroska";
        trial.writeHeader();
        return true;
    } catch (const Error&) {
        return false;
    }
}

AVStream& Muxer::addStream()
{
    AVStream* stream = avformat_new_stream(format_.get(), nullptr);
    if (!stream)
        throw std::bad_alloc();
    return *stream;
}

AVStream& Muxer::addCopyOf(const AVStream& stream)
{
    AVStream& copy = addStream();
    av::check(avcodec_parameters_copy(copy.codecpar, stream.codecpar));
    copy.codecpar->codec_tag = 0;
    copy.time_base = stream.time_base;
    copy.disposition = stream.disposition;
    return copy;
}

void Muxer::setOption(const char* name, const QByteArray& value)
{
    av::check(av_opt_set(format_->priv_data, name, value.constData(), 0));
}

void Muxer::writeHeader()
{
    av::check(avformat_write_header(format_.get(), nullptr));
}

void Muxer::write(AVPacket& packet, AVRational timeBase, const AVStream& stream)
{
    av_packet_rescale_ts(&packet, timeBase, stream.time_base);
    // FFmpeg 5 takes Opus's delay off as it reads Matroska, but does not add it as it writes.
    if (LIBAVFORMAT_VERSION_MAJOR < 60 && isMatroska() && stream.codecpar->codec_id == AV_CODEC_ID_OPUS) {
        const qint64 delay = av_rescale_q(stream.codecpar->initial_padding, {1, 48'000}, stream.time_base);
        packet.pts += delay;
        packet.dts += delay;
    }
    packet.stream_index = stream.index;
    packet.pos = -1;
    av::check(av_interleaved_write_frame(format_.get(), &packet));
    av::check(io_->error);
}

void Muxer::finish()
{
    av::check(av_write_trailer(format_.get()));
    avio_flush(io_.get());
    av::check(io_->error);
}

} // namespace lw
