#pragma once

#include "gpu/kernel/native/kernel_probe.h"

namespace lw {

/// For a device that cannot take the `usual` group of a kernel: a smaller one of the same shape, if the
/// code shows that it gives the same picture in that. `coveredBy` gives how many items' work one group does.
std::optional<QSize> smallerGroup(const Binding& binding, KernelProbe& probe, const ProbeScene& scene,
                                  QSize usual, const std::function<QSize(QSize group)>& coveredBy);

} // namespace lw
