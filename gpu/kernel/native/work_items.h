#pragma once

#include "gpu/kernel/native/image_geometry.h"

namespace lw {

/// Works out how many work-items cover an image, and what sizes of image the kernel can take. The
/// layouts must be bound. Throws SourceError.
void bindWorkItems(Binding& binding, KernelProbe& probe, const Geometry& geometry);

} // namespace lw
