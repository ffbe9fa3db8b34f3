#pragma once

#include "gpu/engine/stack_runner.h"
#include "gpu/engine/tiling.h"

namespace lw {

/// Runs a stack on parts of an image that is too large for the device, with the bits that a whole run gives.
class TiledRun {
public:
    /// Throws as a run would for a filter that is refused or a value that is wrong.
    TiledRun(Workspace& workspace, StackRunner& runner, HostImage image, Stack stack);

    bool isPossible() const { return !obstacle_; }
    /// Whether tiles are possible, and the whole would strain the device.
    bool isAdvisable() const;
    /// Unless tiles are possible, throws an Error that says why not, beside the shortage that calls for them.
    void requireTileable(const OutOfDeviceMemory& shortage) const;

    /// Queues the whole result for `target`, in one piece where that fits.
    void exportTo(const std::shared_ptr<SharedMemory>& target);
    /// The result within `area`, as part of the pipeline's current piece.
    DeviceImage compute(const QRect& area) { return computeUpTo(stack_.size(), area); }

    /// Hands `use` the blocks of `area` in rows, for it to compute(). `blockFor` turns the size of the
    /// largest tile into that of a block. When memory runs short, it goes on with smaller ones.
    void inBlocks(const QRect& area, const std::function<QSize(QSize)>& blockFor,
                  const std::function<void(const QRect&)>& use);

private:
    std::optional<QSize> tileWithin(MemoryBudget budget) const;
    DeviceImage computeUpTo(size_t stepCount, const QRect& window);
    DeviceImage joinPieces(size_t stepCount, const QRect& window);

    Workspace& workspace_;
    StackRunner& runner_;
    HostImage image_;
    Stack stack_;
    StackNeeds needs_;
    MemoryBudget budget_;
    std::optional<Diagnostic> obstacle_;
};

} // namespace lw
