#pragma once

#include "gpu/base/pixel_mapping.h"
#include "gpu/base/view_range.h"
#include "gpu/run/dispatcher.h"

// Reads pictures that are on the device, for the window. Hidden pixels and non-numbers count for nothing.
namespace lw {

/// A result, or what stands for it.
struct ScopedImage {
    DeviceImage image;
    /// Of its own pixels, those that are right.
    QRect area;
    /// Below 1 where it is reduced.
    double scale = 1;
};

/// Evenly spaced places in a picture: a line, a block of pixels, or a sample of all.
struct PixelGrid {
    PixelMapping places;
    QSize count{0, 0};

    static PixelGrid of(const QRect& area) { return {{area.topLeft()}, area.size()}; }
    /// With at most so many places each way.
    static PixelGrid over(const QRect& area, QSize most);
    QRect bounds() const;
    bool operator==(const PixelGrid&) const = default;
};

/// The pixels nearest to a grid's places, as they are stored.
struct GridPixels {
    /// Its size is the grid's count.
    ImageFormat format;
    QByteArray bytes;

    size_t count() const { return size_t(bytes.size() / format.bytesPerPixel()); }
    /// As `read` would give it, but exact.
    std::array<double, 4> at(size_t index) const;
    static auto members(auto& v) { return std::tie(v.format, v.bytes); }
};

struct Histogram {
    static constexpr int mostBins = 256;
    static constexpr int channelCount = 4;

    /// The outer edges of the first bin and the last.
    Levels edges;
    /// The bins of red, green, blue and luma in turn.
    std::vector<quint64> counts;

    int binCount() const { return int(counts.size()) / channelCount; }
    static auto members(auto& v) { return std::tie(v.edges, v.counts); }
};

GridPixels pixelsOn(Dispatcher& dispatcher, const ScopedImage& scoped, const PixelGrid& grid);

/// Of red, green and blue. Nothing where no pixel counts.
std::optional<Levels> extremesOf(Dispatcher& dispatcher, const ScopedImage& scoped);

/// Its bins cover these values, and hold equally many whole numbers each where the image has those.
Histogram histogramOf(Dispatcher& dispatcher, const ScopedImage& scoped, Levels covered);

} // namespace lw
