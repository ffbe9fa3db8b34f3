#pragma once

#include "gpu/kernel/native/kernel_probe.h"

namespace lw {

/// Settles the roles and the launch of a kernel that has tables and no image, such as the scan of a
/// histogram.
void bindTableLaunch(Binding& binding, KernelProbe& probe);

} // namespace lw
