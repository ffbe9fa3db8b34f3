#pragma once

#include "gpu/graph/graph.h"
#include "gpu/kernel/variables.h"

namespace lw {

/// Throws an Error for a value that is wrong, or a result that would be too large.
Extent resultSize(const Kernel& kernel, const Variables& variables, const Extent& input);
/// The same for a node, which may return to the size of an earlier one.
using SizeOfNode = std::function<Extent(int)>;
Extent resultSize(const Graph& graph, int index, const Kernel& kernel, const Variables& variables,
                  const SizeOfNode& sizeOf);

/// The same for each node, with no need of a device. A filter that does not parse leaves the size as it is.
std::vector<QSize> sizesIn(const Graph& graph);
QSize resultSize(std::span<const Step> stack, QSize input);
/// Invalid in place of an Error, for those who leave it to a run to tell the cause.
QSize resultSizeIfAny(std::span<const Step> stack, QSize input);

} // namespace lw
