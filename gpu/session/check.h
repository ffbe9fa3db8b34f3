#pragma once

#include "gpu/kernel/kernel.h"
#include "gpu/session/outcome.h"

namespace lw {

/// Compiles a filter without running it, and warns of what may fail elsewhere or is too much for `device`.
/// A file with several kernels need not say which one runs.
Outcome checkKernel(Compiler& compiler, const KernelSource& source, const DeviceInfo& device = {});

} // namespace lw
