#include "gpu/engine/tiled_run.h"

#include "gpu/engine/pixel_program.h"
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
    for (const Step& step : stack_)
        needs_.steps.push_back(needsOf(step, &step == &stack_.back()));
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

StepNeeds TiledRun::needsOf(const Step& step, bool isLast)
{
    constexpr int floatPixel = 16;
    const QSize size = needs_.imageSize;
    const FilterPtr filter = runner_.runnableFilterOf(step.source);
    noteObstacle(*filter, step);
    const double reach = filter->reach
                             ? Variables(*filter, step.values, size, size, 1).evaluate(*filter->reach)
                             : step.reach.value_or(0);
    StepNeeds needs{.margin = marginFor(reach, size),
                    .wraps = filter->edge == Edge::Wrap,
                    .bytesPerPixelRead = floatPixel * int(filter->passes.size() - 1),
                    .bytesPerPixelMade = isLast ? image_.format.bytesPerPixel() : floatPixel};
    for (const HostImage& further : step.images) {
        if (runner_.isTiledAlong(further, size))
            needs.bytesPerPixelRead += further.format.bytesPerPixel();
        else
            budget_.total -= std::min<quint64>(budget_.total, further.format.byteCount());
    }
    return needs;
}

void TiledRun::noteObstacle(const Filter& filter, const Step& step)
{
    QString reason;
    if (filter.native)
        reason = Tr::tr(
            "A native kernel runs on the whole image. Written as a pixel filter, it could run in tiles.");
    else if (!filter.reach && !step.reach)
        reason =
            Tr::tr("To run it in tiles, say how far from p it reads: add '// @reach N', or give --reach N.");
    else if (asksForItsPlaceInTheLaunch(filter))
        reason = Tr::tr(
            "To run it in tiles, use p in place of get_global_id, get_group_id and the launch's size.");
    else if (std::any_of(filter.passes.begin(), filter.passes.end(), scatters))
        reason = Tr::tr(
            "A pass that may write anywhere cannot run in tiles. Return its pixel, or give it @pixels.");
    if (!obstacle_ && !reason.isEmpty())
        obstacle_ = {Severity::Error, filter.passes.back().function.at, reason};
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
