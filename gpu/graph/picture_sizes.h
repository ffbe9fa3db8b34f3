#pragma once

#include "gpu/graph/graph.h"

namespace lw {

/// Of the pictures that are marked `@samesize`, and have another size than their step's input. Throws an
/// Error for one that must match, and otherwise gives warnings.
Diagnostics checkPictureSizes(const Graph& graph);

} // namespace lw
