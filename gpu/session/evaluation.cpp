#include "gpu/session/evaluation.h"

#include "gpu/kernel/shared_buffers.h"

#include <bit>

namespace lw {
namespace {

/// Under this detail a node's key says that its buffers are complete. No buffer can have the name.
const QString gatheredDetail = "all gathered";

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

/// A step that gives colour to a band beside a picture, as a white balance does, is for the picture alone.
Graph withoutColourOnBand(Graph graph, const Lessons& lessons, Messages& messages)
{
    for (int index = 1; graph.part > 0 && index <= graph.last(); ++index) {
        if (!lessons.makesColour(graph, index))
            continue;
        Node& node = graph.nodes[index];
        messages.add(
            {{Severity::Note,
              {},
              Tr::tr("%1 works on colour, so it leaves the further bands as they are.").arg(node.title)}});
        node = ownNode(conversionStep(), node.input);
        graph.makeKeys();
    }
    return graph;
}

Diagnostic overreachWarning(const Call& call, int pixels)
{
    const int reach = marginFor(call.reach().value_or(0), {INT_MAX, INT_MAX});
    const QString found =
        Tr::tr("This filter reads at least %n pixel(s) from its own, and its reach is %1. That never "
               "changes the picture, but tiles have to be made again.",
               nullptr, reach + pixels)
            .arg(reach);
    if (!call.kernel->reach)
        return {Severity::Warning, call.kernel->passes.back().function.at,
                found + ' ' + Tr::tr("Give it a larger --reach.")};
    return {Severity::Warning, call.kernel->reach->location(),
            found + ' ' + Tr::tr("Raise the @reach on this line.")};
}

} // namespace

Evaluation::Evaluation(Dispatcher& by, Interpreter& in, Lessons& lessons, Graph graph,
                       const PlanningRules& rules)
    : dispatcher(by), interpreter(in), rig_(by.rig), lessons_(lessons),
      bound_(withoutColourOnBand(std::move(graph), lessons, by.messages), rules, lessons), room_(roomOn(rig_))
{
    for (const Call& call : bound_.calls) {
        if (const int pixels = lessons.overreachOf(bound_.graph.nodes[call.node]).pixels; pixels > 0)
            dispatcher.messages.add({overreachWarning(call, pixels)});
    }
}

Evaluation::~Evaluation()
{
    if (interpreter.awaitsVerdicts())
        forgetResults();
}

Evaluation Evaluation::of(const Graph& graph, const PlanningRules& rules) const
{
    return {dispatcher, interpreter, lessons_, graph, rules};
}

ImageFormat Evaluation::format() const
{
    ImageFormat format = bound_.resultOf(graph().last()).format();
    format.isGray = format.isGray || graph().source().format.isGray;
    return format;
}

Interpreter::Run Evaluation::run(std::optional<QRect> area)
{
    const Plan plan =
        planFor(bound_, {graph().last(), area}, [this](const KeptKey& key) { return rig_.kept.find(key); });
    for (const op::Operation& operation : plan.operations) {
        if (const auto* stage = std::get_if<op::Stage>(&operation.kind))
            unverified_ << stage->nodes.back();
    }
    return interpreter.run(plan);
}

const DeviceImage* Evaluation::keptResult() const
{
    return rig_.kept.find(keyOfResult(bound_, graph().last()));
}

QList<int> Evaluation::runningNodes() const
{
    QList<int> nodes;
    for (int node = 1; node <= graph().last(); ++node) {
        if (!bound_.users[node].isEmpty() || bound_.ends.contains(node))
            nodes << node;
    }
    return nodes;
}

std::optional<Diagnostic> Evaluation::tileObstacle() const
{
    try {
        for (const int node : runningNodes())
            bound_.tileNeedsOf(node);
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
    for (const int node : runningNodes()) {
        for (const quint64 bytes : bound_.tileNeedsOf(node).buffers)
            room.bytes -= std::min(room.bytes, bytes + 16);
    }
    return room;
}

bool Evaluation::hasLocalTiles() const
{
    return !tileObstacle() && std::ranges::all_of(runningNodes(), [&](int node) {
        return bound_.tileNeedsOf(node).fillings.empty();
    });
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
    hasGathered_ = false;
    if (!prefersTiles()) {
        try {
            rig_.pipeline.download(runInPipeline(wholePlan()), target);
            rig_.pipeline.endPiece();
            ++tiles;
            return;
        } catch (const OutOfDeviceMemory& shortage) {
            requireTiles(shortage);
            rig_.pipeline.endPiece();
        }
    }
    inBlocks({{}, target.format.size}, std::identity(),
             [&](const QRect& area) { rig_.pipeline.download(tile(area), target); });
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
    for (const int node : runningNodes()) {
        const std::vector<TileNeeds::Filling>& fillings = bound_.tileNeedsOf(node).fillings;
        const KeptKey complete{graph().nodes[node].key, 1, gatheredDetail};
        if (!fillings.empty() && !(rules().keepsResults && rig_.kept.find(complete))) {
            rig_.kept.forget(complete.content);
            for (const TileNeeds::Filling& filling : fillings)
                fillBuffers(node, filling);
            verify();
            rig_.kept.keep(complete, {});
        }
        if (reportsAnything(*graph().nodes[node].kernel))
            runInPipeline(planReport(bound_, node));
    }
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
            const quint64 least = planFor(bound_, {goal.node, QRect(0, 0, 1, 1), true, goal.filling}).demand.peakBytes;
            room.bytes = room.bytes > least ? least + (room.bytes - least) / 2 : 0;
        }
    }
}

void Evaluation::verify()
{
    const std::vector<Verdict> verdicts = interpreter.takeVerdicts();
    try {
        // What comes after the first that was wrong has seen wrong pixels.
        for (int node = 1; node < int(std::min(verdicts.size(), graph().nodes.size())); ++node) {
            if (learnFrom(node, verdicts[node]))
                throw PlanOutdated();
        }
    } catch (...) {
        forgetResults();
        throw;
    }
    unverified_.clear();
}

bool Evaluation::learnFrom(int node, const Verdict& verdict)
{
    if (std::max(verdict.missedAcross, verdict.missedDown) == Verdict::strayed) {
        throw SourceError(
            bound_.callOf(node).kernel->passes.back().function.at,
            Tr::tr("A work-item writes or reads the result away from its own place. To run it in "
                   "tiles, let each write its own pixel, and read from another image."));
    }
    if (verdict.missedAcross > 0 || verdict.missedDown > 0) {
        const QSize size = bound_.callOf(node).input.size.value();
        const QSize known = bound_.callOf(node).extraMargin;
        const QSize missed(known.width() < size.width() ? verdict.missedAcross : 0,
                           known.height() < size.height() ? verdict.missedDown : 0);
        if (missed.isNull())
            throw SourceError(bound_.callOf(node).kernel->passes.back().function.at,
                              Tr::tr("This filter reads beyond its tile whatever its reach, so it can run "
                                     "only on an image that fits the device."));
        lessons_.noteOverreach(graph().nodes[node], missed.boundedTo(size));
        return true;
    }
    if (verdict.lostColour != 0) {
        for (unsigned fused = unsigned(verdict.lostColour) >> 1; fused != 0 && graph().nodes[node].input > 0;
             fused >>= 1)
            node = graph().nodes[node].input;
        const Node& culprit = graph().nodes[node];
        if (graph().holdsBand() && (graph().image.format.channels == 1 || !culprit.kernel->result.empty())) {
            throw Error(
                Tr::tr("%1 needs colour, and this image has %n band(s) that are filtered one by one.",
                       nullptr,
                       graph().image.format.furtherBands + (graph().image.format.channels == 1 ? 1 : 0))
                    .arg(culprit.title));
        }
        lessons_.noteColour(graph(), node);
        return true;
    }
    const bool wasToStayWhole = node < graph().last() && bound_.resultOf(node).storage.exceedsFloats() &&
                                !lessons_.makesFractions(graph(), node);
    if (verdict.lostFractions != 0 && wasToStayWhole)
        lessons_.noteFractions(graph(), node);
    return verdict.lostFractions != 0 && wasToStayWhole;
}

void Evaluation::forgetResults()
{
    for (const int node : std::exchange(unverified_, {}))
        rig_.kept.forget(graph().nodes[node].key);
}

} // namespace lw
