#pragma once

#include "gpu/kernel/native/image_geometry.h"

namespace lw {

/// Keeps the work-items that fill up the last groups from doing harm: their stores are left out, or the image
/// is extended. The scene's items are those of the launch. `pixelsPerItem` is along each dimension, and 0 for
/// an unused one.
void allowForSurplus(Binding& binding, KernelProbe& probe, const Geometry& geometry, const ProbeScene& scene,
                     std::array<double, 2> pixelsPerItem);

/// The statements of a kernel's body that store into one of these images, with their semicolons.
std::vector<TokenRange> storesInto(const QStringList& images, const Tokens& tokens, TokenRange body);

} // namespace lw
