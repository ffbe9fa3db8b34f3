#pragma once

#include "gpu/engine/job.h"

namespace lw {

/// The author's code without any host code, with the values of `@specialize` parameters compiled in.
/// Kernel 0 is the one to launch, and the variables of NativeLaunch::globals follow it. Where surplus
/// work-items are masked it takes two more arguments first: the number of items in each dimension.
/// A filter that cannot run gets no kernels.
ProgramSource nativeProgram(const Filter& filter, const QMap<QString, Numbers>& constants);

} // namespace lw
