#pragma once

#include "app/export/pass_plan.h"

namespace lw {

/// OpenCL C for the kernels that call the passes. Each takes its target's pixels and shape, or the number of
/// its items; then any block; then any choice of linear light; then the pass's own arguments.
QString pixelEntries(const ExportStep& step, const std::vector<PlannedPass>& passes);

} // namespace lw
