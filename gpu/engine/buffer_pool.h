#pragma once

#include "gpu/device/device.h"

#include <QHash>
#include <QRect>

namespace lw {

struct DeviceImage {
    /// Of the whole image.
    ImageFormat format;
    std::shared_ptr<Buffer> buffer;
    /// The part that the buffer holds, as tiling.h describes it.
    QRect window;

    size_t storedBytes() const { return pixelCount(window.size()) * size_t(format.bytesPerPixel()); }
};

/// The device is unharmed, and smaller buffers may still be had.
class OutOfDeviceMemory : public Error {
public:
    using Error::Error;
};

/// Reuses device memory, since allocating and freeing it takes longer than most filters run. The queue
/// is in order, so a buffer can be handed out again while work on it is still queued.
class BufferPool {
public:
    explicit BufferPool(Device& device) : device_(device) {}

    /// For all buffers together. 0 stands for most of the device's memory.
    void setLimit(quint64 bytes);
    quint64 limit() const { return limit_; }

    /// At least `size` bytes, rounded up to whole 16-byte vectors, with whatever they last held. Throws
    /// OutOfDeviceMemory.
    std::shared_ptr<Buffer> take(size_t size);
    DeviceImage takeImage(const ImageFormat& format, const QRect& window);
    DeviceImage takeImage(const ImageFormat& format) { return takeImage(format, {{}, format.size}); }
    /// A buffer with these bytes, uploaded only if they are new. Valid until endJob().
    const Buffer* holding(const QByteArray& bytes);

    /// Frees what the last few jobs have not needed, and gives the most that was held during this one.
    quint64 endJob();

private:
    struct Entry {
        std::shared_ptr<Buffer> buffer;
        int idleJobs = 0;

        bool isIdle() const { return buffer.use_count() == 1; }
    };

    quint64 heldBytes() const;
    /// False if there was none.
    bool freeIdle();

    Device& device_;
    quint64 limit_ = std::numeric_limits<quint64>::max();
    quint64 peak_ = 0;
    std::vector<Entry> entries_;
    QHash<QByteArray, std::shared_ptr<Buffer>> tables_;
};

} // namespace lw
