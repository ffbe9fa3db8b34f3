#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

/// Never throws for anything in the source: faults are in the result's diagnostics.
KernelPtr parseKernel(const KernelSource& source, const Target& target = {});

} // namespace lw
