#pragma once

#include "app/files/video/ffmpeg/frame_index.h"

namespace lw {

/// Gives the input's frames by their numbers.
class FrameReader {
public:
    /// Decodes the first frame.
    FrameReader();

    const SourceVideo& source() const { return source_; }
    const AVFrame& firstFrame() const { return *first_; }

    /// Needed before all that follows.
    FrameTimes listFrames(const std::function<void(double)>& report);
    /// Fails early once `isWanted` says no.
    DecodedFrame decode(DecodeFrame request, const std::function<bool()>& isWanted);
    /// Of the frame that was last decoded, upright.
    void copyTo(std::span<std::byte> target);
    /// Decodes the next one while the parent works on that.
    void readAhead();

private:
    void useCard(bool isWanted);
    /// False where the CPU has to take over.
    bool decodeOnCard(int index, const std::function<bool()>& isWanted);
    void decodeOnCpu(int index, const std::function<bool()>& isWanted);
    void headFor(int index);
    void restartAt(int packet);
    bool decodeUpTo(int index, const std::function<bool()>& isWanted);
    bool advance();
    bool isPatched() const;
    DecodedFrame describeFrame() const;

    std::unique_ptr<FrameStream> stream_ = std::make_unique<FrameStream>();
    av::Owned<AVFrame> first_;
    SourceVideo source_;
    FrameIndex index_;
    /// -1 for a packet that shows none.
    std::vector<int> frameOfPacket_;
    /// Where the stream began, and the first and the last frame that it gave.
    int startPacket_ = 0;
    int firstGiven_ = 0;
    int current_ = 0;
    /// The last frame that was patched or missing, until that is told.
    int damaged_ = -1;
    av::Owned<AVFrame> frame_;
    av::Converter converter_;
    /// Null where it cannot be had, or has failed.
    std::unique_ptr<Nvdec> nvdec_;
    bool hasTriedNvdec_ = false;
    bool isOnCard_ = false;
};

} // namespace lw
