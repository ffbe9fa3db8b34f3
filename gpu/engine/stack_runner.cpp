#include "gpu/engine/stack_runner.h"

#include "gpu/device/compiler_macros.h"
#include "gpu/engine/check.h"
#include "gpu/engine/launch_limits.h"
#include "gpu/engine/native_run.h"
#include "gpu/engine/pixel_run.h"
#include "gpu/engine/pixel_variant.h"
#include "gpu/engine/resample.h"
#include "gpu/engine/transfer.h"
#include "gpu/graph/sizes.h"
#include "gpu/library/parse.h"
#include "gpu/tune/tuning_store.h"

namespace lw {

KernelPtr StackRunner::filterOf(const KernelSource& source)
{
    constexpr size_t mostFilters = 64;
    const auto found = std::find_if(kernels_.begin(), kernels_.end(),
                                    [&](const Parsed& each) { return each.asked->source == source; });
    if (found != kernels_.end()) {
        kernels_.splice(kernels_.begin(), kernels_, found);
    } else {
        kernels_.push_front(parse(source, workspace_.device.info().largestGroup));
    }
    kernels_.resize(std::min(kernels_.size(), mostFilters));
    return usesRememberedTunings ? kernels_.front().tuned : kernels_.front().asked;
}

StackRunner::Parsed StackRunner::parse(const KernelSource& source, int largestGroup) const
{
    const Target target{macrosOf(workspace_.device.compiler(), languageOf(source.path)), largestGroup};
    const KernelPtr asked = parseKernel(source, target);
    KernelSource tuned = source;
    if (tuned.tuning.isEmpty())
        tuned.tuning = rememberedTuning(*asked, workspace_.device.info());
    return {asked, tuned == source ? asked : parseKernel(tuned, target)};
}

DeviceImage StackRunner::upload(const HostImage& image, double scale)
{
    for (const Kept& kept : uploads_) {
        if (kept.is(image, {}, scale))
            return kept.pixels;
    }
    if (scale == 1)
        return uploads_
            .emplace_back(Kept{
                image, {}, 1, uploadNow(workspace_.device, workspace_.pool, image, {{}, image.format.size})})
            .pixels;
    const auto [pixels, canvas] = reducedImage(workspace_, image.format, scale);
    resample(workspace_, upload(image), 1, canvas, pixels.window);
    keepReduced(image, scale, pixels);
    return pixels;
}

bool StackRunner::keepsReduced(const HostImage& image, double scale) const
{
    return std::any_of(uploads_.begin(), uploads_.end(),
                       [&](const Kept& kept) { return kept.is(image, {}, scale); });
}

void StackRunner::keepReduced(const HostImage& image, double scale, const DeviceImage& pixels)
{
    uploads_.remove_if([&](const Kept& kept) { return kept.scale != 1 && kept.scale != scale; });
    uploads_.push_back({image, {}, scale, pixels});
}

bool StackRunner::isTiledAlong(const HostImage& further, QSize inputSize) const
{
    return further.format.size == inputSize &&
           further.format.byteCount() >
               std::min(workspace_.pool.limit() / 4, workspace_.device.info().largestAllocation);
}

DeviceImage StackRunner::result(const HostImage& image, const Stack& stack, double scale,
                                std::optional<QRect> area)
{
    if (stack.empty())
        return upload(image, scale);
    Level& level = scale == 1 ? full_ : reduced_;
    if (level.result.is(image, stack, scale))
        return level.result.pixels;

    const auto sharedSteps = [&](const Kept& kept) -> size_t {
        return kept.image == image && kept.scale == scale
                   ? std::ranges::mismatch(kept.stack, stack).in1 - kept.stack.begin()
                   : 0;
    };
    // A view of an earlier step, or of a part, is no reason to forget the rest.
    std::erase_if(level.inputs, [&](const Kept& kept) {
        return sharedSteps(kept) < std::min(kept.stack.size(), stack.size() - (area ? 1 : 0)) ||
               kept.scale != scale;
    });
    const size_t edited =
        std::min(level.result.stack.empty() ? stack.size() : sharedSteps(level.result), stack.size() - 1);
    size_t first = 0;
    DeviceImage pixels;
    for (const Kept& kept : level.inputs) {
        if (kept.stack.size() < stack.size())
            std::tie(first, pixels) = std::pair(kept.stack.size(), kept.pixels);
    }
    if (first == 0)
        pixels = upload(image, scale);
    for (size_t index = first; index < stack.size(); ++index) {
        const Progress::Share share = workspace_.progress.shareOf(index - first, stack.size() - first);
        const bool isLast = index + 1 == stack.size();
        pixels = runSteps(image, stack, index, index + 1, pixels, {scale, isLast ? area : std::nullopt});
        if (isLast)
            break;
        const auto longer =
            std::ranges::find_if(level.inputs, [&](const Kept& kept) { return kept.stack.size() > index; });
        level.inputs.insert(longer,
                            {image, {stack.begin(), stack.begin() + qsizetype(index) + 1}, scale, pixels});
        thinOut(level.inputs, std::min(edited, index + 1));
    }
    if (!area)
        level.result = {image, stack, scale, pixels};
    return pixels;
}

void StackRunner::thinOut(std::vector<Kept>& inputs, size_t edited) const
{
    // A CPU device's memory is the machine's.
    constexpr quint64 mostOnCpu = quint64(1) << 30;
    const quint64 share = workspace_.pool.limit() / 4;
    quint64 room = workspace_.device.info().isGpu ? share : std::min(share, mostOnCpu);
    for (size_t index = inputs.size(); index-- > 0;) {
        const quint64 bytes = inputs[index].pixels.storedBytes();
        if (bytes <= room)
            room -= bytes;
        else if (inputs[index].stack.size() != edited)
            inputs.erase(inputs.begin() + qsizetype(index));
    }
}

std::optional<DeviceImage> StackRunner::keptResult(const HostImage& image, const Stack& stack)
{
    if (stack.empty() || full_.result.is(image, stack, 1))
        return result(image, stack);
    return std::nullopt;
}

DeviceImage StackRunner::runAll(const HostImage& image, const Stack& stack)
{
    return runUpTo(image, stack, stack.size(), 1);
}

std::shared_ptr<Gathered> StackRunner::keptGathered(const HostImage& image, const Stack& stack) const
{
    const auto found = std::find_if(gathered_.begin(), gathered_.end(),
                                    [&](const Kept& kept) { return kept.is(image, stack, 1); });
    return found == gathered_.end() ? nullptr : found->gathered;
}

void StackRunner::keepGathered(const HostImage& image, const Stack& stack,
                               const std::shared_ptr<Gathered>& gathered)
{
    gathered_.remove_if([&](const Kept& kept) { return kept.stack.size() >= stack.size(); });
    gathered_.push_back({image, stack, 1, {}, gathered});
}

void StackRunner::releaseFullSize()
{
    uploads_.remove_if([](const Kept& kept) { return kept.scale == 1; });
    full_ = {};
}

void StackRunner::releaseUnusedBy(const Job& job)
{
    const auto isUnused = [&](const Kept& kept) {
        return kept.image != job.image &&
               std::none_of(job.stack.begin(), job.stack.end(),
                            [&](const Step& step) { return step.images.values().contains(kept.image); });
    };
    if (job.image.isNull())
        return;
    uploads_.remove_if(isUnused);
    gathered_.remove_if(isUnused);
    for (Level* level : {&full_, &reduced_}) {
        std::erase_if(level->inputs, [&](const Kept& kept) { return kept.image != job.image; });
        if (level->result.image != job.image)
            level->result = {};
    }
}

DeviceImage StackRunner::runUpTo(const HostImage& image, const Stack& stack, size_t end, double scale)
{
    if (end == 0)
        return upload(image, scale);
    const size_t first = end - fusedBefore(stack, end);
    const double earlierShare = double(first) / double(end);
    const DeviceImage input = [&] {
        const Progress::Share share(workspace_.progress, 0, earlierShare);
        return runUpTo(image, stack, first, scale);
    }();
    const Progress::Share share(workspace_.progress, earlierShare, 1 - earlierShare);
    return runSteps(image, stack, first, end, input, {scale});
}

size_t StackRunner::fusedBefore(const Stack& stack, size_t end)
{
    // A kernel's arguments may take only 1 KB on some devices.
    constexpr size_t mostFused = 8;
    size_t count = 0;
    while (!workspace_.isForWindow && end > 1 && count < std::min(end, mostFused) &&
           isFusable(*runnableFilterOf(stack[end - count - 1].source)))
        ++count;
    return std::max<size_t>(count, 1);
}

DeviceImage StackRunner::runSteps(const HostImage& image, const Stack& stack, size_t first, size_t end,
                                  const DeviceImage& input, const Portion& portion)
{
    DeviceImage pixels = input;
    if (end - first > 1) {
        std::vector<StepRun> runs;
        for (size_t index = first; index < end; ++index)
            pixels.format = runs.emplace_back(prepare(image, stack, index, pixels, portion)).outputFormat;
        std::optional<DeviceImage> result;
        workspace_.runNamed(std::span(stack).subspan(first, end - first),
                            [&] { result = runFused(workspace_, runs); });
        if (result)
            return *result;
        pixels = input;
    }
    for (size_t index = first; index < end; ++index) {
        StepRun run = prepare(image, stack, index, pixels, portion);
        workspace_.beginStep(run.kernel->name);
        workspace_.runNamed({&stack[index], 1}, [&] {
            pixels = run.kernel->native ? runNative(stack[index], run) : runPixelFilter(workspace_, run);
        });
    }
    return pixels;
}

/// A kernel's own limit is known only once it is compiled, and its tiles are planned from its group before
/// that.
DeviceImage StackRunner::runNative(const Step& step, StepRun& run)
{
    try {
        return runNativeKernel(workspace_, run);
    } catch (const GroupTooLarge& tooLarge) {
        if (tooLarge.worthTrying == 0 || tooLarge.worthTrying >= run.kernel->largestGroup)
            throw;
        const Parsed smaller = parse(step.source, tooLarge.worthTrying);
        const std::optional<QSize> group = run.kernel->passes.front().group;
        hasShrunk_ = smaller.asked->isRunnable() && (!group || smaller.asked->passes.front().group != group);
        if (hasShrunk_)
            *std::ranges::find(kernels_, step.source, [](const Parsed& each) { return each.asked->source; }) =
                smaller;
        throw;
    }
}

Variables StackRunner::variablesOf(const Step& step, QSize fullSize, const ImageFormat& input, double scale)
{
    Variables variables(*runnableFilterOf(step.source), step.values, fullSize, input.size, scale);
    variables.setContext("depth", 8 * bytesPerSample(input.depth));
    variables.setContext("opaque", input.hasAlpha ? 0 : 1);
    variables.setContext("gpu", workspace_.device.info().isGpu ? 1 : 0);
    variables.setContext("csv", step.csvPath.isEmpty() ? 0 : 1);
    return variables;
}

StepRun StackRunner::prepare(const HostImage& image, const Stack& stack, size_t index,
                             const DeviceImage& input, const Portion& portion)
{
    const Step& step = stack[index];
    const KernelPtr kernel = runnableFilterOf(step.source);
    workspace_.report(kernel->diagnostics);
    const QSize fullSize =
        portion.scale == 1 ? input.format.size : resultSize(std::span(stack).first(index), image.format.size);
    StepRun run{.kernel = kernel,
                .variables = variablesOf(step, fullSize, input.format, portion.scale),
                .input = input,
                .fileDepth = image.format.depth,
                .outputFormat = input.format,
                .reach = step.reach,
                .csvPath = step.csvPath,
                .lens = step.lens,
                .gathered = portion.gathered,
                .filling = portion.filling};
    run.variables.setContext("file_depth", 8 * bytesPerSample(image.format.depth));
    run.outputFormat.size = resultSize(*kernel, run.variables, input.format.size);
    run.outputFormat.depth =
        index + 1 == stack.size() && !step.lens.isOn() ? image.format.depth : Depth::Float32;
    run.outputFormat.hasAlpha =
        input.format.hasAlpha ||
        (kernel->alphaIf ? run.variables.evaluate(*kernel->alphaIf) != 0 : kernel->writesAlpha);
    run.window = portion.window.value_or(QRect({}, run.outputFormat.size));
    run.area = portion.area.value_or(run.window);
    for (const Parameter& parameter : kernel->parameters) {
        if (parameter.table != Parameter::Table::None)
            run.images[parameter.name] = upload(run.variables.table(parameter.name));
        if (!parameter.isPicture())
            continue;
        if (step.images.value(parameter.name).isNull())
            throw Error(Tr::tr("The image '%1' is not set. Choose its file, as in -p %1=other.png.")
                            .arg(parameter.name));
        const HostImage& further = step.images[parameter.name];
        run.images[parameter.name] = portion.window && isTiledAlong(further, input.format.size)
                                         ? workspace_.pipeline.upload(further, input.window)
                                         : upload(further, portion.scale);
    }
    return run;
}

KernelPtr StackRunner::runnableFilterOf(const KernelSource& source)
{
    KernelPtr kernel = filterOf(source);
    if (kernel->isRunnable())
        return kernel;
    // Our own complaint often follows from a syntax error, which the compiler explains better.
    if (!kernel->outline.declarations.empty())
        workspace_.build(kernel, "check", [&] { return programToCheck(*kernel); });
    workspace_.report(kernel->diagnostics);
    throw JobRefused();
}

} // namespace lw
