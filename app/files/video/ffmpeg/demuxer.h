#pragma once

#include "app/files/video/ffmpeg/libav.h"

namespace lw {

/// The input's packets, from its start.
class Demuxer {
public:
    enum class Streams { Video, Others };

    explicit Demuxer(Streams wanted);

    AVFormatContext& format() const { return *format_; }
    AVStream& video() const { return *video_; }
    std::span<AVStream*> streams() const { return {format_->streams, format_->nb_streams}; }
    /// The first of FFmpeg's names for it.
    QString name() const { return QString(format_->iformat->name).section(',', 0, 0); }

    /// False at the end, and where damage hides the rest.
    bool read(AVPacket& packet);
    bool hasEndedEarly() const { return hasEndedEarly_; }
    double fractionRead() const;

private:
    av::Owned<AVIOContext> io_;
    av::Owned<AVFormatContext> format_;
    AVStream* video_ = nullptr;
    Streams wanted_;
    bool hasEndedEarly_ = false;
};

} // namespace lw
