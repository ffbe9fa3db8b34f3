#include "gpu/engine/tiled_run.h"

#include "gpu/engine/transfer.h"

namespace lw {
namespace {

/// Leaves room for the inputs and results of a whole ring, unless tiles would then be mostly margin.
std::optional<QSize> tileForRing(const StackNeeds& needs, MemoryBudget budget)
{
    const std::optional<QSize> alone = largestTile(needs, budget);
    StackNeeds inRing = needs;
    inRing.bytesPerInputPixel *= Pipeline::ringSize;
    if (!inRing.steps.empty())
        inRing.steps.back().bytesPerPixelMade *= Pipeline::ringSize;
    const std::optional<QSize> shared = largestTile(inRing, budget);
    return shared && pixelCount(*shared) * 2 * Pipeline::ringSize >= pixelCount(*alone) ? shared : alone;
}

} // namespace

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
        ImageFormat input = image_.format;
        input.size = needs_.imageSize;
        const StepDemand& demand = demands_.emplace_back(
            demandOf(workspace, runner, step, input, &step == &stack_.front(), &step == &stack_.back()));
        needs_.imageSize = demand.resultSize;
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
    if (target->bytes().size() != pixelCount(whole.size()) * image_.format.bytesPerPixel())
        throw Error(Tr::tr("The size of a result may depend on the parameters and the input's size only."));
    const auto store = [&](const QRect& area) {
        const DeviceImage result = computeUpTo(stack_.size(), area);
        workspace_.pipeline.download(result, {result.format, target});
        workspace_.reply.resultHasAlpha = result.format.hasAlpha;
    };
    gathered_.clear();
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

DeviceImage TiledRun::compute(const QRect& area)
{
    gather();
    return computeUpTo(stack_.size(), area);
}

void TiledRun::inBlocks(const QRect& area, const std::function<QSize(QSize)>& blockFor,
                        const std::function<void(const QRect&)>& use)
{
    runner_.releaseFullSize();
    const double gatheringShare =
        std::ranges::all_of(demands_, [](const StepDemand& each) { return each.fillings.empty(); }) ? 0 : 0.5;
    {
        const Progress::Share share(workspace_.progress, 0, gatheringShare);
        gather();
    }
    const Progress::Share share(workspace_.progress, gatheringShare, 1 - gatheringShare);
    cutUp(needs_, area, blockFor, use);
}

void TiledRun::gather()
{
    for (size_t step = gathered_.size(); step < stack_.size(); ++step) {
        const Stack upToHere(stack_.begin(), stack_.begin() + qsizetype(step) + 1);
        gathered_.push_back(workspace_.isForWindow ? runner_.keptGathered(image_, upToHere) : nullptr);
        if (gathered_.back() || demands_[step].fillings.empty())
            continue;
        gathered_.back() = std::make_shared<Gathered>();
        for (const StepDemand::Filling& filling : demands_[step].fillings)
            fillBuffers(step, filling);
        if (workspace_.isForWindow)
            runner_.keepGathered(image_, upToHere, gathered_.back());
    }
}

void TiledRun::fillBuffers(size_t step, const StepDemand::Filling& filling)
{
    const QSize size = sizeAfter(step);
    const auto fillFrom = [&](const QRect& area) {
        const QRect window = filling.coverage ? windowFor(area, needs_.steps[step], size) : area;
        runSteps(step, step + 1, computeUpTo(step, window),
                 {.window = area, .gathered = gathered_[step], .filling = filling.pass});
    };
    if (!filling.coverage) {
        fillFrom({0, 0, 1, 1});
        workspace_.pipeline.endPiece();
        return;
    }
    // No group may straddle two tiles, or it would count twice.
    const auto inWholeGroups = [&](QSize tile) {
        const auto side = [](int length, int whole, int unit) {
            return length == whole ? length : std::max(length / unit, 1) * unit;
        };
        return QSize(side(tile.width(), size.width(), filling.coverage->width()),
                     side(tile.height(), size.height(), filling.coverage->height()));
    };
    StackNeeds needs = needs_;
    needs.imageSize = size;
    needs.steps.resize(step + 1);
    cutUp(needs, {{}, size}, inWholeGroups, fillFrom);
}

void TiledRun::cutUp(const StackNeeds& needs, const QRect& area, const std::function<QSize(QSize)>& blockFor,
                     const std::function<void(const QRect&)>& use)
{
    // Larger tiles are no faster, and leave less to overlap.
    constexpr quint64 ampleBytes = 512 << 20;
    workspace_.pipeline.expectSeveralPieces(true);
    MemoryBudget budget = budget_;
    if (const MemoryBudget ample{std::min(budget.total, ampleBytes), budget.largestBuffer};
        tileFits(needs, QSize(1024, 1024).boundedTo(needs.imageSize), ample))
        budget = ample;
    const auto partOfArea = [&](QSize size) {
        return double(pixelCount(size)) / double(pixelCount(area.size()));
    };
    double done = 0;
    // What is left stays a list of rectangles, so that nothing is done twice after a shortage.
    for (std::deque<QRect> left = {area}; !left.empty();) {
        const std::optional<QSize> tile = tileForRing(needs, budget);
        if (!tile) {
            throw Error(
                Tr::tr("Not even one pixel with the margins that the filters reach fits into the device's "
                       "memory. Allow more with --memory, or reach less far."));
        }
        const QSize size = blockFor(*tile);
        try {
            while (!left.empty()) {
                workspace_.stopIfCancelled();
                const QRect rest = left.front();
                const QRect block = QRect(rest.topLeft(), size) & rest;
                const Progress::Share share(workspace_.progress, done, partOfArea(block.size()));
                use(block);
                workspace_.pipeline.endPiece();
                ++workspace_.reply.tiles;
                done += partOfArea(block.size());
                left.pop_front();
                for (const QRect& part :
                     {rest.adjusted(0, block.height(), 0, 0),
                      QRect(block.topRight() + QPoint(1, 0), QPoint(rest.right(), block.bottom()))}) {
                    if (!part.isEmpty())
                        left.push_front(part);
                }
            }
        } catch (const OutOfDeviceMemory&) {
            workspace_.pipeline.endPiece();
            budget.total /= 2;
        }
    }
}

DeviceImage TiledRun::runSteps(size_t first, size_t end, const DeviceImage& input,
                               const StackRunner::Portion& portion)
{
    DeviceImage result = runner_.runSteps(image_, stack_, first, end, input, portion);
    for (const StepTiming& timing : workspace_.takeTimings(end - first))
        workspace_.pipeline.addStep(first++, timing);
    return result;
}

DeviceImage TiledRun::computeUpTo(size_t stepCount, const QRect& window)
{
    if (stepCount == 0)
        return workspace_.pipeline.upload(image_, window);
    if (!QRect({}, sizeAfter(stepCount)).contains(window))
        return joinPieces(stepCount, window);

    const size_t first = stepCount - runner_.fusedBefore(stack_, stepCount);
    const QRect whole({}, sizeAfter(first));
    const bool isInTiles = !gathered_.empty();
    const DeviceImage input =
        computeUpTo(first, !isInTiles ? whole : windowFor(window, needs_.steps[first], whole.size()));
    const Progress::Share share(workspace_.progress, double(first) / double(stack_.size()),
                                double(stepCount - first) / double(stack_.size()));
    return runSteps(first, stepCount, input,
                    {.window = window, .gathered = first < gathered_.size() ? gathered_[first] : nullptr});
}

/// Through the host, since only the edge tiles of a wrapping filter that follows another come here.
DeviceImage TiledRun::joinPieces(size_t stepCount, const QRect& window)
{
    HostImage joined;
    for (const auto& [area, offset] : piecesOf(window, sizeAfter(stepCount))) {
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
    result.format.size = sizeAfter(stepCount);
    result.window = window;
    return result;
}

} // namespace lw
