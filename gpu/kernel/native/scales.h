#pragma once

#include "gpu/kernel/native/image_geometry.h"

namespace lw {

/// Finds a kernel that shrinks or enlarges by a whole factor, be it a constant or a parameter. The geometry
/// then follows the image that has a pixel for each work-item. The sides must be bound.
void bindScale(Binding& binding, KernelProbe& probe, Geometry& geometry);

} // namespace lw
