#include "gpu/run/transfer.h"

#include "gpu/base/array_layout.h"
#include "gpu/plan/windows.h"

#include <QThreadPool>

#include <cstring>
#include <latch>

namespace lw {
namespace {

/// Where that area lies in what the image holds, if that has all of it.
std::optional<QPoint> placeOf(const QRect& area, const HostImage& image)
{
    if (image.held.isNull())
        return area.topLeft();
    for (const WindowPiece& piece : piecesOf(image.held, image.format.size)) {
        if (piece.area.contains(area))
            return area.topLeft() - piece.area.topLeft() + piece.offset;
    }
    return std::nullopt;
}

/// Calls `move` for each stretch of a row, with its offset in the packed window.
void forEachStretch(const HostImage& image, const QRect& window,
                    const std::function<void(std::span<std::byte>, size_t offset)>& move)
{
    const HostImage stored = image.stored();
    const int width = stored.format.size.width();
    const size_t pixelBytes = image.format.bytesPerPixel();
    const int threadCount = threadsForMoving(pixelCount(window.size()) * pixelBytes);
    const auto moveShare = [&](qint64 share) {
        for (const auto& [area, at] : piecesOf(window, image.format.size)) {
            const QPoint place = placeOf(area, image).value_or(QPoint());
            for (int row = int(area.height() * share / threadCount);
                 row < area.height() * (share + 1) / threadCount; ++row) {
                const size_t first = pixelCount({width, place.y() + row}) + place.x();
                move(stored.bytes().subspan(first * pixelBytes, area.width() * pixelBytes),
                     (pixelCount({window.width(), at.y() + row}) + at.x()) * pixelBytes);
                image.pixels->noteUse(width * pixelBytes);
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

bool holdsWindow(const HostImage& image, const QRect& window)
{
    return std::ranges::all_of(piecesOf(window, image.format.size), [&](const WindowPiece& piece) {
        return placeOf(piece.area, image).has_value();
    });
}

std::span<std::byte> packedInPlace(const HostImage& image, const QRect& window)
{
    if (!image.held.isNull())
        return window == image.held ? image.stored().bytes() : std::span<std::byte>();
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
