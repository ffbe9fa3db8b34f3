#include "gpu/engine/stack_runner.h"

#include "gpu/engine/check.h"
#include "gpu/engine/native_run.h"
#include "gpu/engine/pixel_run.h"
#include "gpu/engine/resample.h"

#include <QScopeGuard>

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
    // Kernels index pixels with an int, which is measurably faster than a long.
    constexpr size_t mostPixels = 2'000'000'000;
    if (pixelCount(image.format.size) > mostPixels)
        throw Error(Tr::tr("An image may have at most two gigapixels."));

    DeviceImage pixels;
    if (scale == 1) {
        pixels = workspace_.pool.takeImage(image.format);
        workspace_.device.write(*pixels.buffer, 0, image.pixels->bytes().first(image.format.byteCount()));
    } else {
        uploads_.remove_if([&](const Kept& kept) { return kept.scale != 1 && kept.scale != scale; });
        pixels = reduce(workspace_, upload(image), scale);
    }
    uploads_.push_back({image, {}, scale, pixels});
    return pixels;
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
    if (!level.beforeLast.is(image, earlier, scale)) {
        level.beforeLast = {};
        level.beforeLast = {image, earlier, scale, runSteps(image, earlier, scale)};
    }
    DeviceImage pixels =
        runStep(image, stack.back(), level.beforeLast.pixels, image.format.depth, scale, area);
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
    return runStep(image, stack.back(), input, image.format.depth, 1, {});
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
    for (const Step& step : steps)
        pixels = runStep(image, step, pixels, Depth::Float32, scale, {});
    return pixels;
}

DeviceImage StackRunner::runStep(const HostImage& image, const Step& step, const DeviceImage& input,
                                 Depth depth, double scale, std::optional<QRect> area)
{
    const FilterPtr filter = filterOf(step.source);
    if (!filter->isRunnable())
        refuse(filter);
    workspace_.report(filter->diagnostics);

    StepRun run{.filter = filter,
                .variables = {*filter, step.values, image.format.size, input.format.size, scale},
                .input = input,
                .fileDepth = image.format.depth,
                .outputFormat = input.format,
                .area = area.value_or(QRect({}, input.format.size))};
    run.outputFormat.depth = depth;
    run.outputFormat.hasAlpha = input.format.hasAlpha || filter->writesAlpha;
    for (const Parameter& parameter : filter->parameters) {
        if (parameter.kind != Parameter::Kind::Image)
            continue;
        if (step.images.value(parameter.name).isNull())
            throw Error(Tr::tr("The image '%1' is not set. Choose its file, as in -p %1=other.png.")
                            .arg(parameter.name));
        run.images[parameter.name] = upload(step.images[parameter.name], scale);
    }
    workspace_.beginStep();
    return filter->native ? runNativeKernel(workspace_, run) : runPixelFilter(workspace_, run);
}

/// Our own complaint often follows from a syntax error, which the compiler explains better.
void StackRunner::refuse(const FilterPtr& filter)
{
    const auto reportOurs = qScopeGuard([&] { workspace_.report(filter->diagnostics); });
    if (!filter->outline.declarations.empty())
        workspace_.program(filter, "check", [&] { return programToCheck(*filter); });
    throw JobRefused();
}

} // namespace lw
