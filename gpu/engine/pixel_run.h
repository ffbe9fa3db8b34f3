#pragma once

#include "gpu/engine/workspace.h"

namespace lw {

/// Queues the passes of a pixel filter.
DeviceImage runPixelFilter(Workspace& workspace, StepRun& run);

} // namespace lw
