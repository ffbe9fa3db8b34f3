#pragma once

#include "app/files/video/ffmpeg/encoder.h"
#include "app/files/video/ffmpeg/stream_copier.h"

namespace lw {

/// Encodes frames into the output, beside what is carried over from the input.
class FrameWriter {
public:
    /// `source` and `firstFrame` are the input's, where anything is carried over.
    FrameWriter(const StartOutput& output, const SourceVideo* source, const AVFrame* firstFrame);

    void add(std::span<std::byte> frame);
    void finish();
    /// What was left out since the last call, in words.
    QStringList takeLosses() { return copier_ ? copier_->takeLosses() : QStringList(); }

private:
    qint64 origin() const;
    void timeFrames();
    Encoder::Settings settingsFor(const SourceVideo* source, const AVFrame* firstFrame) const;
    void carryOver(const SourceVideo& source, const AVFrame& firstFrame);
    void writeReadyPackets();
    bool encodesFramesApart() const;

    StartOutput output_;
    Muxer muxer_;
    std::optional<Demuxer> input_;
    AVRational timeBase_ = {1, 1};
    /// As they are written, with the end. They always rise.
    std::vector<qint64> times_;
    Encoder::Settings settings_;
    std::unique_ptr<Encoder> encoder_;
    AVStream* stream_ = nullptr;
    std::optional<StreamCopier> copier_;
    size_t added_ = 0;
    size_t written_ = 0;
    quint32 pngSequence_ = 0;
};

} // namespace lw
