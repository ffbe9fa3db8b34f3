#pragma once

#include "gpu/debug/checked_run.h"

namespace lw {

/// The checked run of a stack of one `.cu` file, on a device whose backend is named as CUDA.
CheckedRun checkUnderSanitizer(const Job& job, const Interruption& interruption, double seconds);

} // namespace lw
