#include "gpu/engine/transfer.h"

#include "gpu/engine/tiling.h"

#include <cstring>
#include <thread>

namespace lw {
namespace {

/// Calls `move` for each stretch of a row, with its offset in the packed window.
void forEachStretch(const HostImage& image, const QRect& window,
                    const std::function<void(std::span<std::byte>, size_t offset)>& move)
{
    constexpr size_t bytesWorthAThread = 2 << 20;
    const QSize size = image.format.size;
    const size_t pixelBytes = image.format.bytesPerPixel();
    const size_t mostThreads = std::clamp(std::thread::hardware_concurrency(), 1U, 12U);
    const int threadCount =
        int(std::clamp<size_t>(pixelCount(window.size()) * pixelBytes / bytesWorthAThread, 1, mostThreads));
    const auto moveShare = [&](qint64 share) {
        for (const auto& [area, at] : piecesOf(window, size)) {
            for (int row = int(area.height() * share / threadCount);
                 row < area.height() * (share + 1) / threadCount; ++row) {
                const size_t first = pixelCount({size.width(), area.top() + row}) + area.left();
                move(image.pixels->bytes().subspan(first * pixelBytes, area.width() * pixelBytes),
                     (pixelCount({window.width(), at.y() + row}) + at.x()) * pixelBytes);
                image.pixels->noteUse(size.width() * pixelBytes);
            }
        }
    };
    std::vector<std::jthread> threads;
    for (int share = 1; share < threadCount; ++share)
        threads.emplace_back(moveShare, share);
    moveShare(0);
}

} // namespace

std::span<std::byte> packedInPlace(const HostImage& image, const QRect& window)
{
    const QSize size = image.format.size;
    if (window.width() != size.width() || !QRect({}, size).contains(window))
        return {};
    const size_t rowBytes = size_t(size.width()) * image.format.bytesPerPixel();
    return image.pixels->bytes().subspan(window.top() * rowBytes, window.height() * rowBytes);
}

void gather(const HostImage& image, const QRect& window, std::span<std::byte> packed)
{
    forEachStretch(image, window, [&](std::span<std::byte> pixels, size_t offset) {
        std::memcpy(&packed[offset], pixels.data(), pixels.size());
    });
}

void scatter(std::span<const std::byte> packed, const HostImage& image, const QRect& area)
{
    forEachStretch(image, area, [&](std::span<std::byte> pixels, size_t offset) {
        std::memcpy(pixels.data(), &packed[offset], pixels.size());
    });
}

/// In bands, which keep little of an image on disk in memory.
DeviceImage uploadNow(Device& device, BufferPool& pool, const HostImage& image, const QRect& window)
{
    constexpr size_t bandBytes = 16 << 20;
    const size_t rowBytes = size_t(window.width()) * image.format.bytesPerPixel();
    const int step = int(std::max<size_t>(bandBytes / rowBytes, 1));
    DeviceImage target = pool.takeImage(image.format, window);
    std::vector<std::byte> gathered;
    for (int top = 0; top < window.height(); top += step) {
        const QRect band(window.left(), (window.top() + top) % image.format.size.height(), window.width(),
                         std::min(step, window.height() - top));
        std::span<std::byte> bytes = packedInPlace(image, band);
        if (bytes.empty()) {
            gathered.resize(band.height() * rowBytes);
            gather(image, band, bytes = gathered);
        }
        device.write(*target.buffer, top * rowBytes, bytes);
        image.pixels->noteUse(bytes.size());
    }
    return target;
}

std::array<float, 4> readPixel(Device& device, const DeviceImage& image, QPoint pixel)
{
    const QPoint stored = pixel - image.window.topLeft();
    const size_t index = pixelCount({image.window.width(), stored.y()}) + size_t(stored.x());
    const auto fetch = [&]<typename Sample>(Sample white) {
        std::array<Sample, 4> samples = {};
        device.read(*image.buffer, index * sizeof samples, std::as_writable_bytes(std::span(samples)));
        std::array<float, 4> values = {};
        std::ranges::transform(samples, values.begin(),
                               [&](Sample each) { return float(each) / float(white); });
        return values;
    };
    const Depth depth = image.format.depth;
    return depth == Depth::UInt8    ? fetch(quint8(255))
           : depth == Depth::UInt16 ? fetch(quint16(65535))
                                    : fetch(1.0F);
}

} // namespace lw
