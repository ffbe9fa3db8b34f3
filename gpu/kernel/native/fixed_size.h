#pragma once

#include "gpu/kernel/native/image_geometry.h"

namespace lw {

/// Finds the sides that are constants in the code. `pixelBytes` is of the geometry's guide.
void bindFixedSize(Binding& binding, KernelProbe& probe, const Geometry& geometry, double pixelBytes);

} // namespace lw
