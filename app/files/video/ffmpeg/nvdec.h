#pragma once

#include "app/files/video/ffmpeg/libav.h"

namespace lw {

/// The video decoder of NVIDIA's cards. It gives the same samples as the CPU, but tells of no damage.
class Nvdec {
public:
    /// Without starting the card.
    static bool isInstalled();
    /// Null unless it is there and worth its start for a stream that begins with this frame.
    static std::unique_ptr<Nvdec> startFor(const SourceVideo& video, const AVFrame& first);

    Nvdec(av::Owned<AVBufferRef> device, const AVFrame& first);

    /// Before the decoder is opened.
    void attachTo(AVCodecContext& decoder) const;
    /// Moves a frame from the card into planes like the first one's, which hold until the next is moved.
    /// False for one that is not like the first, or that the card did not decode.
    bool download(AVFrame& frame);

private:
    av::Owned<AVBufferRef> device_;
    /// As the card has it: blue and red in turns, and deep samples in the high bits.
    av::Owned<AVFrame> paired_;
    av::Owned<AVFrame> planes_;
};

} // namespace lw
