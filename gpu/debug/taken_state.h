#pragma once

#include "gpu/worker/worker.h"

namespace lw {

/// By the node of a job's graph, each as in Step::state.
using TakenState = QMap<int, QMap<QString, std::shared_ptr<SharedMemory>>>;

/// A copy of what the job would start from in a worker that has run the frames before it. Throws an Error.
TakenState takeState(Worker& worker, const Job& job, const Interruption& interruption);

} // namespace lw
