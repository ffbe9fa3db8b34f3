#pragma once

#include "gpu/engine/job.h"

namespace lw {

/// What a compiler can check of a filter, for 8-bit images, even of one that cannot run.
ProgramSource programToCheck(const Kernel& kernel);

/// Compiles a filter without running it, and warns of what may fail elsewhere or is too much for `device`.
/// A file with several kernels need not say which one runs.
Outcome checkKernel(Compiler& compiler, const KernelSource& source, const DeviceInfo& device = {});

} // namespace lw
