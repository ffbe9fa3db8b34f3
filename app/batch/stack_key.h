#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

/// The same for stacks with the same kernels, values, further images and tables, wherever their files lie
/// and however their numbers are spelled.
QString stackKeyOf(const Stack& stack);

} // namespace lw
