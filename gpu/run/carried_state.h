#pragma once

#include "gpu/plan/plan.h"
#include "gpu/run/buffer_pool.h"

namespace lw {

/// What kernels hand on from one frame to the next. The frame before stays too, so that the last can run
/// again after an edit.
class CarriedState {
public:
    /// Another take than the last starts afresh. A still, whose take is 0, changes nothing.
    void turnTo(quint64 take);
    /// For a still that needs the memory.
    void release() { entries_.clear(); }

    struct Held {
        int frame = -1;
        size_t bytes = 0;
        std::shared_ptr<Buffer> buffer;
        /// As in op::Carry.
        size_t spare = 0;
    };

    /// What the frame before left, in so many bytes. Null for a first frame, and where that is lost.
    const Buffer* find(const CarryKey& key, size_t bytes);
    /// All that it left under the key's name, by part.
    QMap<QString, Held> partsOf(const CarryKey& key) const;
    void keep(const CarryKey& key, std::shared_ptr<Buffer> buffer, size_t bytes, size_t spare);

    /// Whether something was looked for in vain since turnTo().
    bool wasLost() const { return wasLost_; }

private:
    struct Entry {
        Held last;
        Held before;
    };

    quint64 take_ = 0;
    /// By name and part.
    QHash<std::pair<QString, QString>, Entry> entries_;
    bool wasLost_ = false;
};

} // namespace lw
