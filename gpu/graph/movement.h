#pragma once

#include "gpu/base/pixel_mapping.h"
#include "gpu/graph/graph.h"

namespace lw {

/// Along the inputs that lead to the result. Throws an Error for a value that is wrong.
Movement movementOf(const Graph& graph);
/// None for a stack that cannot run, of which a session tells the cause.
Movement movementOf(std::span<const Step> stack, QSize input);

} // namespace lw
