#include "gpu/base/array_layout.h"

#include "gpu/base/samples.h"

#include <QThread>

#include <cstring>
#include <thread>

namespace lw {
namespace {

/// On threads of its own, since those of a pool do not survive a fork.
void forEachRow(QSize size, size_t bytes, const std::function<void(int)>& work)
{
    const int count = threadsForMoving(bytes);
    const auto doShare = [&](qint64 share) {
        for (auto y = int(size.height() * share / count); y < size.height() * (share + 1) / count; ++y)
            work(y);
    };
    std::vector<std::jthread> helpers;
    for (int share = 1; share < count; ++share)
        helpers.emplace_back(doShare, share);
    doShare(0);
}

template <typename Sample>
void copyChannel(const Sample* source, qint64 sourceStep, Sample* target, qint64 targetStep, int count)
{
    for (; count > 0; --count, source += sourceStep, target += targetStep)
        *target = *source;
}

template <typename Sample>
void copyRow(const Sample* source, const ArrayLayout& from, Sample* target, const ArrayLayout& to)
{
    static constexpr Sample opaque = fullScale<Sample>;
    const int width = to.size.width();
    const auto hasPackedRows = [](const ArrayLayout& each) {
        return each.strides[1] == each.channels && (each.channels == 1 || each.strides[2] == 1);
    };
    if (from.channels == to.channels && hasPackedRows(from) && hasPackedRows(to)) {
        std::memcpy(target, source, size_t(width) * size_t(to.channels) * sizeof(Sample));
        return;
    }
    for (int channel = 0; channel < to.channels; ++channel) {
        const int own =
            from.hasBands() || to.hasBands() ? channel : channelSources(from.channels, to.channels)[channel];
        copyChannel(own < 0 ? &opaque : source + own * from.strides[2], own < 0 ? 0 : from.strides[1],
                    target + channel * to.strides[2], to.strides[1], width);
    }
}

} // namespace

ArrayLayout ArrayLayout::packed(QSize size, int channels, Depth depth)
{
    return {size, channels, depth, {qint64(size.width()) * channels, channels, 1}};
}

ArrayLayout ArrayLayout::of(const ImageFormat& format)
{
    if (format.furtherBands == 0)
        return packed(format.size, format.channels, format.depth);
    return {format.size,
            format.furtherBands + 1,
            format.depth,
            {format.size.width(), 1, qint64(pixelCount(format.size))},
            true};
}

ImageFormat ArrayLayout::format() const
{
    return {.size = size,
            .depth = depth,
            .hasAlpha = channels % 2 == 0 && !hasBands(),
            .isGray = channels <= 2 || hasBands(),
            .channels = channels == 1 || hasBands() ? 1 : 4,
            .furtherBands = hasBands() ? channels - 1 : 0};
}

bool ArrayLayout::isPacked() const
{
    const auto [row, pixel, channel] = packed(size, channels, depth).strides;
    return (size.height() == 1 || strides[0] == row) && (size.width() == 1 || strides[1] == pixel) &&
           (channels == 1 || strides[2] == channel);
}

std::pair<qint64, qint64> ArrayLayout::extent() const
{
    qint64 lowest = 0;
    qint64 highest = 0;
    for (const qint64 span :
         {(size.height() - 1) * strides[0], (size.width() - 1) * strides[1], (channels - 1) * strides[2]})
        (span < 0 ? lowest : highest) += span;
    return {lowest * bytesPerSample(depth), (highest + 1) * bytesPerSample(depth)};
}

std::array<int, 4> channelSources(int from, int to)
{
    const int alpha = from % 2 == 0 ? from - 1 : -1;
    if (to <= 2)
        return {0, alpha, -1, -1};
    return from <= 2 ? std::array{0, 0, 0, alpha} : std::array{0, 1, 2, alpha};
}

void copyArray(const std::byte* source, const ArrayLayout& from, std::byte* target, const ArrayLayout& to)
{
    withSampleType(to.depth, [&]<typename Sample>(Sample) {
        forEachRow(to.size, to.format().bytesWithBands(), [&](int y) {
            copyRow(reinterpret_cast<const Sample*>(source) + y * from.strides[0], from,
                    reinterpret_cast<Sample*>(target) + y * to.strides[0], to);
        });
    });
}

Riches Riches::possibleIn(const ImageFormat& format, int channels)
{
    const bool isRgba = format.channels == 4;
    return {isRgba && channels <= 2, isRgba && format.hasAlpha && channels % 2 == 1};
}

Riches Riches::foundIn(const HostImage& picture, Riches sought)
{
    if (!sought.any())
        return {};
    std::atomic<bool> colour = false;
    std::atomic<bool> transparency = false;
    withSampleType(picture.format.depth, [&]<typename Sample>(Sample) {
        forEachRow(picture.format.size, picture.format.byteCount(), [&](int y) {
            const std::span<const Sample> row = rowOf<Sample>(picture, y);
            // By their bits, so that a grey NaN is grey.
            for (size_t at = 0; at < row.size() && sought.colour && !colour; at += 4) {
                const std::byte* red = std::as_bytes(row.subspan(at)).data();
                if (std::memcmp(red, red + sizeof(Sample), 2 * sizeof(Sample)) != 0)
                    colour = true;
            }
            for (size_t at = 3; at < row.size() && sought.transparency && !transparency; at += 4) {
                if (row[at] != fullScale<Sample>)
                    transparency = true;
            }
        });
    });
    return {colour, transparency};
}

int threadsForMoving(size_t bytes)
{
    constexpr size_t bytesWorthAThread = 2 << 20;
    static const size_t mostThreads = std::clamp(QThread::idealThreadCount(), 1, 12);
    return int(std::clamp<size_t>(bytes / bytesWorthAThread, 1, mostThreads));
}

} // namespace lw
