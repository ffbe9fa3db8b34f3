#pragma once

#include "gpu/debug/checked_run.h"

namespace lw {

/// The checked run of a stack that is all OpenCL C.
CheckedRun checkUnderOclgrind(const Job& job, const Interruption& interruption, double seconds);

} // namespace lw
