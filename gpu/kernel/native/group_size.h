#pragma once

#include "gpu/kernel/native/kernel_probe.h"

namespace lw {

/// The size of group that the host code gives a kernel, or else that its constants and local memory are meant
/// for. `covered` is the number of items that a group covers, where that is a constant, and otherwise 0.
/// Throws SourceError.
QSize findGroupSize(const Binding& binding, KernelProbe& probe, const ProbeScene& scene, QSize covered,
                    int mostItems);

} // namespace lw
