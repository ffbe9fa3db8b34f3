#pragma once

#include "gpu/kernel/native/image_geometry.h"

namespace lw {

/// Finds the buffers whose rows the kernel takes to be longer than the width: rounded up, as in a BMP
/// file, or with a border for the taps of a filter. The layouts must be bound. Throws SourceError.
void bindRowLengths(Binding& binding, KernelProbe& probe, Geometry& geometry);

} // namespace lw
