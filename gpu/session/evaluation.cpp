#include "gpu/session/evaluation.h"

#include "gpu/kernel/shared_buffers.h"
#include "gpu/session/verdicts.h"

#include <bit>

namespace lw {
namespace {

Room roomOn(const Rig& rig)
{
    // A CPU device's memory is the machine's, which other programs need too.
    constexpr quint64 politeOnCpu = quint64(2) << 30;
    const DeviceInfo& device = rig.device.info();
    return {device.isGpu ? rig.pool.limit() : std::min(rig.pool.limit(), politeOnCpu),
            device.largestAllocation, device.largestTexture};
}

/// Leaves room for the inputs and results of a whole ring, unless tiles would then be mostly margin.
std::optional<QSize> tileForRing(const BoundGraph& bound, const Goal& goal, const Room& room)
{
    Room shared = room;
    shared.tilesOnTheirWay = Pipeline::ringSize;
    const std::optional<QSize> alone = largestTile(bound, goal, room);
    if (!alone)
        return largestTile(bound, goal, {room.bytes, room.largestBuffer, room.largestTexture, 1, true});
    const std::optional<QSize> inRing = largestTile(bound, goal, shared);
    return inRing && pixelCount(*inRing) * 2 * Pipeline::ringSize >= pixelCount(*alone) ? inRing : alone;
}

} // namespace

Evaluation::Evaluation(Dispatcher& by, Interpreter& in, Lessons& lessons, Graph graph,
                       const PlanningRules& rules)
    : dispatcher(by), interpreter(in), rig_(by.rig), lessons_(lessons),
      bound_(withoutColourOnBand(std::move(graph), lessons, by.messages), rules, lessons), room_(roomOn(rig_))
{
    dispatcher.messages.add(bound_.warnings);
    dispatcher.messages.add(overreachWarnings(bound_, lessons));
}

Evaluation Evaluation::of(const Graph& graph, const PlanningRules& rules) const
{
    return {dispatcher, interpreter, lessons_, graph, rules};
}

void Evaluation::forEachFurtherBand(const std::function<void(Evaluation& band)>& work)
{
    for (int part = 1; part <= graph().image.format.furtherBands;) {
        try {
            Evaluation band = of(graph().ofPart(part));
            work(band);
            band.verify();
            tiles += band.tiles;
            ++part;
        } catch (const PlanOutdated&) {
            // No piece of this attempt may arrive after one of the next.
            rig_.pipeline.endPiece();
            while (rig_.pipeline.awaitOldest()) {
            }
        }
    }
}

ImageFormat Evaluation::format() const
{
    ImageFormat format = bound_.resultOf(graph().last()).format();
    format.isGray = format.isGray || graph().source().format.isGray;
    return format;
}

const Plan& Evaluation::wholePlan() const
{
    if (!wholePlan_)
        wholePlan_ = planFor(bound_, {graph().last()});
    return *wholePlan_;
}

Interpreter::Run Evaluation::run(std::optional<QRect> area)
{
    const auto isKept = [this](const KeptKey& key) { return rig_.kept.find(key) != nullptr; };
    std::optional<Plan> lesser;
    if (area || std::ranges::any_of(bound_.runningNodes(),
                                    [&](int node) { return isKept(keyOfResult(bound_, node)); }))
        lesser = planFor(bound_, {graph().last(), area}, isKept);
    // So that nothing wrong is kept, and a wrong hope costs only its own stage.
    return interpreter.run(lesser ? *lesser : wholePlan(),
                           [this](const op::Stage& stage, const StageTiming& timing) {
                               verify();
                               if (rules().scale == 1 && rules().keepsResults && !timing.outputs.isEmpty())
                                   rig_.kept.outputs[graph().nodes[stage.nodes.back()].key] = timing.outputs;
                           });
}

const DeviceImage* Evaluation::keptResult() const
{
    return rig_.kept.find(keyOfResult(bound_, graph().last()));
}

std::optional<Diagnostic> Evaluation::tileObstacle() const
{
    try {
        for (const int node : bound_.runningNodes()) {
            bound_.tileNeedsOf(node);
            for (const int feed : bound_.wholeFeedsOf(node)) {
                if (bound_.resultOf(feed).storedBytes() > std::min(room_.bytes / 2, room_.largestBuffer))
                    throw SourceError(
                        {},
                        Tr::tr("%1 needs all of a picture whose size is not its input's. Make them one size.")
                            .arg(graph().nodes[node].title));
            }
        }
    } catch (const SourceError& error) {
        return error.diagnostic;
    }
    return std::nullopt;
}

bool Evaluation::prefersTiles() const
{
    const Goal goal{.node = graph().last(), .isTile = true};
    try {
        if (room_.holds(wholePlan().demand))
            return false;
    } catch (const SourceError&) {
        // Perhaps the whole is too large for one launch. If not, a run tells the cause.
    }
    return !tileObstacle() && tileFits(bound_, goal, {1, 1}, roomForTiles());
}

Room Evaluation::roomForTiles() const
{
    Room room = room_;
    for (const int node : bound_.runningNodes()) {
        for (const quint64 bytes : bound_.tileNeedsOf(node).buffers)
            room.bytes -= std::min(room.bytes, bytes + 16);
        for (const int feed : bound_.wholeFeedsOf(node))
            room.bytes -= std::min<quint64>(room.bytes, bound_.resultOf(feed).storedBytes() + 16);
    }
    return room;
}

bool Evaluation::hasLocalTiles() const
{
    return !tileObstacle() &&
           std::ranges::none_of(bound_.runningNodes(), [&](int node) { return bound_.gathers(node); });
}

void Evaluation::requireTiles(const OutOfDeviceMemory& shortage) const
{
    if (const std::optional<Diagnostic> obstacle = tileObstacle())
        throw SourceError(obstacle->at, shortage.message() + ' ' + obstacle->message);
}

DeviceImage Evaluation::tile(const QRect& area)
{
    gather();
    return runInPipeline(planFor(bound_, {graph().last(), area, true}));
}

void Evaluation::inBlocks(const QRect& area, const std::function<QSize(QSize)>& blockFor,
                          const std::function<void(const QRect&)>& use)
{
    rig_.kept.releaseFullSize();
    rig_.carried.release();
    const double gatheringShare = hasLocalTiles() ? 0 : 0.5;
    {
        const Progress::Share share(dispatcher.progress, 0, gatheringShare);
        gather();
    }
    const Progress::Share share(dispatcher.progress, gatheringShare, 1 - gatheringShare);
    cutUp({.node = graph().last(), .isTile = true}, area, blockFor, use);
}

void Evaluation::exportTo(const HostImage& target)
{
    const auto take = [&](const DeviceImage& piece) { rig_.pipeline.download(piece, target); };
    if (target.held.isNull())
        return exportPieces(take);
    bound_.requireLocalTiles();
    inBlocks(target.held, std::identity(), [&](const QRect& area) { take(tile(area)); });
}

void Evaluation::exportPieces(const std::function<void(const DeviceImage&)>& take)
{
    hasGathered_ = false;
    if (!prefersTiles()) {
        try {
            take(runInPipeline(wholePlan()));
            rig_.pipeline.endPiece();
            ++tiles;
            return;
        } catch (const OutOfDeviceMemory& shortage) {
            requireTiles(shortage);
            rig_.pipeline.endPiece();
        }
    }
    inBlocks({{}, format().size}, std::identity(), [&](const QRect& area) { take(tile(area)); });
}

DeviceImage Evaluation::runInPipeline(const Plan& plan)
{
    const auto [result, timings] = interpreter.run(plan);
    for (const StageTiming& timing : timings)
        rig_.pipeline.addStage(timing);
    return result;
}

void Evaluation::gather()
{
    if (std::exchange(hasGathered_, true))
        return;
    for (const int node : bound_.runningNodes()) {
        for (const int feed : bound_.wholeFeedsOf(node))
            gatherOnce(feed, keyOfWhole(bound_, feed).detail, [&] { collect(feed); });
        const std::vector<TileNeeds::Filling>& fillings = bound_.tileNeedsOf(node).fillings;
        if (!fillings.empty()) {
            gatherOnce(node, "buffers", [&] {
                rig_.kept.forget(graph().nodes[node].key);
                for (const TileNeeds::Filling& filling : fillings)
                    fillBuffers(node, filling);
            });
        }
        if (reportsAnything(*graph().nodes[node].kernel))
            runInPipeline(planReport(bound_, node));
    }
}

void Evaluation::gatherOnce(int node, const QString& what, const std::function<void()>& work)
{
    // No buffer can have such a name.
    const KeptKey complete = KeptKey::gathered(graph().nodes[node].key, "all of the " + what);
    if (rules().keepsResults && rig_.kept.find(complete))
        return;
    work();
    verify();
    rig_.kept.keep(complete, {});
}

void Evaluation::collect(int node)
{
    const KeptKey key = keyOfWhole(bound_, node);
    if (!rig_.kept.find(key))
        rig_.kept.keep(key, rig_.pool.takeImage(bound_.resultOf(node).format()));
    cutUp({.node = node, .isTile = true}, {{}, bound_.resultOf(node).size.value()}, std::identity(),
          [&](const QRect& area) {
              runInPipeline(
                  planFor(bound_, {.node = node, .area = area, .isTile = true, .isCollected = true}));
          });
}

void Evaluation::fillBuffers(int node, const TileNeeds::Filling& filling)
{
    const Goal goal{.node = node, .isTile = true, .filling = filling.pass};
    const auto fillFrom = [&](const QRect& area) {
        runInPipeline(planFor(bound_, {node, area, true, filling.pass}));
    };
    if (!filling.coverage) {
        fillFrom({0, 0, 1, 1});
        rig_.pipeline.endPiece();
        return;
    }
    const QSize size = bound_.resultOf(node).size.value();
    // No group may straddle two tiles, or it would count twice.
    const auto inWholeGroups = [&](QSize tile) {
        const auto side = [](int length, int whole, int unit) {
            return length == whole ? length : std::max(length / unit, 1) * unit;
        };
        return QSize(side(tile.width(), size.width(), filling.coverage->width()),
                     side(tile.height(), size.height(), filling.coverage->height()));
    };
    cutUp(goal, {{}, size}, inWholeGroups, fillFrom);
}

void Evaluation::cutUp(const Goal& goal, const QRect& area, const std::function<QSize(QSize)>& blockFor,
                       const std::function<void(const QRect&)>& use)
{
    // Larger tiles are no faster, and leave less to overlap.
    constexpr quint64 ampleBytes = 512 << 20;
    rig_.pipeline.expectSeveralPieces(true);
    Room room = roomForTiles();
    room.bytes = std::min(room.bytes, ampleBytes);
    if (!tileFits(bound_, goal, QSize(1024, 1024).boundedTo(bound_.resultOf(goal.node).size.value()), room))
        room = roomForTiles();
    const auto partOfArea = [&](QSize size) {
        return double(pixelCount(size)) / double(pixelCount(area.size()));
    };
    double done = 0;
    // What is left stays a list of rectangles, so that nothing is done twice after a shortage.
    for (std::deque<QRect> left = {area}; !left.empty();) {
        const std::optional<QSize> tile = tileForRing(bound_, goal, room);
        if (!tile) {
            throw Error(
                Tr::tr("Not even one pixel with the margins that the filters reach fits into the device's "
                       "memory. Allow more with --memory, or reach less far."));
        }
        const QSize size = blockFor(*tile);
        try {
            while (!left.empty()) {
                dispatcher.progress.stopIfCancelled();
                const QRect rest = left.front();
                const QRect block = QRect(rest.topLeft(), size) & rest;
                const Progress::Share share(dispatcher.progress, done, partOfArea(block.size()));
                use(block);
                rig_.pipeline.endPiece();
                // A wrong hope mostly shows at once. Waiting for each tile would end their overlap.
                if (std::has_single_bit(unsigned(++tiles)) && tiles != 2)
                    verify();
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
            rig_.pipeline.endPiece();
            // Half of what grows with the tile.
            const quint64 least =
                planFor(bound_, {goal.node, QRect(0, 0, 1, 1), true, goal.filling}).demand.peakBytes;
            room.bytes = room.bytes > least ? least + (room.bytes - least) / 2 : 0;
        }
    }
}

void Evaluation::verify()
{
    if (learnFrom(interpreter.takeVerdicts(), bound_, lessons_))
        throw PlanOutdated();
}

} // namespace lw
