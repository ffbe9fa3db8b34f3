#include "gpu/engine/engine.h"

#include "gpu/engine/transfer.h"

#include <cmath>

namespace lw {
namespace {

double median(std::vector<double> values)
{
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

} // namespace

Engine::Engine(Device& device) : workspace_(device), runner_(workspace_), drawer_(workspace_, runner_) {}

Reply Engine::serve(const Job& job, const std::function<bool()>& isCancelled)
{
    Reply& reply = workspace_.reply;
    const auto fail = [&](Reply::Status status, const Diagnostic& cause) {
        reply.status = status;
        workspace_.report({cause});
    };
    const bool isInteractive =
        std::holds_alternative<RenderTask>(job.task) || std::holds_alternative<InspectTask>(job.task);
    workspace_.isCancelled = isInteractive ? isCancelled : nullptr;
    try {
        runner_.releaseUnusedBy(job);
        workspace_.pool.setLimit(job.memory);
        std::visit([&](const auto& task) { perform(job, task); }, job.task);
    } catch (const JobCancelled&) {
        reply.status = Reply::Status::Cancelled;
    } catch (const JobRefused&) {
        reply.kernelIsBroken = true;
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
    reply.deviceBytes = workspace_.pool.endJob();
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
    Buffer& frame = frameBuffer(task);
    drawer_.draw(job, {frame, view}, task.allowDraft);
    if (task.target.hostMemory)
        workspace_.device.read(frame, 0, task.target.hostMemory->bytes().first(view.frameBytes()));
    else
        workspace_.device.finish();

    drawer_.collectTimings();
    if (!reply.steps.empty()) {
        std::tie(keptDiagnostics_, keptLog_) = std::tie(reply.diagnostics, reply.compilerLog);
    } else if (!job.stack.empty()) {
        std::tie(reply.diagnostics, reply.compilerLog) = std::tie(keptDiagnostics_, keptLog_);
    }
}

void Engine::perform(const Job& job, const ProbeTask& task)
{
    if (!QRect({}, job.image.format.size).contains(task.pixel))
        return;
    const std::optional<DeviceImage> result = drawer_.resultAt(job, task.pixel);
    if (!result)
        return;
    const ImageFormat& format = result->format;
    const QPoint stored = task.pixel - result->window.topLeft();
    const size_t index = pixelCount({result->window.width(), stored.y()}) + size_t(stored.x());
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
    Reply& reply = workspace_.reply;
    const auto store = [&](const DeviceImage& result) {
        download(workspace_, result, {result.format, task.target}, result.window.topLeft());
        reply.resultHasAlpha = result.format.hasAlpha;
    };
    TiledRun tiled(workspace_, runner_, job.image, job.stack);
    if (!tiled.isAdvisable()) {
        try {
            store(runner_.runAll(job.image, job.stack));
            reply.steps = workspace_.takeReports();
            reply.tiles = 1;
            return;
        } catch (const OutOfDeviceMemory& shortage) {
            tiled.requireTileable(shortage);
            workspace_.dropReports();
        }
    }

    tiled.inBlocks({{}, job.image.format.size}, std::identity(),
                   [&](const QRect& tile) { store(tiled.compute(tile)); });
}

void Engine::perform(const Job& job, const BenchTask& task)
{
    if (TiledRun(workspace_, runner_, job.image, job.stack).isAdvisable())
        throw Error(Tr::tr("This image runs in tiles, and only one that fits the device can be timed."));
    Device& device = workspace_.device;
    runner_.runAll(job.image, job.stack);
    std::vector<StepReport>& steps = workspace_.reply.steps;
    steps = workspace_.takeReports();
    workspace_.reply.tiles = 1;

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
