#pragma once

#include "gpu/base/color_encoding.h"
#include "gpu/base/shared_memory.h"
#include "gpu/base/yuv.h"

#include <QRect>

namespace lw {

/// The type of a sample. The first two hold 0 to 1 as codes. The others hold the file's own numbers, except
/// that an integer's alpha is opaque at the type's largest value.
enum class Depth { UInt8, UInt16, Float32, Int8, Int16, Int32, UInt32 };

constexpr int bytesPerSample(Depth depth)
{
    return depth == Depth::UInt8 || depth == Depth::Int8     ? 1
           : depth == Depth::UInt16 || depth == Depth::Int16 ? 2
                                                             : 4;
}

/// Whole numbers that stand for themselves, such as labels and heights.
constexpr bool isCounted(Depth depth)
{
    return depth > Depth::Float32;
}

constexpr size_t pixelCount(QSize size)
{
    return size_t(size.width()) * size_t(size.height());
}

/// Pixels have straight alpha, and lie top row first with no gap between rows.
struct ImageFormat {
    QSize size;
    Depth depth = Depth::UInt8;
    /// Without it any alpha samples are all at their maximum.
    bool hasAlpha = false;
    /// The file had one colour channel. With four channels it is repeated in R, G and B.
    bool isGray = false;
    ColorEncoding encoding;
    /// 4 for RGBA, or 1 for grey without alpha.
    int channels = 4;
    /// Planes of one channel that follow the picture, for a file with more bands than that shows.
    int furtherBands = 0;

    int bytesPerPixel() const { return channels * bytesPerSample(depth); }
    /// Of the picture alone.
    size_t byteCount() const { return pixelCount(size) * size_t(bytesPerPixel()); }
    size_t bytesPerBand() const { return pixelCount(size) * size_t(bytesPerSample(depth)); }
    size_t bytesWithBands() const { return byteCount() + size_t(furtherBands) * bytesPerBand(); }
    bool operator==(const ImageFormat&) const = default;
};

/// A picture as a sound baseline JPEG of three components, to or from a device that has a codec.
struct CodedJpeg {
    /// Null where there is none.
    std::shared_ptr<SharedMemory> memory;
    size_t size = 0;
    /// The pixels to each sample of chroma.
    QSize chromaStep;
    /// As EXIF numbers them.
    int orientation = 1;
    /// The image's own pixels hold nothing.
    bool isAlone = false;

    std::span<std::byte> bytes() const { return memory->bytes().first(size); }
    bool operator==(const CodedJpeg&) const = default;
};

/// Copies share their pixels, which nobody changes once the image has been handed on.
struct HostImage {
    ImageFormat format;
    /// It may be longer than the image.
    std::shared_ptr<SharedMemory> pixels;
    size_t offset = 0;
    /// A device that can takes the picture from here.
    CodedJpeg jpeg;
    /// Where it is used, the memory holds these planes in place of pixels. They stand for opaque RGBA, of 8
    /// bits if they have as many and else of 16. Only a session and withPixels() take such an image.
    YuvFormat yuv;
    /// Unless it is null, the memory holds only this window of the image, as gpu/plan/windows.h describes
    /// one. Only an export takes such an image, and runs in tiles.
    QRect held;

    static HostImage allocate(const ImageFormat& format)
    {
        return {format, SharedMemory::create(format.bytesWithBands())};
    }

    /// What the memory holds, as an image of its own.
    HostImage stored() const
    {
        HostImage window = *this;
        window.format.size = held.isNull() ? format.size : held.size();
        window.held = {};
        return window;
    }

    /// Of the picture alone.
    std::span<std::byte> bytes() const { return pixels->bytes().subspan(offset, format.byteCount()); }

    template <typename Sample>
    std::span<Sample> samples() const
    {
        return {reinterpret_cast<Sample*>(bytes().data()), format.byteCount() / sizeof(Sample)};
    }

    /// All of them, as one row of grey samples.
    HostImage planes() const
    {
        const QSize size(int(yuv.byteCount(format.size) / yuv.bytesPerSample()), 1);
        return {{size, yuv.bits > 8 ? Depth::UInt16 : Depth::UInt8, false, true, {}, 1}, pixels, offset};
    }
    /// 0 is the picture alone, and the further bands follow as grey images.
    HostImage part(int index) const
    {
        HostImage one = *this;
        one.format.furtherBands = 0;
        if (index > 0) {
            one.format = {format.size, format.depth, false, true, format.encoding, 1};
            const ImageFormat planes = stored().format;
            one.offset += planes.byteCount() + size_t(index - 1) * planes.bytesPerBand();
        }
        return one;
    }

    bool isNull() const { return !pixels; }
    bool operator==(const HostImage&) const = default;
};

} // namespace lw
