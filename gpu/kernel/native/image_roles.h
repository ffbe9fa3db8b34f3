#pragma once

#include "gpu/kernel/native/kernel_probe.h"

namespace lw {

/// Settles the open pointers and textures by what the kernel does with them: which are images, and of
/// those which is the input and which the result. Throws SourceError where that is ambiguous.
void bindImages(Binding& binding, KernelProbe& probe);

} // namespace lw
