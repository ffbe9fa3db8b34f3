#pragma once

#include "app/python/foreign_array.h"
#include "gpu/base/memory_shelf.h"
#include "gpu/worker/worker.h"

namespace lw {

/// Runs jobs on arrays in the host's memory, in a worker. One thread may use it at a time.
class HostRunner {
public:
    Worker& worker() { return worker_; }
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
    Worker worker_;
    MemoryShelf shelf_;
    std::deque<ExportRequest> posted_;
};

} // namespace lw
