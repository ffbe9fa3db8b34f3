#pragma once

#include "app/files/video/ffmpeg/demuxer.h"

// What FFmpeg says of a video, in Lampwork's terms.
namespace lw {

VideoColors colorsOf(const AVFrame& frame, const AVCodecParameters& stream);
/// As stored, or the nearest to that. Unused for RGB and grey. Throws for a matrix that it cannot describe.
YuvFormat yuvOf(const AVFrame& frame, const AVCodecParameters& stream);
/// Whether its pixel format is just such planes.
bool isPlainYuv(const AVFrame& frame);
/// Upright, and without an encoding.
ImageFormat pixelsOf(const AVFrame& frame, Turn turn);

SourceVideo describeVideo(const Demuxer& demuxer, const AVFrame& first);

} // namespace lw
