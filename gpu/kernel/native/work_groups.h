#pragma once

#include "gpu/kernel/native/kernel_probe.h"

namespace lw {

/// Learns how the kernel turns its group and its place in that into a position, and what size of group
/// it is written for. Gives a scene with that numbering, whose items are one high if it has one dimension.
/// Throws SourceError.
ProbeScene bindGroups(Binding& binding, KernelProbe& probe);

} // namespace lw
