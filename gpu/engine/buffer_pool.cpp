#include "gpu/engine/buffer_pool.h"

namespace lw {

std::shared_ptr<Buffer> BufferPool::take(size_t size)
{
    size = (std::max<size_t>(size, 1) + 15) / 16 * 16;
    const auto isIdle = [](const Entry& entry) { return entry.buffer.use_count() == 1; };
    for (Entry& entry : entries_) {
        if (isIdle(entry) && entry.buffer->size == size) {
            entry.idleJobs = 0;
            return entry.buffer;
        }
    }
    std::shared_ptr<Buffer> buffer;
    try {
        buffer = device_.allocate(size);
    } catch (const DeviceError&) {
        std::erase_if(entries_, isIdle);
        buffer = device_.allocate(size);
    }
    entries_.push_back({buffer});
    return buffer;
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

void BufferPool::endJob()
{
    constexpr int mostTables = 64;
    constexpr int mostIdleJobs = 8;
    if (tables_.size() > mostTables)
        tables_.clear();
    for (Entry& entry : entries_)
        entry.idleJobs = entry.buffer.use_count() == 1 ? entry.idleJobs + 1 : 0;
    std::erase_if(entries_, [](const Entry& entry) { return entry.idleJobs > mostIdleJobs; });
}

} // namespace lw
