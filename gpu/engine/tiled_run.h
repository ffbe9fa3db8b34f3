#pragma once

#include "gpu/engine/step_needs.h"

namespace lw {

/// Runs a stack on parts of an image that is too large for the device, with the bits that a whole run gives.
class TiledRun {
public:
    /// Throws as a run would for a filter that is refused or a value that is wrong.
    TiledRun(Workspace& workspace, StackRunner& runner, HostImage image, Stack stack);

    QSize resultSize() const { return needs_.imageSize; }
    bool isPossible() const { return !obstacle_; }
    /// Whether tiles are possible, and the whole would strain the device.
    bool isAdvisable() const;
    /// Unless tiles are possible, throws an Error that says why not, beside the shortage that calls for them.
    void requireTileable(const OutOfDeviceMemory& shortage) const;

    /// Queues the whole result for `target`, in one piece where that fits.
    void exportTo(const std::shared_ptr<SharedMemory>& target);
    /// The result within `area`, as part of the pipeline's current piece.
    DeviceImage compute(const QRect& area);

    /// Hands `use` the blocks of `area` in rows, for it to compute(). `blockFor` turns the size of the
    /// largest tile into that of a block. When memory runs short, it goes on with smaller ones.
    void inBlocks(const QRect& area, const std::function<QSize(QSize)>& blockFor,
                  const std::function<void(const QRect&)>& use);

private:
    QSize sizeAfter(size_t stepCount) const
    {
        return stepCount == 0 ? image_.format.size : demands_[stepCount - 1].resultSize;
    }
    /// Fills the steps' buffers from the whole image, as must be done before any tile of the result.
    void gather();
    void fillBuffers(size_t step, const StepDemand::Filling& filling);
    void cutUp(const StackNeeds& needs, const QRect& area, const std::function<QSize(QSize)>& blockFor,
               const std::function<void(const QRect&)>& use);
    DeviceImage runSteps(size_t first, size_t end, const DeviceImage& input,
                         const StackRunner::Portion& portion);
    DeviceImage computeUpTo(size_t stepCount, const QRect& window);
    DeviceImage joinPieces(size_t stepCount, const QRect& window);

    Workspace& workspace_;
    StackRunner& runner_;
    HostImage image_;
    Stack stack_;
    std::vector<StepDemand> demands_;
    /// For each step, once tiles are used.
    std::vector<std::shared_ptr<Gathered>> gathered_;
    StackNeeds needs_;
    MemoryBudget budget_;
    std::optional<Diagnostic> obstacle_;
};

} // namespace lw
