#include "gpu/engine/step_needs.h"

#include "gpu/engine/pixel_program.h"

namespace lw {
namespace {

QString obstacleIn(const Filter& filter, const Step& step)
{
    if (filter.native)
        return Tr::tr(
            "A native kernel runs on the whole image. Written as a pixel filter, it could run in tiles.");
    if (!filter.reach && !step.reach)
        return Tr::tr(
            "To run it in tiles, say how far from p it reads: add '// @reach N', or give --reach N.");
    if (asksForItsPlaceInTheLaunch(filter))
        return Tr::tr(
            "To run it in tiles, use p in place of get_global_id, get_group_id and the launch's size.");
    if (std::any_of(filter.passes.begin(), filter.passes.end(), scatters))
        return Tr::tr(
            "A pass that may write anywhere cannot run in tiles. Return its pixel, or give it @pixels.");
    return {};
}

} // namespace

StepDemand demandOf(const Workspace&, StackRunner& runner, const Step& step, const ImageFormat& image,
                    bool isLast)
{
    constexpr int floatPixel = 16;
    const QSize size = image.size;
    const FilterPtr filter = runner.runnableFilterOf(step.source);
    const double reach = filter->reach
                             ? Variables(*filter, step.values, size, size, 1).evaluate(*filter->reach)
                             : step.reach.value_or(0);
    StepDemand demand{{.margin = marginFor(reach, size),
                       .wraps = filter->edge == Edge::Wrap,
                       .bytesPerPixelRead = floatPixel * int(filter->passes.size() - 1),
                       .bytesPerPixelMade = isLast ? image.bytesPerPixel() : floatPixel}};
    for (const HostImage& further : step.images) {
        if (runner.isTiledAlong(further, size))
            demand.needs.bytesPerPixelRead += further.format.bytesPerPixel();
        else
            demand.fixedBytes += further.format.byteCount();
    }
    if (const QString reason = obstacleIn(*filter, step); !reason.isEmpty())
        demand.obstacle = {Severity::Error, filter->passes.back().function.at, reason};
    return demand;
}

} // namespace lw
