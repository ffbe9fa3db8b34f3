#include "gpu/graph/movement.h"

#include "gpu/engine/pixel_variant.h"
#include "gpu/graph/sizes.h"

namespace lw {
namespace {

/// Gives the size of the step's result.
QSize addMovementOf(const Step& step, QSize input, Movement& movement)
{
    const KernelPtr kernel = recentlyParsed(step.source);
    if (!kernel->isRunnable())
        return input;
    const QSize size = resultSize(std::span(&step, 1), input);
    const bool seemsToStay =
        kernel->result.empty() && (kernel->reach || step.reach || readsOnlyItsOwnPixel(*kernel));
    if (!kernel->from.empty() && !kernel->distorts.value_or(false)) {
        const PixelMapping mapping = mappingOf(*kernel, {*kernel, step.values, input, input, 1});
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
    return size;
}

} // namespace

PixelMapping mappingOf(const Kernel& kernel, Variables variables)
{
    const auto sourceOf = [&](int x, int y) {
        variables.setContext("to.x", x);
        variables.setContext("to.y", y);
        return QPointF(variables.evaluate(kernel.from[0]), variables.evaluate(kernel.from[1]));
    };
    const QPointF origin = sourceOf(0, 0);
    return {origin, sourceOf(1, 0) - origin, sourceOf(0, 1) - origin};
}

Movement movementOf(std::span<const Step> stack, QSize input)
{
    Movement movement;
    try {
        for (const Step& step : stack)
            input = addMovementOf(step, input, movement);
    } catch (const Error&) {
        return movement;
    }
    return movement;
}

} // namespace lw
