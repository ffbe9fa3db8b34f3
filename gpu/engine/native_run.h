#pragma once

#include "gpu/engine/workspace.h"

namespace lw {

/// Queues a native kernel, and the conversions to and from the layouts that it wants.
DeviceImage runNativeKernel(Workspace& workspace, StepRun& run);

} // namespace lw
