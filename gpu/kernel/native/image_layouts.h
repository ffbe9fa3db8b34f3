#pragma once

#include "gpu/kernel/native/image_geometry.h"

namespace lw {

/// Gives each image its pixel layout, and each texture and sampler its way of sampling: from `@format` and
/// `@sampler`, or else from types, strides and names. Throws SourceError.
void bindLayouts(Binding& binding, KernelProbe& probe, const Geometry& geometry);

} // namespace lw
