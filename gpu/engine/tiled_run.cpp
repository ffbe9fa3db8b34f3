#include "gpu/engine/tiled_run.h"

#include "gpu/engine/step_needs.h"
#include "gpu/engine/transfer.h"

namespace lw {

TiledRun::TiledRun(Workspace& workspace, StackRunner& runner, HostImage image, Stack stack)
    : workspace_(workspace), runner_(runner), image_(std::move(image)),
      stack_(std::move(stack)), needs_{image_.format.size, image_.format.bytesPerPixel()},
      budget_{workspace.pool.limit(), workspace.device.info().largestAllocation}
{
    // A CPU device's memory is the machine's, which other programs need too.
    constexpr quint64 politeOnCpu = quint64(2) << 30;
    if (!workspace.device.info().isGpu)
        budget_.total = std::min(budget_.total, politeOnCpu);
    for (const Step& step : stack_) {
        const StepDemand demand = demandOf(workspace, runner, step, image_.format, &step == &stack_.back());
        needs_.steps.push_back(demand.needs);
        budget_.total -= std::min(budget_.total, demand.fixedBytes);
        obstacle_ = obstacle_ ? obstacle_ : demand.obstacle;
    }
}

bool TiledRun::isAdvisable() const
{
    return !obstacle_ && !tileFits(needs_, needs_.imageSize, budget_) && largestTile(needs_, budget_);
}

void TiledRun::requireTileable(const OutOfDeviceMemory& shortage) const
{
    if (obstacle_)
        throw SourceError(obstacle_->at, shortage.message() + ' ' + obstacle_->message);
}

void TiledRun::inBlocks(const QRect& area, const std::function<QSize(QSize)>& blockFor,
                        const std::function<void(const QRect&)>& use)
{
    // Larger tiles are no faster.
    constexpr quint64 ampleBytes = 512 << 20;
    runner_.releaseFullSize();
    MemoryBudget budget = budget_;
    if (const MemoryBudget ample{std::min(budget.total, ampleBytes), budget.largestBuffer};
        tileFits(needs_, QSize(1024, 1024).boundedTo(needs_.imageSize), ample))
        budget = ample;
    for (int top = area.top(); top <= area.bottom();) {
        const std::optional<QSize> tile = largestTile(needs_, budget);
        if (!tile) {
            throw Error(
                Tr::tr("Not even one pixel with the margins that the filters reach fits into the device's "
                       "memory. Allow more with --memory, or reach less far."));
        }
        const QSize block = blockFor(*tile);
        try {
            for (int left = area.left(); left <= area.right(); left += block.width()) {
                if (workspace_.isCancelled && workspace_.isCancelled())
                    throw JobCancelled();
                use(QRect({left, top}, block) & area);
                ++workspace_.reply.tiles;
            }
            top += block.height();
        } catch (const OutOfDeviceMemory&) {
            budget.total /= 2;
        }
    }
}

DeviceImage TiledRun::computeUpTo(size_t stepCount, const QRect& window)
{
    if (stepCount == 0)
        return uploadWindow(workspace_, image_, window);
    if (!QRect({}, needs_.imageSize).contains(window))
        return joinPieces(stepCount, window);

    const size_t index = stepCount - 1;
    const DeviceImage input = computeUpTo(index, windowFor(window, needs_.steps[index], needs_.imageSize));
    const Depth depth = stepCount == stack_.size() ? image_.format.depth : Depth::Float32;
    DeviceImage result = runner_.runStep(image_, stack_[index], input, depth, {.window = window});
    std::vector<StepReport>& sums = workspace_.reply.steps;
    sums.resize(stack_.size());
    sums[index] += workspace_.takeReports().back();
    return result;
}

/// Through the host, since only the edge tiles of a wrapping filter that follows another come here.
DeviceImage TiledRun::joinPieces(size_t stepCount, const QRect& window)
{
    HostImage joined;
    for (const auto& [area, offset] : piecesOf(window, needs_.imageSize)) {
        const DeviceImage piece = computeUpTo(stepCount, area);
        if (joined.isNull()) {
            ImageFormat format = piece.format;
            format.size = window.size();
            joined = HostImage::allocate(format);
        }
        download(workspace_, piece, joined, offset);
    }
    DeviceImage result = uploadWindow(workspace_, joined, {{}, window.size()});
    result.format.size = needs_.imageSize;
    result.window = window;
    return result;
}

} // namespace lw
