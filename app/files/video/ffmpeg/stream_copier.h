#pragma once

#include "app/files/video/ffmpeg/demuxer.h"
#include "app/files/video/ffmpeg/muxer.h"

namespace lw {

/// Copies the input's sound, subtitles, attachments and chapters beside new frames.
class StreamCopier {
public:
    /// In the ticks of the input's video.
    struct Span {
        qint64 start = 0;
        qint64 end = 0;
        /// What becomes the output's 0.
        qint64 origin = 0;
    };

    /// Adds them to `output`, whose header is not written yet.
    StreamCopier(Demuxer& input, Muxer& output, const Copied& copied, Span span);

    /// What is due up to that time of the output, in microseconds.
    void copyUpTo(qint64 time);
    void copyRest();
    /// What was left out since the last call, in words.
    QStringList takeLosses() { return std::exchange(losses_, {}); }

private:
    struct Copy {
        AVStream* stream = nullptr;
        qint64 lastDts = AV_NOPTS_VALUE;
    };

    void addStream(AVStream& stream);
    void addChapters();
    void copyPacket();
    qint64 inTicksOf(AVRational timeBase, qint64 videoTicks) const;

    Demuxer& input_;
    Muxer& output_;
    Copied copied_;
    Span span_;
    std::map<int, Copy> copies_;
    av::Owned<AVPacket> packet_ = av::own(av_packet_alloc());
    bool holdsPacket_ = false;
    QStringList losses_;
};

} // namespace lw
