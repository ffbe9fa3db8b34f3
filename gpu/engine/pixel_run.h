#pragma once

#include "gpu/engine/workspace.h"

namespace lw {

/// Queues the passes of a pixel filter. With StepRun::filling set there is no result.
DeviceImage runPixelFilter(Workspace& workspace, StepRun& run);

/// Queues fusable filters as one launch. Nothing where their files do not compile together.
std::optional<DeviceImage> runFused(Workspace& workspace, std::span<StepRun> runs);

/// What the groups or work-items of a pass cover, at multiples of which they start.
QSize coverageOf(const Pass& pass, Variables variables);

} // namespace lw
