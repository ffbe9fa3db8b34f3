#pragma once

#include "gpu/engine/workspace.h"

namespace lw {

inline DeviceImage runNativeKernel(Workspace&, StepRun&)
{
    throw Error(Tr::tr("Only pixel filters can run."));
}

} // namespace lw
