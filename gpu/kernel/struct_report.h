#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

/// The structs that a filter takes, inner ones first, as C with each field's offset, size and following
/// padding in OpenCL C and in CUDA C++. Empty if it takes none.
QString describeStructs(const Kernel& kernel);

} // namespace lw
