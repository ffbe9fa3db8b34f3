#include "gpu/engine/stack_runner.h"

#include "gpu/engine/check.h"
#include "gpu/engine/native_run.h"
#include "gpu/engine/pixel_run.h"
#include "gpu/engine/resample.h"
#include "gpu/engine/transfer.h"

namespace lw {

FilterPtr StackRunner::filterOf(const FilterSource& source)
{
    constexpr size_t mostFilters = 64;
    const auto found = std::find_if(filters_.begin(), filters_.end(),
                                    [&](const FilterPtr& each) { return each->source == source; });
    if (found != filters_.end())
        filters_.splice(filters_.begin(), filters_, found);
    else
        filters_.push_front(parseFilter(source));
    filters_.resize(std::min(filters_.size(), mostFilters));
    return filters_.front();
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
    return further.format.size == inputSize && further.format.byteCount() > workspace_.pool.limit() / 4;
}

DeviceImage StackRunner::result(const HostImage& image, const Stack& stack, double scale,
                                std::optional<QRect> area)
{
    if (stack.empty())
        return upload(image, scale);
    Level& level = scale == 1 ? full_ : reduced_;
    if (level.result.is(image, stack, scale))
        return level.result.pixels;

    const Stack earlier(stack.begin(), stack.end() - 1);
    const double earlierShare =
        level.beforeLast.is(image, earlier, scale) ? 0 : double(earlier.size()) / double(stack.size());
    if (!level.beforeLast.is(image, earlier, scale)) {
        const Progress::Share share(workspace_.progress, 0, earlierShare);
        level.beforeLast = {};
        level.beforeLast = {image, earlier, scale, runSteps(image, earlier, scale)};
    }
    const Progress::Share share(workspace_.progress, earlierShare, 1 - earlierShare);
    DeviceImage pixels =
        runStep(image, stack.back(), level.beforeLast.pixels, image.format.depth, {scale, area});
    if (!area)
        level.result = {image, stack, scale, pixels};
    return pixels;
}

std::optional<DeviceImage> StackRunner::keptResult(const HostImage& image, const Stack& stack)
{
    if (stack.empty() || full_.result.is(image, stack, 1))
        return result(image, stack);
    return std::nullopt;
}

DeviceImage StackRunner::runAll(const HostImage& image, const Stack& stack)
{
    if (stack.empty())
        return upload(image);
    const DeviceImage input = runSteps(image, Stack(stack.begin(), stack.end() - 1), 1);
    return runStep(image, stack.back(), input, image.format.depth, {});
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
    for (Kept* kept : {&full_.beforeLast, &full_.result, &reduced_.beforeLast, &reduced_.result}) {
        if (kept->image != job.image)
            *kept = {};
    }
}

DeviceImage StackRunner::runSteps(const HostImage& image, const Stack& steps, double scale)
{
    DeviceImage pixels = upload(image, scale);
    for (size_t index = 0; index < steps.size(); ++index) {
        const Progress::Share share = workspace_.progress.shareOf(index, steps.size());
        pixels = runStep(image, steps[index], pixels, Depth::Float32, {scale});
    }
    return pixels;
}

DeviceImage StackRunner::runStep(const HostImage& image, const Step& step, const DeviceImage& input,
                                 Depth depth, const Portion& portion)
{
    const double scale = portion.scale;
    const QRect window = portion.window.value_or(QRect({}, input.format.size));
    const FilterPtr filter = runnableFilterOf(step.source);
    workspace_.report(filter->diagnostics);

    StepRun run{.filter = filter,
                .variables = {*filter, step.values, image.format.size, input.format.size, scale},
                .input = input,
                .fileDepth = image.format.depth,
                .outputFormat = input.format,
                .window = window,
                .area = portion.area.value_or(window),
                .reach = step.reach};
    run.outputFormat.depth = depth;
    run.outputFormat.hasAlpha = input.format.hasAlpha || filter->writesAlpha;
    for (const Parameter& parameter : filter->parameters) {
        if (parameter.kind != Parameter::Kind::Image)
            continue;
        if (step.images.value(parameter.name).isNull())
            throw Error(Tr::tr("The image '%1' is not set. Choose its file, as in -p %1=other.png.")
                            .arg(parameter.name));
        const HostImage& further = step.images[parameter.name];
        run.images[parameter.name] = portion.window && isTiledAlong(further, input.format.size)
                                         ? workspace_.pipeline.upload(further, input.window)
                                         : upload(further, scale);
    }
    workspace_.beginStep();
    return filter->native ? runNativeKernel(workspace_, run) : runPixelFilter(workspace_, run);
}

FilterPtr StackRunner::runnableFilterOf(const FilterSource& source)
{
    FilterPtr filter = filterOf(source);
    if (filter->isRunnable())
        return filter;
    // Our own complaint often follows from a syntax error, which the compiler explains better.
    if (!filter->outline.declarations.empty())
        workspace_.build(filter, "check", [&] { return programToCheck(*filter); });
    workspace_.report(filter->diagnostics);
    throw JobRefused();
}

} // namespace lw
