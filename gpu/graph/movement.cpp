#include "gpu/graph/movement.h"

#include "gpu/graph/sizes.h"

namespace lw {
namespace {

void addMovementOf(const Node& node, QSize input, QSize size, Movement& movement)
{
    const Step& step = node.step;
    const KernelPtr kernel = node.kernel ? node.kernel : recentlyParsed(step.source);
    if (!kernel->isRunnable())
        return;
    const bool seemsToStay =
        kernel->result.empty() && (kernel->reach || step.reach || kernel->traits.readsOnlyItsOwnPixel);
    if (!kernel->from.empty() && !kernel->distorts.value_or(false)) {
        const PixelMapping mapping = Variables(*kernel, step.values, input, input, 1).mapping();
        const auto keeps = [&](int right, int bottom) {
            const auto cornerOf = [&](QSize whole) {
                return QPointF(right * whole.width() - 0.5, bottom * whole.height() - 0.5);
            };
            return (mapping.sourceOf(cornerOf(size)) - cornerOf(input)).manhattanLength() < 1;
        };
        movement.mapping = movement.mapping.followedBy(mapping);
        movement.changesFrame = movement.changesFrame || !keeps(0, 0) || !keeps(1, 0) || !keeps(0, 1);
    } else if (kernel->distorts.value_or(!seemsToStay)) {
        if (movement.distortedBy.isEmpty()) {
            movement.distortedBy = kernel->name;
            movement.isUnstated = !kernel->distorts;
        }
        movement.changesFrame = movement.changesFrame || kernel->distorts.has_value();
        movement.losesScale = movement.losesScale || size != input;
    }
}

} // namespace

Movement movementOf(const Graph& graph)
{
    QList<int> line;
    for (int node = graph.last(); node > 0; node = graph.nodes[node].input)
        line.prepend(node);
    const std::vector<QSize> sizes = sizesIn(graph);
    Movement movement;
    for (const int node : line)
        addMovementOf(graph.nodes[node], sizes[graph.nodes[node].input], sizes[node], movement);
    return movement;
}

Movement movementOf(std::span<const Step> stack, QSize input)
{
    try {
        return movementOf(graphOf({{input}}, stack));
    } catch (const Error&) {
        return {};
    }
}

} // namespace lw
