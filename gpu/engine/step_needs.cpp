#include "gpu/engine/step_needs.h"

#include "gpu/engine/native_cut.h"
#include "gpu/engine/native_survey.h"
#include "gpu/engine/pixel_program.h"

#include <algorithm>

namespace lw {
namespace {

QString obstacleIn(const Filter& filter, const Step& step)
{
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

/// The run without any pixels. Its images are the deepest that the step can be given.
StepRun rehearsalOf(const FilterPtr& filter, const Step& step, const ImageFormat& image, bool isLast)
{
    StepRun run{.filter = filter,
                .variables = {*filter, step.values, image.size, image.size, 1},
                .input = {image},
                .fileDepth = image.depth,
                .outputFormat = image,
                .reach = step.reach};
    run.input.format.depth = Depth::Float32;
    run.outputFormat.depth = isLast ? image.depth : Depth::Float32;
    for (const Parameter& parameter : filter->parameters) {
        const HostImage further = step.images.value(parameter.name);
        if (parameter.kind == Parameter::Kind::Image)
            run.images[parameter.name] = {further.isNull() ? image : further.format};
    }
    return run;
}

bool fitsWithEase(const NativePlan& plan, const Workspace& workspace)
{
    constexpr quint64 share = 16;
    constexpr quint64 mostBytes = 512 << 20;
    const DeviceInfo& device = workspace.device.info();
    quint64 bytes = plan.run.input.format.byteCount();
    for (const NativeShape& image : plan.images) {
        if (!image.isBuffer() && image.size.boundedTo(device.largestTexture) != image.size)
            return false;
        bytes += image.byteCount(image.storedSize);
    }
    return bytes <= std::min(workspace.pool.limit() / share, device.isGpu ? mostBytes : mostBytes / 4);
}

/// Throws SourceError where the kernel cannot run in tiles.
void addNativeNeeds(StepDemand& demand, StepRun run, const Workspace& workspace)
{
    const NativePlan plan(run);
    const NativeCut cut(plan);
    // A survey would slow every move of a slider. If tiles come all the same, the first one makes it.
    const bool takesWholeRows = fitsWithEase(plan, workspace) || surveyForTiles(cut) == Tileable::InRows;
    cut.describe(demand.needs, takesWholeRows, workspace.device.info());
    demand.fixedBytes += cut.fixedBytes();
}

} // namespace

StepDemand demandOf(const Workspace& workspace, StackRunner& runner, const Step& step,
                    const ImageFormat& image, bool isLast)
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
    if (filter->native) {
        try {
            addNativeNeeds(demand, rehearsalOf(filter, step, image, isLast), workspace);
        } catch (const SourceError& error) {
            demand.obstacle = error.diagnostic;
        }
    } else if (const QString reason = obstacleIn(*filter, step); !reason.isEmpty()) {
        demand.obstacle = {Severity::Error, filter->passes.back().function.at, reason};
    }
    return demand;
}

} // namespace lw
