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

    /// What the frame before left, in so many bytes. Null for a first frame, and where that is lost.
    const Buffer* find(const CarryKey& key, size_t bytes);
    void keep(const CarryKey& key, std::shared_ptr<Buffer> buffer, size_t bytes);

    /// Whether something was looked for in vain since turnTo().
    bool wasLost() const { return wasLost_; }

private:
    struct Held {
        int frame = -1;
        size_t bytes = 0;
        std::shared_ptr<Buffer> buffer;
    };
    struct Entry {
        Held last;
        Held before;
    };

    quint64 take_ = 0;
    QHash<QString, Entry> entries_;
    bool wasLost_ = false;
};

} // namespace lw
