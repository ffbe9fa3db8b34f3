#include "gpu/engine/step_needs.h"

#include "gpu/engine/gathered_values.h"
#include "gpu/engine/native_cut.h"
#include "gpu/engine/native_survey.h"
#include "gpu/engine/pixel_run.h"
#include "gpu/engine/pixel_variant.h"
#include "gpu/graph/movement.h"
#include "gpu/graph/sizes.h"

#include <algorithm>

namespace lw {
namespace {

QString obstacleIn(const Kernel& kernel, const Step& step)
{
    if (!kernel.reach && !step.reach)
        return Tr::tr(
            "To run it in tiles, say how far from p it reads: add '// @reach N', or give --reach N.");
    if (asksForItsPlaceInTheLaunch(kernel))
        return Tr::tr(
            "To run it in tiles, use p in place of get_global_id, get_group_id and the launch's size.");
    if (!kernel.result.empty() && kernel.from.empty())
        return Tr::tr("To run it in tiles, say where the result's pixels come from: add '// @from X, Y'.");
    if (!kernel.result.empty() && (kernel.edge == Edge::Mirror || kernel.edge == Edge::Wrap))
        return Tr::tr("A result of another size runs in tiles only with '@edge repeat' or '@edge zero'.");
    return {};
}

QString obstacleIn(const Kernel& kernel, const Pass& pass, const Variables& variables, QSize input,
                   QSize result)
{
    const auto readsPicture = [&](const Argument& each) {
        return each.type().kind == Type::Kind::Image &&
               (each.role != Role::FurtherImage || variables.table(each.name()).isNull());
    };
    const QSize made = pass.makes.empty() ? input : variables.evaluateSize(pass.makes);
    if (scatters(pass))
        return Tr::tr(
            "A pass that may write anywhere cannot run in tiles. Return its pixel, or give it @pixels.");
    if (pass.repeat)
        return Tr::tr("A pass that repeats cannot run in tiles.");
    if (pass.makesPixels && pass.fillsBuffer())
        return Tr::tr("To run it in tiles, fill buffers in a pass that makes no pixels, and mark them const "
                      "in '%1'.")
            .arg(pass.function.name);
    if (!pass.items.empty() && std::ranges::any_of(pass.arguments, readsPicture))
        return Tr::tr("A pass over @items that reads a picture cannot run in tiles.");
    if (!pass.makesPixels && pass.items.empty() && (!kernel.result.empty() || made != input))
        return Tr::tr("A filter that changes the size and fills a buffer from pixels cannot run in tiles.");
    if ((made.width() != input.width() && made.width() != result.width()) ||
        (made.height() != input.height() && made.height() != result.height()))
        return Tr::tr(
                   "To run it in tiles, give each side of '%1' the length of the input's or of the result's.")
            .arg(pass.function.name);
    return {};
}

void addPixelNeeds(StepDemand& demand, const Kernel& kernel, const Step& step, const Variables& variables,
                   const ImageFormat& input)
{
    const PixelVariant variant{.input = input.depth, .passes = passesThatRun(kernel, variables)};
    const auto noteObstacle = [&](const Pass& pass, const QString& reason) {
        if (!demand.obstacle && !reason.isEmpty())
            demand.obstacle = {Severity::Error, pass.function.at, reason};
    };
    noteObstacle(kernel.passes.back(), obstacleIn(kernel, step));
    QMap<QString, size_t> buffers;
    for (const Pass* pass : variant.passes) {
        noteObstacle(*pass, obstacleIn(kernel, *pass, variables, input.size, demand.resultSize));
        if (pass->makesPixels && pass != variant.finalPass())
            demand.needs.bytesPerPixelRead += 4 * bytesPerSample(variant.depthOf(*pass));
        if (!pass->makesPixels)
            demand.fillings.push_back(
                {size_t(pass - kernel.passes.data()),
                 pass->items.empty() ? std::optional(coverageOf(*pass, variables)) : std::nullopt});
        for (const Argument& argument : pass->arguments) {
            if (argument.role == Role::Buffer)
                buffers[argument.name()] = bufferBytes(argument, variables);
        }
    }
    for (const size_t bytes : buffers)
        demand.fixedBytes += bytes;
    for (const Parameter& parameter : kernel.parameters) {
        if (parameter.table != Parameter::Table::None)
            demand.fixedBytes += variables.table(parameter.name).format.byteCount();
    }
    if (!kernel.from.empty())
        demand.needs.from = mappingOf(kernel, variables);
}

/// The run without any pixels. Its images are the deepest that the step can be given.
StepRun rehearsalOf(const KernelPtr& kernel, const Step& step, const ImageFormat& image, bool isLast)
{
    StepRun run{.kernel = kernel,
                .variables = {*kernel, step.values, image.size, image.size, 1},
                .input = {image},
                .fileDepth = image.depth,
                .outputFormat = image,
                .reach = step.reach};
    run.input.format.depth = Depth::Float32;
    run.outputFormat.depth = isLast ? image.depth : Depth::Float32;
    for (const Parameter& parameter : kernel->parameters) {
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
                    const ImageFormat& image, bool isFirst, bool isLast)
{
    constexpr int floatPixel = 16;
    isLast = isLast && !step.lens.isOn();
    const QSize size = image.size;
    const ImageFormat input{size, isFirst ? image.depth : Depth::Float32};
    const KernelPtr kernel = runner.runnableFilterOf(step.source);
    const Variables variables = runner.variablesOf(step, size, input);
    const double reach = kernel->reach ? variables.evaluate(*kernel->reach) : step.reach.value_or(0);
    StepDemand demand{.needs = {.margin = marginFor(reach, size),
                                .wraps = kernel->edge == Edge::Wrap,
                                .bytesPerPixelMade = isLast ? image.bytesPerPixel() : floatPixel,
                                .inputSize = size},
                      .resultSize = resultSize(*kernel, variables, size)};
    for (const HostImage& further : step.images) {
        if (further.isNull())
            continue;
        if (runner.isTiledAlong(further, size))
            demand.needs.bytesPerPixelRead += further.format.bytesPerPixel();
        else
            demand.fixedBytes += further.format.byteCount();
    }
    if (kernel->native) {
        try {
            addNativeNeeds(demand, rehearsalOf(kernel, step, image, isLast), workspace);
        } catch (const SourceError& error) {
            demand.obstacle = error.diagnostic;
        }
    } else {
        addPixelNeeds(demand, *kernel, step, variables, input);
    }
    return demand;
}

} // namespace lw
