#pragma once

#include "gpu/base/host_image.h"

#include <array>

namespace lw {

/// How another program holds an image. One to four channels are grey, grey and alpha, RGB and RGBA. More are
/// bands.
struct ArrayLayout {
    QSize size;
    int channels = 1;
    Depth depth = Depth::UInt8;
    /// In samples, from one row, pixel and channel to the next. They may be negative or 0.
    std::array<qint64, 3> strides = {};
    /// Even up to four channels are bands.
    bool isBanded = false;

    static ArrayLayout packed(QSize size, int channels, Depth depth);
    /// Of a HostImage's or a device's memory. With further bands, its picture must be grey.
    static ArrayLayout of(const ImageFormat& format);

    /// How the engine holds such an image.
    ImageFormat format() const;
    bool hasBands() const { return channels > (isBanded ? 1 : 4); }
    bool isPacked() const;
    /// One channel alone, which starts `strides[2]` further for each.
    ArrayLayout band() const { return {size, 1, depth, strides}; }
    /// From the first sample, the bytes to the lowest address and to the end of the highest.
    std::pair<qint64, qint64> extent() const;

    bool operator==(const ArrayLayout&) const = default;
};

/// For each of `to` channels, which of `from` fills it; -1 for an alpha that is opaque. Neither is of bands.
std::array<int, 4> channelSources(int from, int to);

/// Both have one size and depth, and as many channels if either has bands. The pointers are to the first
/// sample.
void copyArray(const std::byte* source, const ArrayLayout& from, std::byte* target, const ArrayLayout& to);

/// What a picture has that grey without alpha could not hold.
struct Riches {
    bool colour = false;
    bool transparency = false;

    /// What that format has room for, and an array of so many channels has not.
    static Riches possibleIn(const ImageFormat& format, int channels);
    /// Those of `sought` that it has.
    static Riches foundIn(const HostImage& picture, Riches sought);

    bool any() const { return colour || transparency; }
    /// The channels of an array that holds these too.
    int addedTo(int channels) const { return channels + (colour ? 2 : 0) + (transparency ? 1 : 0); }
};

/// How many threads are worth starting to move so much memory.
int threadsForMoving(size_t bytes);

} // namespace lw
