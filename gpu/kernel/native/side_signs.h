#pragma once

#include "gpu/kernel/native/image_geometry.h"

namespace lw {

/// Width or Height, for an open integer that scales a coordinate against a side that is known.
std::optional<Role> sideShownByRatio(int index, KernelProbe& probe, const Geometry& geometry);

/// The same for one that neither guards the writes nor multiplies a row: it clamps or flips a coordinate,
/// ends a loop over a line, or parts the planes. In `scene` the other open integers are small.
std::optional<Role> sideShownByUse(int index, const Binding& binding, KernelProbe& probe,
                                   const Geometry& geometry, const ProbeScene& scene);

} // namespace lw
