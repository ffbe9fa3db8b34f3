#include "gpu/engine/engine.h"

#include "gpu/engine/resample.h"

#include <cmath>

namespace lw {
namespace {

double megapixelsOf(QSize size)
{
    return double(pixelCount(size)) / 1e6;
}

double median(std::vector<double> values)
{
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

} // namespace

Engine::Engine(Device& device)
    : workspace_(device), runner_(workspace_), millisecondsPerMegapixel_(device.info().isGpu ? 0 : 20)
{
}

Reply Engine::serve(const Job& job, const std::function<bool()>& isCancelled)
{
    Reply& reply = workspace_.reply;
    const auto fail = [&](Reply::Status status, const Diagnostic& cause) {
        reply.status = status;
        workspace_.report({cause});
    };
    workspace_.isCancelled = std::holds_alternative<RenderTask>(job.task) ? isCancelled : nullptr;
    try {
        runner_.releaseUnusedBy(job);
        std::visit([&](const auto& task) { perform(job, task); }, job.task);
    } catch (const JobCancelled&) {
        reply.status = Reply::Status::Cancelled;
    } catch (const JobRefused&) {
        reply.status = Reply::Status::Refused;
    } catch (const SourceError& error) {
        fail(Reply::Status::Refused, error.diagnostic);
    } catch (const DeviceError& error) {
        fail(Reply::Status::Faulted, {Severity::Error, {}, error.message()});
    } catch (const Error& error) {
        fail(Reply::Status::Refused, {Severity::Error, {}, error.message()});
    } catch (const std::bad_alloc&) {
        fail(Reply::Status::Faulted, {Severity::Error, {}, Tr::tr("The machine is out of memory.")});
    }
    workspace_.dropReports();
    workspace_.pool.endJob();
    reply.device = workspace_.device.info();
    reply.compiled = workspace_.programs.takeCompileCount();
    reply.buildMilliseconds = workspace_.programs.takeBuildMilliseconds();
    return std::exchange(reply, {});
}

void Engine::perform(const Job& job, const InspectTask&)
{
    perform(job, BenchTask{workspace_.device.info().isGpu ? 9 : 1});
    if (!job.stack.empty()) {
        workspace_.reply.generatedSource = workspace_.lastBuild->text;
        workspace_.reply.assembly = workspace_.lastBuild->compilation.assembly;
    }
}

void Engine::perform(const Job& job, const RenderTask& task)
{
    Reply& reply = workspace_.reply;
    const View& view = task.view;
    const std::optional<Draft> draft = task.allowDraft ? draftFor(job, view) : std::nullopt;
    const Draft plan = draft.value_or(Draft{1, {}, megapixelsOf(job.image.format.size)});
    const DeviceImage result = runner_.result(job.image, job.stack, plan.scale, plan.area);

    Buffer& frame = frameBuffer(task);
    if (view.split > 0)
        drawView(workspace_, runner_.upload(job.image, plan.scale), plan.scale, view, 0, view.split, frame);
    drawView(workspace_, result, plan.scale, view, view.split, view.frameSize.width(), frame);
    if (task.target.hostMemory)
        workspace_.device.read(frame, 0, task.target.hostMemory->bytes().first(view.frameBytes()));
    else
        workspace_.device.finish();

    reply.isDraft = draft.has_value();
    reply.resultHasAlpha = result.format.hasAlpha;
    reply.steps = workspace_.takeReports();
    if (!reply.steps.empty()) {
        millisecondsPerMegapixel_ = reply.steps.back().milliseconds() / plan.megapixels;
        std::tie(keptDiagnostics_, keptLog_) = std::tie(reply.diagnostics, reply.compilerLog);
    } else if (!job.stack.empty()) {
        std::tie(reply.diagnostics, reply.compilerLog) = std::tie(keptDiagnostics_, keptLog_);
    }
}

void Engine::perform(const Job& job, const ProbeTask& task)
{
    const std::optional<DeviceImage> result = runner_.keptResult(job.image, job.stack);
    if (!result || !QRect({}, result->format.size).contains(task.pixel))
        return;
    const ImageFormat& format = result->format;
    const size_t index = size_t(task.pixel.y()) * size_t(format.size.width()) + size_t(task.pixel.x());
    const auto fetch = [&]<typename Sample>(Sample white) {
        std::array<Sample, 4> samples = {};
        workspace_.device.read(*result->buffer, index * sizeof samples,
                               std::as_writable_bytes(std::span(samples)));
        for (const Sample sample : samples)
            workspace_.reply.pixel.push_back(float(sample) / float(white));
    };
    if (format.depth == Depth::UInt8)
        fetch(quint8(255));
    else if (format.depth == Depth::UInt16)
        fetch(quint16(65535));
    else
        fetch(1.0F);
    workspace_.reply.resultHasAlpha = format.hasAlpha;
}

void Engine::perform(const Job& job, const ExportTask& task)
{
    const DeviceImage result = runner_.runAll(job.image, job.stack);
    workspace_.device.read(*result.buffer, 0, task.target->bytes().first(result.format.byteCount()));
    workspace_.reply.resultHasAlpha = result.format.hasAlpha;
    workspace_.reply.steps = workspace_.takeReports();
}

void Engine::perform(const Job& job, const BenchTask& task)
{
    Device& device = workspace_.device;
    runner_.runAll(job.image, job.stack);
    std::vector<StepReport>& steps = workspace_.reply.steps;
    steps = workspace_.takeReports();

    constexpr double patienceMilliseconds = 3000;
    double once = 0;
    for (const StepReport& step : steps)
        once += step.milliseconds();
    const int count = int(std::clamp<double>(patienceMilliseconds / once, 1, task.runs));

    // Nothing waits until all is queued, so the device never idles between a mark and its launch.
    const DeviceImage input = runner_.upload(job.image);
    const DeviceImage copy = workspace_.pool.takeImage(input.format);
    std::vector<std::unique_ptr<Event>> marks;
    for (int run = -1; run <= count; ++run) {
        device.copy(*input.buffer, *copy.buffer, input.format.byteCount());
        marks.push_back(device.mark());
    }
    for (int run = 0; run < count; ++run)
        runner_.runAll(job.image, job.stack);

    const std::vector<StepReport> runs = workspace_.takeReports();
    std::vector<double> times(count);
    for (size_t step = 0; step < steps.size(); ++step) {
        for (size_t pass = 0; pass < steps[step].passes.size(); ++pass) {
            for (int run = 0; run < count; ++run)
                times[run] = runs[run * steps.size() + step].passes[pass].milliseconds;
            steps[step].passes[pass].milliseconds = median(times);
        }
    }
    for (int run = 0; run < count; ++run)
        times[run] = marks[run + 2]->millisecondsSince(*marks[run + 1]);
    workspace_.reply.copyMilliseconds = median(times);
}

/// Zoomed out, a draft is the image reduced to the view's scale. Zoomed in, it is the part in view.
std::optional<Engine::Draft> Engine::draftFor(const Job& job, const View& view)
{
    constexpr double smoothFrameMilliseconds = 25;
    const QSize size = job.image.format.size;
    if (megapixelsOf(size) * millisecondsPerMegapixel_ < smoothFrameMilliseconds ||
        runner_.keptResult(job.image, job.stack))
        return std::nullopt;
    const auto needsFullSize = [&](const Step& step) {
        const FilterPtr filter = runner_.filterOf(step.source);
        return filter->native && (filter->ownSize || !filter->native->fixedSize.isNull());
    };
    if (std::any_of(job.stack.begin(), job.stack.end(), needsFullSize))
        return std::nullopt;

    Draft draft;
    if (view.zoom < 0.75) {
        draft = {view.zoom, {}, megapixelsOf(reducedSize(size, view.zoom))};
    } else if (!runner_.filterOf(job.stack.back().source)->native) {
        const QRect visible = QRectF(view.origin, QSizeF(view.frameSize) / view.zoom).toAlignedRect();
        draft.area = visible.adjusted(-2, -2, 2, 2) & QRect({}, size);
        draft.megapixels = megapixelsOf(draft.area->size());
    }
    const bool isWorthIt = draft.megapixels > 0 && draft.megapixels < 0.6 * megapixelsOf(size);
    return isWorthIt ? std::optional(draft) : std::nullopt;
}

Buffer& Engine::frameBuffer(const RenderTask& task)
{
    const FrameTarget& target = task.target;
    if (target.ownBuffer)
        return *target.ownBuffer;
    if (target.hostMemory) {
        if (!ownFrame_ || ownFrame_->size < task.view.frameBytes())
            ownFrame_ = workspace_.pool.take(target.hostMemory->bytes().size());
        return *ownFrame_;
    }
    if (target.exportedBuffer != importedHandle_) {
        importedFrame_.reset();
        importedFrame_ = workspace_.device.importBuffer(target.exportedBuffer, target.exportedSize);
        importedHandle_ = target.exportedBuffer;
    }
    return *importedFrame_;
}

} // namespace lw
