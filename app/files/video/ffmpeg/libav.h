#pragma once

#include "app/files/video/video_messages.h"

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/opt.h>
#include <libavutil/pixdesc.h>
#include <libswscale/swscale.h>
}

// Owners of FFmpeg's objects, its errors, and what differs between its versions.
namespace lw::av {

struct Free {
    void operator()(AVFrame* frame) const { av_frame_free(&frame); }
    void operator()(AVBufferRef* buffer) const { av_buffer_unref(&buffer); }
    void operator()(AVPacket* packet) const { av_packet_free(&packet); }
    void operator()(AVCodecContext* codec) const { avcodec_free_context(&codec); }
    void operator()(SwsContext* scaler) const { sws_freeContext(scaler); }
    void operator()(AVIOContext* io) const;
    void operator()(AVFormatContext* format) const;
};

template <typename T>
using Owned = std::unique_ptr<T, Free>;

/// Throws an Error for a negative code, with what the libraries last complained of.
int check(int code);

template <typename T>
Owned<T> own(T* made)
{
    check(made ? 0 : AVERROR(ENOMEM));
    return Owned<T>(made);
}

inline AVRational rationalOf(ClipInfo::Tick tick)
{
    return {tick.numerator, tick.denominator};
}

/// Reads or writes a descriptor, at a position of its own.
Owned<AVIOContext> ioOn(int descriptor, bool writes);
/// Has a muxer or demuxer use `io`, and refuses it any other file or address.
void confine(AVFormatContext& format, AVIOContext& io);

Owned<AVFrame> frameOf(AVPixelFormat format, QSize size);
Plane planeOf(const AVFrame& frame, int index, QSize size, int pixelSize);

/// Converts between pixel formats of one size.
class Converter {
public:
    /// `yuv` says what the source's planes mean, if it has any.
    void convert(const AVFrame& source, const YuvFormat& yuv, int matrix, AVFrame& target);

private:
    Owned<SwsContext> scaler_;
    std::tuple<int, int, YuvFormat> madeFor_;
};

/// Empty where it has none.
QByteArray sideDataOf(const AVStream& stream, AVPacketSideDataType type);
void addSideData(AVStream& stream, AVPacketSideDataType type, const QByteArray& data);

/// Empty where it has none.
QByteArray tagOf(const AVDictionary* tags, const char* key);

} // namespace lw::av
