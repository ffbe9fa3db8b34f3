#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

/// Warns of the first use of each extension that OpenCL C does not declare, and of each word that is newer
/// than OpenCL 1.2.
Diagnostics findOptionalFeatures(const Kernel& kernel);

} // namespace lw
