#include "gpu/run/buffer_pool.h"

#include "gpu/plan/windows.h"

#include <QLocale>

namespace lw {

void BufferPool::measureRoom()
{
    const std::optional<quint64> available = device_.freeMemory();
    room_ = (available ? *available + heldBytes() : device_.info().memory) / 10 * 9;
}

void BufferPool::setLimit(quint64 bytes)
{
    limit_ = bytes > 0 ? std::min(bytes, room_) : room_;
    if (heldBytes() > limit_) {
        while (awaitRelease()) {
        }
        tables_.clear();
        freeIdle();
    }
}

std::shared_ptr<Buffer> BufferPool::take(size_t size, Lane lane)
{
    size = std::max<size_t>(size, 1);
    if (!device_.isChecked())
        size = (size + 15) / 16 * 16;
    const auto findIdle = [&] {
        return std::find_if(entries_.begin(), entries_.end(), [&](const Entry& each) {
            return each.isIdle() && each.buffer->size == size && each.lane == lane;
        });
    };
    auto entry = findIdle();
    while (entry == entries_.end()) {
        try {
            if (heldBytes() + size > limit_) {
                throw DeviceError(Tr::tr("The run needs more than the %1 of device memory that it may use.")
                                      .arg(QLocale().formattedDataSize(qint64(limit_), 1)));
            }
            entry = entries_.insert(entries_.end(), {device_.allocate(size), lane});
        } catch (const DeviceError& error) {
            const bool holdsLeftovers = std::any_of(entries_.begin(), entries_.end(), [](const Entry& each) {
                return each.isIdle() && each.idleJobs > 0;
            });
            if ((holdsLeftovers || !awaitRelease()) && !freeIdle())
                throw OutOfDeviceMemory(error.message());
            entry = findIdle();
        }
    }
    entry->idleJobs = 0;
    peak_ = std::max(peak_, heldBytes());
    return entry->buffer;
}

DeviceImage BufferPool::takeImage(const ImageFormat& format, const QRect& window, Lane lane)
{
    if (pixelCount(window.size()) > mostPixelsInOnePiece)
        throw OutOfDeviceMemory(Tr::tr("At most two gigapixels can run in one piece."));
    DeviceImage image{format, nullptr, window};
    image.buffer = take(sizeToTakeFor(image.storedBytes(), lane), lane);
    return image;
}

// An image whose size follows a drag would need new memory for every frame. Where there is plenty, it takes
// an earlier job's buffer that is a little too large, or gets room to grow.
size_t BufferPool::sizeToTakeFor(size_t imageBytes, Lane lane) const
{
    const size_t slack = imageBytes / 8;
    if (device_.isChecked() || heldBytes() + imageBytes > limit_ / 8 ||
        imageBytes + slack > device_.info().largestAllocation)
        return imageBytes;
    std::optional<size_t> fitting;
    bool hasGrown = false;
    for (const Entry& each : entries_) {
        const size_t size = each.buffer->size;
        if (!each.isIdle() || each.lane != lane || size + slack < imageBytes || size > imageBytes + 2 * slack)
            continue;
        if (size >= imageBytes)
            fitting = std::min(fitting.value_or(size), size);
        hasGrown = hasGrown || each.idleJobs > 0;
    }
    return fitting.value_or(hasGrown ? imageBytes + slack : imageBytes);
}

const Buffer* BufferPool::holding(const QByteArray& bytes)
{
    if (!tables_.contains(bytes)) {
        const std::shared_ptr<Buffer> buffer = take(size_t(bytes.size()));
        device_.write(*buffer, 0, std::as_bytes(std::span(bytes.constData(), size_t(bytes.size()))));
        tables_[bytes] = buffer;
    }
    return tables_[bytes].get();
}

quint64 BufferPool::endJob()
{
    constexpr int mostTables = 64;
    constexpr int mostIdleJobs = 8;
    if (tables_.size() > mostTables)
        tables_.clear();
    for (Entry& entry : entries_)
        entry.idleJobs = entry.isIdle() ? entry.idleJobs + 1 : 0;
    std::erase_if(entries_, [](const Entry& entry) { return entry.idleJobs > mostIdleJobs; });
    return std::exchange(peak_, 0);
}

quint64 BufferPool::heldBytes() const
{
    quint64 bytes = 0;
    for (const Entry& entry : entries_)
        bytes += entry.buffer->size;
    return bytes;
}

bool BufferPool::freeIdle()
{
    // Queued work keeps a freed buffer's memory, so the next would come on top of it.
    device_.finish();
    return std::erase_if(entries_, [](const Entry& entry) { return entry.isIdle(); }) > 0;
}

} // namespace lw
