#pragma once

#include "gpu/engine/stack_runner.h"

namespace lw {

quint64 checksumOf(const HostImage& image);

/// Does a StreamTask, and puts its timelines and the bus's own rate into the reply.
void runStream(Workspace& workspace, StackRunner& runner, const Job& job, const StreamTask& task);

} // namespace lw
