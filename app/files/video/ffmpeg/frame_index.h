#pragma once

#include "app/files/video/ffmpeg/frame_stream.h"

namespace lw {

/// Every frame of the input, and how to reach it.
struct FrameIndex {
    struct Frame {
        int packet = 0;
        /// The packet from which it can be decoded.
        int start = 0;
    };

    std::vector<PacketFacts> packets;
    /// In the order of showing.
    std::vector<Frame> frames;
    FrameTimes timing;
};

/// `firstShown` is the packet of the first frame that can be decoded. `report` gets the fraction done.
FrameIndex indexFrames(int firstShown, const std::function<void(double)>& report);

} // namespace lw
