#pragma once

#include "app/files/video/ffmpeg/libav.h"

namespace lw {

/// Writes a container, the same bytes on every run.
class Muxer {
public:
    Muxer(const QString& name, int descriptor);

    AVFormatContext& format() const { return *format_; }
    /// Whether it is MP4 or QuickTime, which one muxer writes.
    bool isMov() const { return name_ == "mp4" || name_ == "mov"; }
    bool isMatroska() const { return name_ == "matroska" || name_ == "webm"; }
    bool isAnimation() const { return name_ == "apng"; }
    /// Whether a container of this kind can hold a copy of that stream.
    bool takes(const AVStream& stream) const;

    AVStream& addStream();
    AVStream& addCopyOf(const AVStream& stream);
    void setOption(const char* name, const QByteArray& value);

    void writeHeader();
    /// Takes the packet's content.
    void write(AVPacket& packet, AVRational timeBase, const AVStream& stream);
    void finish();

private:
    QString name_;
    av::Owned<AVIOContext> io_;
    av::Owned<AVFormatContext> format_;
};

} // namespace lw
