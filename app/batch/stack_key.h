#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

/// The same for stacks with the same kernels, values, links, masks, further images and tables, wherever their
/// files lie and however their numbers and names are spelled.
QString stackKeyOf(const Stack& stack, std::optional<Depth> depth = {});

} // namespace lw
