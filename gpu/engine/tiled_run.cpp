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

void TiledRun::exportTo(const std::shared_ptr<SharedMemory>& target)
{
    const QRect whole({}, needs_.imageSize);
    const auto store = [&](const QRect& area) {
        const DeviceImage result = compute(area);
        workspace_.pipeline.download(result, {result.format, target});
        workspace_.reply.resultHasAlpha = result.format.hasAlpha;
    };
    if (!isAdvisable()) {
        try {
            store(whole);
            workspace_.pipeline.endPiece();
            ++workspace_.reply.tiles;
            return;
        } catch (const OutOfDeviceMemory& shortage) {
            requireTileable(shortage);
            workspace_.pipeline.endPiece();
        }
    }
    inBlocks(whole, std::identity(), store);
}

void TiledRun::inBlocks(const QRect& area, const std::function<QSize(QSize)>& blockFor,
                        const std::function<void(const QRect&)>& use)
{
    // Larger tiles are no faster, and leave less to overlap.
    constexpr quint64 ampleBytes = 512 << 20;
    runner_.releaseFullSize();
    workspace_.pipeline.expectSeveralPieces(true);
    MemoryBudget budget = budget_;
    if (const MemoryBudget ample{std::min(budget.total, ampleBytes), budget.largestBuffer};
        tileFits(needs_, QSize(1024, 1024).boundedTo(needs_.imageSize), ample))
        budget = ample;
    const auto partOfArea = [&](QSize size) {
        return double(pixelCount(size)) / double(pixelCount(area.size()));
    };
    for (int top = area.top(); top <= area.bottom();) {
        const std::optional<QSize> tile = tileWithin(budget);
        if (!tile) {
            throw Error(
                Tr::tr("Not even one pixel with the margins that the filters reach fits into the device's "
                       "memory. Allow more with --memory, or reach less far."));
        }
        const QSize size = blockFor(*tile);
        try {
            for (int left = area.left(); left <= area.right(); left += size.width()) {
                workspace_.stopIfCancelled();
                const QRect block = QRect({left, top}, size) & area;
                const Progress::Share share(workspace_.progress,
                                            partOfArea({area.width(), top - area.top()}) +
                                                partOfArea({left - area.left(), block.height()}),
                                            partOfArea(block.size()));
                use(block);
                workspace_.pipeline.endPiece();
                ++workspace_.reply.tiles;
            }
            top += size.height();
        } catch (const OutOfDeviceMemory&) {
            workspace_.pipeline.endPiece();
            budget.total /= 2;
        }
    }
}

/// Leaves room for the inputs and results of a whole ring, unless tiles would then be mostly margin.
std::optional<QSize> TiledRun::tileWithin(MemoryBudget budget) const
{
    const std::optional<QSize> alone = largestTile(needs_, budget);
    StackNeeds inRing = needs_;
    inRing.bytesPerInputPixel *= Pipeline::ringSize;
    if (!inRing.steps.empty())
        inRing.steps.back().bytesPerPixelMade *= Pipeline::ringSize;
    const std::optional<QSize> shared = largestTile(inRing, budget);
    return shared && pixelCount(*shared) * 2 * Pipeline::ringSize >= pixelCount(*alone) ? shared : alone;
}

DeviceImage TiledRun::computeUpTo(size_t stepCount, const QRect& window)
{
    if (stepCount == 0)
        return workspace_.pipeline.upload(image_, window);
    if (!QRect({}, needs_.imageSize).contains(window))
        return joinPieces(stepCount, window);

    const size_t index = stepCount - 1;
    const DeviceImage input = computeUpTo(index, windowFor(window, needs_.steps[index], needs_.imageSize));
    const Depth depth = stepCount == stack_.size() ? image_.format.depth : Depth::Float32;
    const Progress::Share share = workspace_.progress.shareOf(index, stack_.size());
    DeviceImage result = runner_.runStep(image_, stack_[index], input, depth, {.window = window});
    workspace_.pipeline.addStep(index, runner_.filterOf(stack_[index].source)->name,
                                workspace_.takeTimings());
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
        std::vector<std::byte> packed(piece.storedBytes());
        workspace_.device.read(*piece.buffer, 0, packed);
        scatter(packed, joined, {offset, area.size()});
    }
    DeviceImage result = uploadNow(workspace_.device, workspace_.pool, joined, {{}, window.size()});
    result.format.size = needs_.imageSize;
    result.window = window;
    return result;
}

} // namespace lw
