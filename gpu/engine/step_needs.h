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
    QSize resultSize;
    /// The passes that fill its buffers, which must each cover the whole image first.
    struct Filling {
        size_t pass = 0;
        /// Nothing for a pass that runs over items, and so only once.
        std::optional<QSize> coverage;
    };
    std::vector<Filling> fillings;
};

/// `image` has the size of the step's input, and the file's depth. Throws as a run would for a filter that is
/// refused or a value that is wrong.
StepDemand demandOf(const Workspace& workspace, StackRunner& runner, const Step& step,
                    const ImageFormat& image, bool isFirst, bool isLast);

} // namespace lw
