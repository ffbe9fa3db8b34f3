#pragma once

#include "gpu/kernel/native/kernel_probe.h"

namespace lw {

/// Takes back the sides that names promised and the code uses as a window's or a cell's. Finds those that are
/// a vector of any name, or an entry of a table. Parameters that act as sides are opened like any integer.
void weighSideHints(Binding& binding, KernelProbe& probe);

/// Those parameters become parameters again, once all else is bound.
void restoreParameters(Binding& binding);

} // namespace lw
