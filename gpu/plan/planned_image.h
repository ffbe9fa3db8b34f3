#pragma once

#include "gpu/base/host_image.h"
#include "gpu/plan/formula.h"

#include <QRect>

namespace lw {

/// One of a plan's variables, which holds an image, a buffer or a texture.
using Slot = int;

/// How pixels lie in the device's memory.
struct Storage {
    Depth depth = Depth::UInt8;
    int channels = 4;

    static Storage of(const ImageFormat& format) { return {format.depth, format.channels}; }

    /// As the preludes tell them apart.
    int code() const { return int(depth) + (channels == 1 ? 8 : 0); }
    int bytesPerPixel() const { return channels * bytesPerSample(depth); }
    /// What a kernel's `depth` says. Whole numbers in their own units behave as floats do.
    int bits() const { return isCounted(depth) ? 32 : 8 * bytesPerSample(depth); }
    /// It has values that a float cannot hold.
    bool exceedsFloats() const { return depth == Depth::Int32 || depth == Depth::UInt32; }
    bool operator==(const Storage&) const = default;
};

inline Scalar scalarOf(Depth depth)
{
    return std::array{Scalar::UChar, Scalar::UShort, Scalar::Float, Scalar::Char,
                      Scalar::Short, Scalar::Int,    Scalar::UInt}[size_t(depth)];
}

/// A rectangle of pixels.
struct Region {
    Region(const Extent& whole) : size(whole) {}
    Region(const QRect& area) : left(area.left()), top(area.top()), size(area.size()) {}

    QRect value() const { return {QPoint(int(left.whole()), int(top.whole())), size.value()}; }

    Formula left;
    Formula top;
    Extent size;
};

/// An image that will be on the device when the plan runs.
struct PlannedImage {
    Extent size;
    Storage storage;
    Formula hasAlpha;
    ColorEncoding encoding;
    /// What is stored, where that is not all of it, as windows.h describes.
    std::optional<QRect> part;
    Slot slot = -1;

    static PlannedImage of(const ImageFormat& format)
    {
        return {format.size, Storage::of(format), format.hasAlpha, format.encoding};
    }

    Region window() const { return part ? Region(*part) : Region(size); }
    size_t storedBytes() const
    {
        return pixelCount(window().value().size()) * size_t(storage.bytesPerPixel());
    }
    ImageFormat format() const
    {
        return {size.value(),          storage.depth, hasAlpha.value() != 0,
                storage.channels == 1, encoding,      storage.channels};
    }
};

} // namespace lw
