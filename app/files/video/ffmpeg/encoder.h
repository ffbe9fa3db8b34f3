#pragma once

#include "app/files/video/ffmpeg/libav.h"

namespace lw {

/// Those that this FFmpeg can write, as SaveOptions::codec names them.
QStringList writableCodecs();

class Encoder {
public:
    struct Settings {
        AVRational timeBase = {1, 25};
        AVRational frameRate = {25, 1};
        AVRational sampleAspect = {0, 1};
        bool hasGlobalHeader = false;
        /// That of a source in the same codec, or negative.
        int sourceProfile = -1;
    };

    Encoder(const StartOutput& output, const Settings& settings);

    const AVCodecContext& context() const { return *context_; }
    /// `frame` is as StoredVideo describes it.
    void send(std::span<std::byte> frame, qint64 pts);
    void sendEnd();
    /// False where none is ready.
    bool receive(AVPacket& packet);

private:
    void fill(AVFrame& frame, std::span<std::byte> given);

    StoredVideo stored_;
    QByteArray profile_;
    av::Owned<AVCodecContext> context_;
    av::Owned<AVFrame> frame_;
    av::Converter converter_;
};

} // namespace lw
