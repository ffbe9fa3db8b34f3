#pragma once

#include "gpu/engine/stack_runner.h"
#include "gpu/engine/tiling.h"

namespace lw {

/// What running one step in tiles takes, or why it cannot be done.
struct StepDemand {
    StepNeeds needs;
    /// Of what stays on the device whole, whatever the tile.
    quint64 fixedBytes = 0;
    /// Says what to add or change.
    std::optional<Diagnostic> obstacle;
};

/// Throws as a run would for a filter that is refused or a value that is wrong.
StepDemand demandOf(const Workspace& workspace, StackRunner& runner, const Step& step,
                    const ImageFormat& image, bool isLast);

} // namespace lw
