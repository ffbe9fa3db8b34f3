#pragma once

#include "gpu/kernel/native/image_geometry.h"

namespace lw {

/// Says of each width and height whether it is the input's or the result's. A width that is in the rows of
/// both is the input's, unless `commonWidthIsResults`.
void bindOwnersOfSides(Binding& binding, KernelProbe& probe, Geometry& geometry, bool commonWidthIsResults);

/// Settles the result's size: from `@result`, from what the code was seen to do, and from the arguments that
/// are free to set it. The rows must be bound. Throws SourceError.
void bindResultSize(Binding& binding, Geometry& geometry);

} // namespace lw
