#pragma once

#include "app/files/video/ffmpeg/demuxer.h"
#include "app/files/video/ffmpeg/nvdec.h"

namespace lw {

/// What tells a packet from the others, and when it is due.
struct PacketFacts {
    qint64 position = -1;
    qint64 pts = AV_NOPTS_VALUE;
    qint64 dts = AV_NOPTS_VALUE;
    qint64 duration = 0;
    int size = 0;
    int flags = 0;

    static PacketFacts of(const AVPacket& packet)
    {
        return {packet.pos, packet.pts, packet.dts, packet.duration, packet.size, packet.flags};
    }
};

/// Decodes the input's frames in the order of showing. Timestamps may be missing or repeated, so a frame's
/// `pts` is the number of its packet instead.
class FrameStream {
public:
    /// With `nvdec`, its frames stay on the card.
    explicit FrameStream(const Nvdec* nvdec = nullptr);

    const Demuxer& demuxer() const { return demuxer_; }
    /// Null at the end. Passes over what cannot be decoded.
    av::Owned<AVFrame> next();
    int nextPacket() const { return nextPacket_; }
    /// Whether the last next() passed over anything.
    bool hasSkipped() const { return hasSkipped_; }

    /// Goes on with that packet. After a failure the stream is of no further use.
    bool seek(const PacketFacts& key, int number);
    /// The slow way to a later packet.
    void skipTo(int number);

private:
    bool readUpTo(const PacketFacts& key);

    Demuxer demuxer_{Demuxer::Streams::Video};
    av::Owned<AVCodecContext> decoder_;
    av::Owned<AVPacket> packet_ = av::own(av_packet_alloc());
    bool holdsPacket_ = false;
    bool hasSkipped_ = false;
    int nextPacket_ = 0;
};

} // namespace lw
