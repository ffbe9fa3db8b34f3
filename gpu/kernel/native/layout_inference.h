#pragma once

#include "gpu/kernel/native/image_geometry.h"

namespace lw {

/// By argument; empty where the code does not tell.
using InferredLayouts = QMap<int, std::optional<PixelLayout>>;

/// The number and the type of each image's samples, from its declaration and its strides. `givenChannels` is
/// what an argument that counts them is told.
InferredLayouts inferLayouts(Binding& binding, const Trace& trace, const Geometry& geometry,
                             int givenChannels);

std::vector<MemoryAccess> accessesTo(const Trace& trace, int image);

/// What an image's pointer points at. Kernels that take bytes cast them to what they really are.
const Type& elementUsedFor(const Binding& binding, const Trace& trace, int image);

} // namespace lw
