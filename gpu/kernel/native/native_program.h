#pragma once

#include "gpu/kernel/kernel.h"
#include "gpu/plan/program_text.h"

namespace lw {

/// A tile has a program of its own, so that a whole image pays nothing for it.
enum class NativeExtent { Whole, Tile };

/// The author's code without any host code, with the values of `@specialize` parameters compiled in. A
/// pointer that is among the constants, without numbers, is null. Kernel 0 is the one to launch, and the
/// variables of Kernel::globals follow it. Where surplus work-items are masked it takes two more arguments
/// first: the number of items in each dimension. A filter that cannot run gets no kernels.
ProgramText nativeProgram(const Kernel& kernel, const QMap<QString, Numbers>& constants,
                          NativeExtent extent = NativeExtent::Whole);

/// Whether a CUDA kernel is told of groups of one work-item, or of one line, in place of the real ones.
bool pretendsItsLaunch(const Kernel& kernel);

} // namespace lw
