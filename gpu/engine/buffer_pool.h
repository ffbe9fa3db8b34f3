#pragma once

#include "gpu/device/device.h"

#include <QHash>

namespace lw {

struct DeviceImage {
    ImageFormat format;
    std::shared_ptr<Buffer> buffer;
};

/// Reuses device memory, since allocating and freeing it takes longer than most filters run. The queue
/// is in order, so a buffer can be handed out again while work on it is still queued.
class BufferPool {
public:
    explicit BufferPool(Device& device) : device_(device) {}

    /// At least `size` bytes, rounded up to whole 16-byte vectors, with whatever they last held.
    std::shared_ptr<Buffer> take(size_t size);
    DeviceImage takeImage(const ImageFormat& format) { return {format, take(format.byteCount())}; }
    /// A buffer with these bytes, uploaded only if they are new. Valid until endJob().
    const Buffer* holding(const QByteArray& bytes);

    /// Frees what the last few jobs have not needed.
    void endJob();

private:
    struct Entry {
        std::shared_ptr<Buffer> buffer;
        int idleJobs = 0;
    };

    Device& device_;
    std::vector<Entry> entries_;
    QHash<QByteArray, std::shared_ptr<Buffer>> tables_;
};

} // namespace lw
