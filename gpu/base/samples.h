#pragma once

#include "gpu/base/host_image.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <functional>
#include <limits>
#include <type_traits>

namespace lw {

/// With 1 for opaque, and for white. Counted samples are their own numbers, as far as a float holds them.
using Rgba = std::array<float, 4>;

/// The sample that means opaque, and is shown as white.
template <typename Sample>
constexpr Sample fullScale = std::is_floating_point_v<Sample> ? Sample(1)
                                                              : std::numeric_limits<Sample>::max();

/// The sample that stands for a colour value of 1.
template <typename Sample>
constexpr Sample unitSample = std::is_same_v<Sample, quint8> || std::is_same_v<Sample, quint16>
                                  ? fullScale<Sample>
                                  : Sample(1);

/// Calls `function` with a zero of the type that holds one sample.
template <typename Function>
auto withSampleType(Depth depth, const Function& function)
{
    switch (depth) {
    case Depth::UInt8: // NOLINT(bugprone-branch-clone): each passes another type.
        return function(quint8());
    case Depth::UInt16:
        return function(quint16());
    case Depth::Int8:
        return function(qint8());
    case Depth::Int16:
        return function(qint16());
    case Depth::Int32:
        return function(qint32());
    case Depth::UInt32:
        return function(quint32());
    case Depth::Float32:
        break;
    }
    return function(float());
}

inline double fullScaleOf(Depth depth)
{
    return withSampleType(depth, []<typename Sample>(Sample) { return double(fullScale<Sample>); });
}

/// Whole numbers are rounded and clamped, and NaN becomes zero.
template <typename Sample>
Sample nearestSample(double number)
{
    using Limits = std::numeric_limits<Sample>;
    if constexpr (std::is_floating_point_v<Sample>)
        return Sample(std::isinf(number) ? number
                                         : std::clamp<double>(number, Limits::lowest(), Limits::max()));
    else if (std::isnan(number))
        return 0;
    else
        return Sample(std::llround(std::clamp<double>(number, Limits::lowest(), Limits::max())));
}

/// Rec. 709's, and exactly its value for a grey.
constexpr double lumaOfColor(double red, double green, double blue)
{
    return green + 0.2126 * (red - green) + 0.0722 * (blue - green);
}

/// Kernels turn floats into unsigned keys of the same order, for atomic_max.
inline float floatOfKey(quint32 key)
{
    return std::bit_cast<float>(key ^ (key >> 31 != 0 ? 0x80000000U : 0xFFFFFFFFU));
}

/// The picture's row, with its channels interleaved. Counts as a use of its memory.
template <typename Sample>
std::span<Sample> rowOf(const HostImage& image, int y)
{
    const size_t length = size_t(image.format.size.width()) * size_t(image.format.channels);
    image.pixels->noteUse(length * sizeof(Sample));
    return image.samples<Sample>().subspan(length * size_t(y), length);
}

/// Of the picture. One channel is repeated in R, G and B.
void readPixels(const HostImage& image, int y, std::span<Rgba> row);
/// With `channels` of 1, only red is stored.
void storePixels(std::span<const Rgba> row, Depth depth, int channels, void* target);

/// The picture, and as many further bands as `format` has, in a format of the same size. Each row passes
/// through `change`.
HostImage copyAs(const HostImage& image, const ImageFormat& format,
                 const std::function<void(std::span<Rgba>)>& change = {});

/// Multiplies red, green and blue.
void scaleColors(std::span<Rgba> pixels, double factor);

} // namespace lw
