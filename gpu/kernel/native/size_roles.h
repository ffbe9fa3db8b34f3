#pragma once

#include "gpu/kernel/native/image_geometry.h"

namespace lw {

/// Finds an integer of any name that is the number of samples in a pixel.
void bindChannelCount(Binding& binding, KernelProbe& probe);

/// Settles the open integers by what they bound and multiply, and takes back what names said wrongly.
void bindSizes(Binding& binding, KernelProbe& probe, Geometry& geometry);

} // namespace lw
