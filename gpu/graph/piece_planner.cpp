#include "gpu/graph/piece_planner.h"

#include "gpu/graph/planner.h"

namespace lw {
namespace {

/// The first pixel, and the one after the last.
using Interval1D = std::pair<int, int>;

/// The first pixel and the length of the shortest stretch that covers them all. It may go on past the end.
std::pair<int, int> coverOf(std::vector<Interval1D> intervals, int side)
{
    // A device may choose other groups than those that were planned with, and these reach a little further.
    constexpr int slack = 32;
    std::ranges::sort(intervals);
    const int last = std::ranges::max(intervals, {}, &Interval1D::second).second;
    int start = 0;
    int gap = 0;
    int end = last - side;
    for (const auto& [first, after] : intervals) {
        if (first - end > gap)
            std::tie(start, gap) = std::pair(first, first - end);
        end = std::max(end, after);
    }
    if (gap <= 2 * slack)
        return {0, side};
    const bool wraps = start != intervals.front().first;
    const int before = wraps ? slack : std::min(slack, start);
    return {start - before, side - gap + before + (wraps ? slack : std::min(slack, side - last))};
}

void collectLoads(const op::Block& block, std::vector<const op::Load*>& loads)
{
    for (const op::Operation& operation : block) {
        if (const auto* load = std::get_if<op::Load>(&operation.kind))
            loads.push_back(load);
        else if (const auto* stage = std::get_if<op::Stage>(&operation.kind))
            collectLoads(stage->body, loads);
    }
}

} // namespace

PiecePlanner::PiecePlanner(const HostImage& image, std::span<const Step> stack, std::optional<Depth> depth)
{
    Graph graph = graphOf(image, stack, depth);
    for (Node& node : std::span(graph.nodes).subspan(1)) {
        node.kernel = node.kernel ? node.kernel : recentlyParsed(node.step.source);
        for (const Diagnostic& each : node.kernel->diagnostics) {
            if (each.severity == Severity::Error)
                throw SourceError(each.at, each.message);
        }
    }
    graph.makeKeys();
    for (const bool isGpu : {true, false})
        bounds_.emplace_back(graph, PlanningRules{.platform = {.isGpu = isGpu}}).requireLocalTiles();
}

ImageFormat PiecePlanner::format() const
{
    const BoundGraph& bound = bounds_.front();
    return bound.resultOf(bound.graph.last()).format();
}

QRect PiecePlanner::windowFor(const QRect& area) const
{
    const QSize size = bounds_.front().graph.image.format.size;
    std::vector<Interval1D> columns;
    std::vector<Interval1D> rows;
    for (const BoundGraph& bound : bounds_) {
        const Plan plan = planFor(bound, {bound.graph.last(), area, true});
        std::vector<const op::Load*> loads;
        collectLoads(plan.operations, loads);
        for (const op::Load* load : loads) {
            if (load->pixels.format.size != size)
                continue;
            for (const WindowPiece& piece : piecesOf(load->image.window().value(), size)) {
                columns.emplace_back(piece.area.left(), piece.area.right() + 1);
                rows.emplace_back(piece.area.top(), piece.area.bottom() + 1);
            }
        }
    }
    if (columns.empty())
        return {0, 0, 1, 1};
    const auto [left, width] = coverOf(columns, size.width());
    const auto [top, height] = coverOf(rows, size.height());
    return {left, top, width, height};
}

} // namespace lw
