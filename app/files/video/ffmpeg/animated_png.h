#pragma once

#include "app/files/video/ffmpeg/libav.h"

// What FFmpeg passes through of an animated PNG, but rounds or does not tell.
namespace lw {

/// In seconds.
AVRational delayOf(const AVPacket& frame);
void setDelay(AVPacket& frame, qint64 numerator, qint64 denominator);

/// Makes a later frame of one that was encoded as a first. `sequence` counts the chunks of all frames.
void renumberFrame(AVPacket& frame, quint32& sequence);

int framesOfAnimation(const AVCodecParameters& animation);
/// Sets the tick, the times and the plays.
void timeAnimation(const AVCodecParameters& animation, const std::vector<AVRational>& delays,
                   FrameTimes& timing);

/// Whether it has a picture for programs that show no animation, which is none of its frames.
bool hasStandInPicture(const AVCodecParameters& animation);
/// Whether it has chunks that FFmpeg would not write again.
bool hasFurtherChunks(const AVCodecParameters& animation);

} // namespace lw
