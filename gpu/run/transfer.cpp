#include "gpu/run/transfer.h"

#include "gpu/plan/windows.h"

#include <QThreadPool>

#include <cstring>
#include <latch>

namespace lw {
namespace {

/// Calls `move` for each stretch of a row, with its offset in the packed window.
void forEachStretch(const HostImage& image, const QRect& window,
                    const std::function<void(std::span<std::byte>, size_t offset)>& move)
{
    constexpr size_t bytesWorthAThread = 2 << 20;
    const QSize size = image.format.size;
    const size_t pixelBytes = image.format.bytesPerPixel();
    const size_t mostThreads = std::clamp(QThread::idealThreadCount(), 1, 12);
    const int threadCount =
        int(std::clamp<size_t>(pixelCount(window.size()) * pixelBytes / bytesWorthAThread, 1, mostThreads));
    const auto moveShare = [&](qint64 share) {
        for (const auto& [area, at] : piecesOf(window, size)) {
            for (int row = int(area.height() * share / threadCount);
                 row < area.height() * (share + 1) / threadCount; ++row) {
                const size_t first = pixelCount({size.width(), area.top() + row}) + area.left();
                move(image.bytes().subspan(first * pixelBytes, area.width() * pixelBytes),
                     (pixelCount({window.width(), at.y() + row}) + at.x()) * pixelBytes);
                image.pixels->noteUse(size.width() * pixelBytes);
            }
        }
    };
    std::latch helped(threadCount - 1);
    for (int share = 1; share < threadCount; ++share) {
        QThreadPool::globalInstance()->start([&, share] {
            moveShare(share);
            helped.count_down();
        });
    }
    moveShare(0);
    helped.wait();
}

} // namespace

std::span<std::byte> packedInPlace(const HostImage& image, const QRect& window)
{
    const QSize size = image.format.size;
    if (window.width() != size.width() || !QRect({}, size).contains(window))
        return {};
    const size_t rowBytes = size_t(size.width()) * image.format.bytesPerPixel();
    return image.bytes().subspan(window.top() * rowBytes, window.height() * rowBytes);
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
DeviceImage uploadNow(Device& device, BufferPool& pool, const HostImage& image)
{
    constexpr size_t bandBytes = 16 << 20;
    DeviceImage target = pool.takeImage(image.format);
    const std::span<std::byte> bytes = image.bytes();
    for (size_t done = 0; done < bytes.size(); done += bandBytes) {
        const std::span<std::byte> band = bytes.subspan(done, std::min(bandBytes, bytes.size() - done));
        device.write(*target.buffer, done, band);
        image.pixels->noteUse(band.size());
    }
    return target;
}

} // namespace lw
