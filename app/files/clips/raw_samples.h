#pragma once

#include "app/files/raw_format.h"
#include "gpu/base/host_image.h"

// Where a raw frame has its samples, and their way to and from Lampwork's own order.
namespace lw {

struct RawSamples {
    const char* name = "";
    /// The samples of a pixel, or of a pair that shares its chroma, with a space between planes. `l` is grey,
    /// and `0` is unused.
    const char* order = "";
    /// 32 for floats.
    int bits = 8;
    QSize chromaStep{1, 1};
    /// The bits lie at the top of their two bytes.
    bool isHigh = false;
    bool isBigEndian = false;

    static const std::vector<RawSamples>& all();
    /// It has no name where there is none such.
    static RawSamples named(const QString& name);

    bool has(char sample) const { return QByteArrayView(order).contains(sample); }
    Depth depth() const { return bits == 32 ? Depth::Float32 : bits > 8 ? Depth::UInt16 : Depth::UInt8; }
    size_t frameBytes(QSize size) const;
};

/// Unused for all but YUV.
YuvFormat planesOf(const RawFormat& format);
/// The pixels that such frames stand for.
ImageFormat imageFormatOf(const RawFormat& format);

/// Fills the image's planes or pixels. False where a sample had more bits than the layout, and was clamped.
bool unpackRawFrame(const RawFormat& format, const std::byte* frame, const HostImage& image);
/// `packed` is as packFrame() gives it, with alpha if it `hasAlpha`.
void packRawFrame(const RawFormat& format, const std::byte* packed, bool hasAlpha, std::byte* frame);

} // namespace lw
