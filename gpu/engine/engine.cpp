#include "gpu/engine/engine.h"

#include "gpu/base/checksum.h"
#include "gpu/base/median.h"
#include "gpu/engine/stream_run.h"
#include "gpu/engine/transfer.h"
#include "gpu/tune/tuning_space.h"

#include <algorithm>

namespace lw {
namespace {

quint64 checksumOf(Device& device, const DeviceImage& image)
{
    constexpr size_t bytesAtOnce = 16 << 20;
    quint64 sum = 0;
    std::vector<std::byte> bytes;
    for (size_t done = 0; done < image.storedBytes(); done += bytes.size()) {
        bytes.resize(std::min(image.storedBytes() - done, bytesAtOnce));
        device.read(*image.buffer, done, bytes);
        sum = extendChecksum(sum, bytes);
    }
    return sum;
}

} // namespace

Engine::Engine(Device& device) : workspace_(device), runner_(workspace_), drawer_(workspace_, runner_) {}

void Engine::begin(const Job& job, const Request& request, const std::function<bool()>& isCancelled,
                   const std::function<void(const Reply&)>& answer)
{
    request_ = request;
    Reply& reply = workspace_.reply;
    const bool isExport = std::holds_alternative<ExportTask>(request_);
    const bool stopsSoon = isCancelled && (std::holds_alternative<RenderTask>(request_) ||
                                           std::holds_alternative<InspectTask>(request_) ||
                                           std::holds_alternative<ExamineTask>(request_));
    workspace_.launcher.beginJob(stopsSoon);
    workspace_.isCancelled =
        stopsSoon || std::holds_alternative<StreamTask>(request_) ? isCancelled : nullptr;
    workspace_.isForWindow = !isExport && !std::holds_alternative<BenchTask>(request_) &&
                             !std::holds_alternative<StreamTask>(request_);
    workspace_.writesFiles = isExport;
    workspace_.progress.begin(progressListener);
    // Jobs that are timed must not wait for each step.
    const bool isTimed = std::holds_alternative<BenchTask>(request_) ||
                         std::holds_alternative<StreamTask>(request_) ||
                         std::holds_alternative<InspectTask>(request_);
    workspace_.stepListener = isTimed ? nullptr : stepListener;
    workspace_.hasOneStep = job.stack.size() == 1;
    lastAnswer_ = answer;
    // A winner was tried with some values only, and others may not fit the device with it.
    if (attemptTask(job, true) && reply.status == Reply::Status::Refused) {
        reply = {};
        attemptTask(job, false);
    }
    // It may have been for memory that another program will have freed by the next job.
    if (reply.status == Reply::Status::Refused)
        lastImage_ = 0;
    reply.deviceBytes = workspace_.pool.endJob();
    reply.device = workspace_.device.info();
    reply.compiled = workspace_.programs.takeCompileCount();
    reply.buildMilliseconds = workspace_.programs.takeBuildMilliseconds();
    if (reply.status != Reply::Status::Faulted) {
        attempt([&] {
            workspace_.pipeline.whenDone([answer, isExport, own = reply](const Pipeline::Log& log) mutable {
                if (isExport)
                    std::tie(own.steps, own.timelines) = std::pair(log.steps, std::vector{log.timeline});
                answer(own);
            });
        });
        if (workspace_.reply.status != Reply::Status::Faulted)
            reply = {};
    }
    answerFault();
    request_ = {};
}

bool Engine::attemptTask(const Job& asked, bool usesRememberedTunings)
{
    bool hasRemembered = false;
    runner_.usesRememberedTunings = usesRememberedTunings;
    workspace_.skipsOutputs = false;
    attempt([&] {
        Job job = asked;
        for (Step& step : job.stack) {
            const KernelPtr kernel = runner_.filterOf(step.source);
            step = furtherImages_.matched(step, *kernel, job.image.format);
            hasRemembered = hasRemembered || kernel->source.tuning != step.source.tuning;
            workspace_.reply.tunings.push_back(changesIn(kernel->source.tuning, *kernel));
        }
        furtherImages_.dropUnused();
        prepareFor(job);
        std::visit([&](const auto& task) { perform(job, task); }, request_);
    });
    workspace_.dropReports();
    if (!runner_.takeShrinking())
        return hasRemembered;
    workspace_.reply = {};
    return attemptTask(asked, usesRememberedTunings);
}

void Engine::awaitOldest()
{
    attempt([&] { workspace_.pipeline.awaitOldest(); });
    answerFault();
}

void Engine::answerFault()
{
    if (workspace_.reply.status != Reply::Status::Faulted)
        return;
    workspace_.pipeline.abandon();
    workspace_.reply.device = workspace_.device.info();
    lastAnswer_(std::exchange(workspace_.reply, {}));
}

void Engine::prepareFor(const Job& job)
{
    runner_.releaseUnusedBy(job);
    drawer_.releaseUnusedBy(job);
    if (!workspace_.isForWindow)
        ownFrame_.reset();
    // Not for every frame of a drag, since the driver is slow to say.
    if (std::exchange(lastImage_, job.image.pixels->id()) != job.image.pixels->id())
        workspace_.pool.measureRoom();
    workspace_.pool.setLimit(job.memory);
    try {
        workspace_.pipeline.useSchedule(job.schedule);
    } catch (const Error&) {
        // The device lacks that schedule, so a batch need not try its other files.
        workspace_.reply.failsForAnyImage = true;
        throw;
    }
    workspace_.pipeline.expectSeveralPieces(false);
}

void Engine::attempt(const std::function<void()>& work)
{
    Reply& reply = workspace_.reply;
    const auto fail = [&](Reply::Status status, const Diagnostic& cause) {
        reply.status = status;
        workspace_.report({cause});
    };
    try {
        work();
    } catch (const JobCancelled&) {
        reply.status = Reply::Status::Cancelled;
    } catch (const JobRefused&) {
        reply.failsForAnyImage = true;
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
    if (const std::optional<DeviceImage> result = drawer_.resultAt(job, task.pixel)) {
        const std::array<float, 4> pixel = readPixel(workspace_.device, *result, task.pixel);
        workspace_.reply.pixel.assign(pixel.begin(), pixel.end());
        workspace_.reply.resultHasAlpha = result->format.hasAlpha;
    }
}

void Engine::perform(const Job& job, const ExamineTask&)
{
    if (const std::optional<QPoint> pixel = job.stack.empty() ? std::nullopt : job.stack.back().lens.pixel)
        drawer_.computePixel(job, *pixel);
}

void Engine::perform(const Job& job, const ExportTask& task)
{
    workspace_.pipeline.expectSeveralPieces(task.isOneOfMany);
    TiledRun(workspace_, runner_, job.image, job.stack).exportTo(task.target);
}

void Engine::perform(const Job& job, const StreamTask& task)
{
    runStream(workspace_, runner_, job, task);
}

void Engine::perform(const Job& job, const BenchTask& task)
{
    if (TiledRun(workspace_, runner_, job.image, job.stack).isAdvisable())
        throw Error(
            Tr::tr("This image runs in tiles, and only one that fits the device can be timed pass by pass."));
    Device& device = workspace_.device;
    const auto runOnce = [&] {
        workspace_.launcher.beginRepetition();
        return runner_.runAll(job.image, job.stack);
    };
    const auto runAndHash = [&] {
        const DeviceImage result = runOnce();
        return workspace_.isForWindow ? 0 : checksumOf(device, result);
    };
    workspace_.reply.checksum = runAndHash();
    std::vector<StepReport>& steps = workspace_.reply.steps;
    steps = workspace_.takeReports();
    for (const StepReport& step : steps)
        workspace_.reply.checksum = qHash(step.outputs.values(), workspace_.reply.checksum);
    workspace_.skipsOutputs = true;
    workspace_.reply.tiles = 1;

    constexpr double patienceMilliseconds = 3000;
    double once = 0;
    for (const StepReport& step : steps)
        once += step.milliseconds();
    const int count = int(std::clamp<double>(patienceMilliseconds / once, 1, task.runs));

    // Nothing waits until all is queued, so the device never idles between a mark and its launch.
    const DeviceImage input = runner_.upload(job.image);
    const DeviceImage copy = workspace_.pool.takeImage(input.format);
    std::vector<Interval> copies(count + 2);
    for (Interval& interval : copies)
        interval = device.time([&] { device.copy(*input.buffer, *copy.buffer, input.format.byteCount()); });
    for (int run = 0; run < count; ++run)
        runOnce();

    const std::vector<StepReport> runs = workspace_.takeReports();
    std::vector<double> times(count);
    for (size_t step = 0; step < steps.size(); ++step) {
        for (size_t pass = 0; pass < steps[step].passes.size(); ++pass) {
            for (int run = 0; run < count; ++run)
                times[run] = runs[run * steps.size() + step].passes[pass].milliseconds;
            steps[step].passes[pass].milliseconds = medianOf(times);
        }
    }
    for (int run = 0; run < count; ++run)
        times[run] = copies[run + 2].end->millisecondsSince(*copies[run + 2].start);
    workspace_.reply.copyMilliseconds = medianOf(times);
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
