#pragma once

#include "gpu/session/evaluation.h"
#include "gpu/session/requests.h"

namespace lw {

void runStream(Evaluation& evaluation, const StreamRequest& request, Schedule ownSchedule,
               StreamResult& result);

/// As a timeline of a stream has it.
quint64 checksumOf(const HostImage& image);

} // namespace lw
