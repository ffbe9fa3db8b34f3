#include "gpu/graph/planner.h"

#include "gpu/base/number_text.h"
#include "gpu/kernel/shared_buffers.h"

namespace lw {
namespace {

op::Stage stageOf(const BoundGraph& bound, const QList<int>& chain)
{
    op::Stage stage{.nodes = {chain.begin(), chain.end()},
                    .serial = bound.callOf(chain.front()).kernel->serial};
    QStringList names;
    const bool isLinked = !bound.graph.nodes[chain.back()].links.isEmpty();
    for (const int index : chain) {
        const Node& node = bound.graph.nodes[index];
        names << (isLinked ? node.kernel->passes.front().function.name : node.kernel->name);
        if (!node.originPath.isEmpty() && (stage.steps.empty() || stage.steps.back() != node.origin)) {
            stage.steps.push_back(node.origin);
            stage.paths << node.originPath;
        }
    }
    stage.title = names.join(" + ");
    if (bound.graph.nodes[chain.front()].kind != Node::Kind::Step && !isLinked)
        stage.prefix = names.front() + ": ";
    return stage;
}

/// Without this a mask would be stretched, cut or repeated, and none of those is what everyone means.
void requireFittingMask(const Call& call, PlanBuilder& plan)
{
    const Extent& before = call.images["before"].size;
    const Extent& mask = call.images["mask"].size;
    if (const Formula fits = areEqual(call.input.size, before); !fits.mustHold())
        plan.require(fits, {},
                     Tr::tr("%1 changes the size of the picture, so it can have no mask and no opacity.")
                         .arg(call.title));
    if (const Formula fits = areEqual(mask, before); !fits.mustHold()) {
        plan.require(fits, {},
                     Tr::tr("%1: Its mask is %2, and its input is %3. They must be of one size.")
                         .arg(call.title, speltSize(mask.value()), speltSize(before.value())),
                     Tr::tr("%1: Its mask must be as large as its input.").arg(call.title));
    }
}

class Walk {
public:
    Walk(const BoundGraph& bound, const Goal& goal, const std::function<bool(const KeptKey&)>& isKept)
        : bound_(bound), graph_(bound.graph), rules_(bound.rules), goal_(goal), isKept_(isKept),
          visits_(graph_.nodes.size())
    {
    }

    Plan finish()
    {
        want(goal_.node, goal_.area.value_or(wholeOf(goal_.node)));
        for (const int end : goal_.isTile || goal_.area ? QList<int>() : bound_.ends)
            want(end, wholeOf(end));
        for (int node = graph_.last(); node > 0; --node)
            askFeedsOf(node);
        // First, since keeping a new result may drop an old one.
        for (int node = 1; node <= graph_.last(); ++node) {
            Visit& visit = visits_[node];
            if (!visit.areas.empty() && visit.chain.isEmpty()) {
                visit.areas = {wholeOf(node)};
                visit.images = {recalled(node, keyOfResult(bound_, node))};
            }
        }
        for (int node = 0; node <= graph_.last(); ++node) {
            Visit& visit = visits_[node];
            while (visit.images.size() < visit.areas.size())
                visit.images.push_back(make(node, visit.areas[visit.images.size()]));
            releaseAfter(node);
        }
        if (goal_.isCollected) {
            const PlannedImage& tile = visits_[goal_.node].images.front();
            const QRect area = goal_.area.value_or(wholeOf(goal_.node));
            paste(tile, area, recalled(goal_.node, keyOfWhole(bound_, goal_.node)), area.topLeft());
        }
        Plan plan = plan_.finish(goal_.filling ? PlannedImage() : visits_[goal_.node].images.front());
        plan.nodeCount = graph_.nodes.size();
        return plan;
    }

private:
    struct Visit {
        /// What is wanted of the node. They lie apart, as the pieces of a window that wraps do.
        std::vector<QRect> areas;
        /// One for each of those.
        std::vector<PlannedImage> images;
        /// The nodes that run in its launch, ending with itself. None for one that is kept.
        QList<int> chain;
        int lastUser = 0;
    };

    QRect wholeOf(int node) const { return {{}, bound_.resultOf(node).size.value()}; }

    void want(int node, QRect area)
    {
        std::vector<QRect>& areas = visits_[node].areas;
        const auto meets = [&](const QRect& other) { return other.intersects(area); };
        for (auto other = std::ranges::find_if(areas, meets); other != areas.end();
             other = std::ranges::find_if(areas, meets)) {
            area |= *other;
            areas.erase(other);
        }
        areas.push_back(area);
    }

    void askFeedsOf(int node)
    {
        Visit& visit = visits_[node];
        if (visit.areas.empty() || (isKeepable(node) && isKept_ && isKept_(keyOfResult(bound_, node))))
            return;
        // A kernel's arguments may take only 1 KB on some devices.
        constexpr qsizetype mostFused = 8;
        visit.chain = graph_.withLinked(node);
        while (visit.chain.size() < mostFused && fusesWithInput(visit.chain.front()))
            visit.chain.prepend(graph_.nodes[visit.chain.front()].input);
        const auto ask = [&](int feed, const QRect& window) {
            visits_[feed].lastUser = std::max(visits_[feed].lastUser, node);
            for (const WindowPiece& piece : piecesOf(window, wholeOf(feed).size()))
                want(feed, piece.area);
        };
        for (const QRect& area : visit.areas) {
            if (!graph_.nodes[node].links.isEmpty())
                ask(graph_.baseOf(node), wholeOf(graph_.baseOf(node)));
            for (const int member : visit.chain) {
                if (readsInput(member, visit.chain))
                    ask(graph_.nodes[member].input, inputWindowOf(member, area));
                for (const int feed : graph_.nodes[member].pictures) {
                    if (!isGathered(member, feed))
                        ask(feed, windowOfPicture(member, area, wholeOf(feed).size()));
                }
            }
        }
    }

    /// Fused filters hand each other their pixels, and linked kernels their memory.
    bool readsInput(int member, const QList<int>& chain) const
    {
        const Node& node = graph_.nodes[member];
        if (graph_.nodes[chain.back()].links.isEmpty())
            return member == chain.front();
        return std::ranges::any_of(allArguments(*node.kernel), [&](const Argument* each) {
            return (each->role == Role::Input || each->role == Role::InPlace) &&
                   !node.links.contains(each->name());
        });
    }

    bool isGathered(int node, int feed) const
    {
        return goal_.isTile && bound_.wholeFeedsOf(node).contains(feed);
    }

    bool isKeepable(int node) const
    {
        return rules_.keepsResults && !goal_.isTile && !graph_.nodes[node].step.lens.pixel;
    }

    bool fusesWithInput(int node) const
    {
        const auto mayFuse = [&](int index) {
            const Call& call = bound_.callOf(index);
            // Only a launch of its own is checked for reading beyond a tile.
            const bool mayMiss = goal_.isTile && !call.hasProvenReach &&
                                 (!call.images.isEmpty() || !call.kernel->traits.isFusable);
            return call.kernel->traits.takesFollowers && !call.lens.isOn() &&
                   !call.input.storage.exceedsFloats() && !call.mustStayGrey && !mayMiss;
        };
        const int input = graph_.nodes[node].input;
        return rules_.fuses && input > 0 && bound_.users[input].size() == 1 &&
               !graph_.nodes[input].carriesState() && graph_.nodes[node].kernel->traits.isFusable &&
               mayFuse(node) && mayFuse(input);
    }

    QRect inputWindowOf(int node, const QRect& area) const
    {
        const int input = graph_.nodes[node].input;
        if (goal_.isTile)
            return windowFor(area, bound_.tileNeedsOf(node).footprint, wholeOf(input).size());
        // An earlier step is made whole, since it can then be kept.
        if (area == wholeOf(node) || input == 0 || graph_.nodes[input].origin != graph_.nodes[node].origin ||
            !graph_.nodes[node].hasProvenReach)
            return wholeOf(input);
        try {
            const TileNeeds& needs = bound_.tileNeedsOf(node);
            if (needs.fillings.empty() && !needs.footprint.wraps)
                return windowFor(area, needs.footprint, wholeOf(input).size());
        } catch (const SourceError&) { // What cannot run in tiles needs all.
        }
        return wholeOf(input);
    }

    /// A picture of another size than the input's may be read anywhere.
    QRect windowOfPicture(int node, const QRect& area, QSize size) const
    {
        const bool follows = goal_.isTile && size == wholeOf(graph_.nodes[node].input).size();
        return follows ? inputWindowOf(node, area) : QRect({}, size);
    }

    PlannedImage stored(PlannedImage image, const QRect& window) const
    {
        if (goal_.isTile && window != QRect({}, image.size.value()))
            image.part = window;
        return image;
    }

    PlannedImage recalled(int node, const KeptKey& key)
    {
        PlannedImage image = bound_.resultOf(node);
        image.slot = plan_.slotFor(Plan::Variable::Kind::Image, "kept");
        plan_.add(op::Recall{image.slot, key});
        return image;
    }

    PlannedImage make(int node, const QRect& area)
    {
        PlannedImage image = stored(bound_.resultOf(node), area);
        if (node == 0) {
            const bool stays = rules_.keepsSource && !goal_.isTile;
            return plan_.load(
                {image, graph_.source(), stays ? std::optional(keyOfResult(bound_, 0)) : std::nullopt},
                "input");
        }
        const QList<int>& chain = visits_[node].chain;
        image.slot = plan_.slotFor(Plan::Variable::Kind::Image, "after " + graph_.nodes[node].kernel->name);
        const bool isLinked = !graph_.nodes[node].links.isEmpty();
        op::Stage stage = stageOf(bound_, chain);
        stage.result = image.slot;
        plan_.stage(std::move(stage), [&] {
            std::vector<Call> calls;
            for (const int member : chain)
                calls.push_back(callFor(member, member == node || !isLinked ? area : wholeOf(member),
                                        readsInput(member, chain)));
            calls.back().result = image;
            calls.back().base =
                isLinked ? imageOf(graph_.baseOf(node), wholeOf(graph_.baseOf(node))) : calls.back().input;
            if (calls.back().input.slot < 0 && isLinked)
                calls.back().input.slot = calls.back().base.slot;
            calls.front().kernel->frontEnd->lower(calls, plan_);
            if (const Call& own = calls.back(); own.carriesOn() && !graph_.nodes[node].pastResults.isEmpty())
                plan_.add(op::Carry{image.slot, *own.state, qint64(image.storedBytes())});
        });
        if (isKeepable(node) && area == wholeOf(node))
            plan_.add(op::Keep{image.slot, keyOfResult(bound_, node)});
        return image;
    }

    Call callFor(int index, const QRect& area, bool takesInput)
    {
        const Node& node = graph_.nodes[index];
        Call call = bound_.callOf(index);
        call.isTile = goal_.isTile;
        call.filling = index == goal_.node ? goal_.filling : std::nullopt;
        if (area != wholeOf(index))
            call.area = area;
        if (node.kind == Node::Kind::Mask && rules_.scale == 1)
            requireFittingMask(call, plan_);
        if (call.losesAlpha)
            plan_.remark({Severity::Warning,
                          {},
                          Tr::tr("%1 makes pixels transparent, which this image's bands cannot be. They keep "
                                 "the colour under it, which is 0 outside the picture.")
                              .arg(call.title)});
        if (takesInput)
            call.input = imageOf(node.input, inputWindowOf(index, area));
        for (auto each = call.images.begin(); each != call.images.end(); ++each) {
            if (!call.isFed(each.key()))
                continue;
            if (node.pastResults.contains(each.key())) {
                each->slot = pastResultOf(call).slot;
                continue;
            }
            const QRect window = windowOfPicture(index, area, each->size.value());
            const int feed = node.pictures.value(each.key(), -1);
            const PlannedImage found = feed < 0                  ? load(index, each.key(), window)
                                       : isGathered(index, feed) ? recalled(feed, keyOfWhole(bound_, feed))
                                                                 : imageOf(feed, window);
            std::tie(each->slot, each->part) = std::tie(found.slot, found.part);
        }
        return call;
    }

    PlannedImage pastResultOf(const Call& call)
    {
        PlannedImage image = plan_.newImage(call.result, "previous");
        plan_.add(op::Fill{image.slot});
        if (call.state)
            plan_.add(op::Resume{image.slot, *call.state, qint64(image.storedBytes())});
        return image;
    }

    PlannedImage load(int node, const QString& parameter, const QRect& window)
    {
        const HostImage pixels = bound_.pixelsOf(node, parameter);
        const bool isTable = !bound_.callOf(node).variables.table(parameter).isNull();
        op::Load load{bound_.callOf(node).images[parameter], pixels, {}, node, parameter};
        if (goal_.isTile && !isTable &&
            (pixels.format.byteCount() > rules_.mostBytesOfWholeFile || !pixels.held.isNull()))
            load.image = stored(load.image, window);
        if (!load.image.part)
            load.key = {keyOf(pixels), isTable ? 1 : rules_.scale};
        return plan_.load(load, parameter);
    }

    /// One that holds at least this window of the node's result.
    PlannedImage imageOf(int node, const QRect& window)
    {
        const Visit& visit = visits_[node];
        const auto holding = [&](const QRect& area) {
            const auto found =
                std::ranges::find_if(visit.areas, [&](const QRect& each) { return each.contains(area); });
            return visit.images[size_t(found - visit.areas.begin())];
        };
        if (wholeOf(node).contains(window))
            return holding(window);
        const PlannedImage joined = plan_.newImage(stored(bound_.resultOf(node), window), "joined");
        for (const auto& [area, offset] : piecesOf(window, wholeOf(node).size()))
            paste(holding(area), area, joined, offset);
        return joined;
    }

    /// `area` is in the image, and `offset` from the corner of the target's window.
    void paste(const PlannedImage& source, const QRect& area, const PlannedImage& target, QPoint offset)
    {
        const int pixelBytes = target.storage.bytesPerPixel();
        const auto placeIn = [&](const PlannedImage& image, QPoint at) {
            return Scalars{Scalar::Long,
                           {at.x() * qint64(pixelBytes), at.y(), image.window().size.width * pixelBytes, 0}};
        };
        const QSize bytes(area.width() * pixelBytes, area.height());
        plan_.launchOver(ownProgram("paste.cl", {"lw_paste"}), 0, bytes,
                         {BufferOperand{source.slot},
                          placeIn(source, area.topLeft() - source.window().value().topLeft()),
                          BufferOperand{target.slot}, placeIn(target, offset), ints(Extent(bytes))});
    }

    void releaseAfter(int node)
    {
        for (int earlier = 0; earlier <= node; ++earlier) {
            const Visit& visit = visits_[earlier];
            if (earlier == goal_.node || std::max(visit.lastUser, earlier) != node)
                continue;
            for (const PlannedImage& image : visit.images)
                plan_.release(image.slot);
        }
    }

    const BoundGraph& bound_;
    const Graph& graph_;
    const PlanningRules& rules_;
    const Goal& goal_;
    const std::function<bool(const KeptKey&)>& isKept_;
    std::vector<Visit> visits_;
    PlanBuilder plan_;
};

} // namespace

Plan planFor(const BoundGraph& bound, const Goal& goal, const std::function<bool(const KeptKey&)>& isKept)
{
    return Walk(bound, goal, isKept).finish();
}

Plan planReport(const BoundGraph& bound, int node)
{
    Call call = bound.callOf(node);
    call.isTile = true;
    PlanBuilder plan;
    plan.stage(stageOf(bound, {node}), [&] { SharedBuffers(call, plan).report(); });
    return plan.finish({});
}

KeptKey keyOfResult(const BoundGraph& bound, int node)
{
    if (node == 0)
        return {bound.graph.nodes[node].key, bound.rules.scale};
    return {bound.graph.nodes[node].key, bound.rules.scale, KeptKey::Kind::Result,
            QString::number(bound.resultOf(node).storage.code())};
}

KeptKey keyOfWhole(const BoundGraph& bound, int node)
{
    // No buffer can have this name.
    return KeptKey::gathered(bound.graph.nodes[node].key,
                             QString::number(bound.resultOf(node).storage.code()));
}

} // namespace lw
