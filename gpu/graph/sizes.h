#pragma once

#include "gpu/kernel/kernel.h"
#include "gpu/kernel/variables.h"

namespace lw {

/// For those who ask often: the window for every frame, and a batch for every image.
KernelPtr recentlyParsed(const KernelSource& source);

/// Throws an Error for a value that is wrong, or a result that would be too large.
QSize resultSize(const Kernel& kernel, const Variables& variables, QSize input);
/// The same for a stack. A filter that does not parse leaves the size as it is.
QSize resultSize(std::span<const Step> stack, QSize input);

/// The size of what the last of these steps works on.
QSize inputSizeOfLast(std::span<const Step> stack, QSize input);

} // namespace lw
