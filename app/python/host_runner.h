#pragma once

#include "app/python/foreign_array.h"
#include "gpu/base/memory_shelf.h"
#include "gpu/worker/worker.h"

namespace lw {

/// Runs jobs on arrays in the host's memory, in a worker. One thread may use it at a time.
class HostRunner {
public:
    HostRunner();
    Q_DISABLE_COPY_MOVE(HostRunner)
    ~HostRunner();

    Worker& worker() { return *worker_; }
    /// A copy that a worker can map.
    HostImage imageOf(const ForeignArray& array);
    /// Jobs that are posted together overlap. `area` is as in ExportRequest.
    void post(const Job& job, const QRect& area, bool isOneOfMany);
    /// The oldest. Its image is of what was made, whole.
    ExportedImage collect(const Interruption& interruption, double timeoutSeconds);
    /// Ends the worker if it has jobs left.
    void abandon();
    void freeIdleMemory() { shelf_.clear(); }

private:
    /// A forked child has a copy of this, and must leave the worker to its parent.
    const qint64 owner_;
    std::unique_ptr<Worker> worker_ = std::make_unique<Worker>();
    MemoryShelf shelf_;
    std::deque<ExportRequest> posted_;
};

} // namespace lw
