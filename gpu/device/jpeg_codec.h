#pragma once

#include "gpu/device/device.h"

#include <future>

namespace lw {

/// A smaller picture would not repay a codec's start, and the hardware takes no longer sides.
constexpr bool suitsJpegCodec(QSize size)
{
    return pixelCount(size) >= 4'000'000 && pixelCount(size) <= 128'000'000 &&
           std::max(size.width(), size.height()) <= 16384;
}

/// Halved chroma would undo such a quality.
constexpr bool keepsFullChroma(int jpegQuality)
{
    return jpegQuality >= 90;
}

/// How Y, Cb and Cr lie in a buffer: one after another, each with room for whole blocks at the full size.
struct JpegPlanes {
    /// As the file stores the picture.
    QSize size;

    size_t rowBytes() const { return size_t(size.width() + 255) / 256 * 256; }
    size_t planeBytes() const { return rowBytes() * (size_t(size.height() + 31) / 32 * 32); }
    size_t byteCount() const { return 3 * planeBytes(); }
};

/// Decodes and encodes JPEGs in the memory of one device, which it must not outlive. A failure throws
/// nothing, since the CPU can do the same.
class JpegCodec : public Resource {
public:
    struct Decoding {
        CodedJpeg jpeg;
        JpegPlanes layout;
        Buffer* planes = nullptr;
    };

    /// How many it decodes side by side, as far as is known yet.
    virtual size_t picturesAtOnce() const = 0;
    /// Works beside the device's lanes, on one list at a time, and tells of each whether it succeeded.
    virtual std::future<std::vector<bool>> decode(std::vector<Decoding> pictures) = 0;

    /// May take a while the first time.
    virtual bool canEncode() = 0;
    /// Of packed RGB that is complete already. Gives the length of the file in `target`, or 0 for a failure.
    virtual size_t encode(const Buffer& rgb, QSize size, int quality, std::span<std::byte> target) = 0;
};

} // namespace lw
