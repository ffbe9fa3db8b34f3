#include "gpu/session/session.h"

#include "gpu/backends/backends.h"
#include "gpu/graph/encoding_matcher.h"
#include "gpu/run/yuv_pixels.h"
#include "gpu/session/array_request.h"
#include "gpu/session/bench.h"
#include "gpu/session/frame_drawer.h"
#include "gpu/session/jpeg_export.h"
#include "gpu/session/kernel_shelf.h"
#include "gpu/session/refusal.h"
#include "gpu/session/stream.h"
#include "gpu/tune/tuning_space.h"

namespace lw {

class Session::State {
public:
    State(Session& session, Device& device, std::unique_ptr<JpegCodec> codec)
        : session_(session), codec_(std::move(codec)), rig_(device, codec_.get()), shelf_(device),
          drawer_(rig_), jpegExport_(codec_.get())
    {
    }

    template <typename Kind>
    void begin(const Job& job, const Kind& request, const std::function<bool()>& isCancelled,
               const std::function<void(Answer)>& answer)
    {
        lastAnswer_ = answer;
        shelf_.trim();
        lessons_.forgetIfMany();
        typename Kind::Result result;
        Choices choices{.fuses = Kind::manner.fuses};
        while (!attempt(job, request, isCancelled, choices, result))
            result = {};
        // It may have been for memory that another program will have freed by the next request.
        if (result.status == Outcome::Status::Refused)
            lastImage_.clear();
        [[maybe_unused]] const quint64 deviceBytes = rig_.pool.endJob();
        if constexpr (std::is_base_of_v<RunOutcome, typename Kind::Result>)
            result.deviceBytes = deviceBytes;
        result.device = rig_.device.info();
        result.compiled = rig_.programs.takeCompileCount();
        result.buildMilliseconds = rig_.programs.takeBuildMilliseconds();
        if (result.status == Outcome::Status::Faulted)
            return answerFault(result);
        watchForFault([&] {
            rig_.pipeline.whenDone(
                [answer, result, count = job.stack.size()](const Pipeline::Log& log) mutable {
                    if constexpr (std::is_same_v<Kind, ExportRequest>)
                        std::tie(result.steps, result.timeline) = std::tie(log.steps, log.timeline);
                    if constexpr (std::is_base_of_v<RunOutcome, typename Kind::Result>)
                        result.steps.resize(result.steps.empty() ? 0 : count);
                    answer(std::move(result));
                });
        });
    }

    void expect(std::span<const HostImage> images)
    {
        try {
            rig_.jpegs.expect(images);
        } catch (const DeviceError&) { // The next request meets the same fault, and answers with it.
        }
    }

    bool isIdle() const { return rig_.pipeline.isIdle(); }
    void awaitOldest()
    {
        watchForFault([&] { rig_.pipeline.awaitOldest(); });
    }

private:
    /// What a later attempt at the same request may do without.
    struct Choices {
        bool fuses = false;
        bool usesRememberedTunings = true;
    };

    /// False where the next attempt will do better.
    template <typename Kind>
    bool attempt(const Job& job, const Kind& request, const std::function<bool()>& isCancelled,
                 Choices& choices, typename Kind::Result& result)
    {
        constexpr Manner manner = Kind::manner;
        Progress progress(session_.progressListener,
                          manner.cancelling == Manner::Cancelling::Never ? nullptr : isCancelled);
        Dispatcher dispatcher(rig_, progress,
                              isCancelled && manner.cancelling == Manner::Cancelling::BetweenLaunches);
        Interpreter interpreter(dispatcher);
        Graph graph;
        bool isOver = true;
        recordRefusal(result, dispatcher.messages, [&] {
            prepareDevice(job, std::is_same_v<Kind, ArrayRequest>, result);
            graph = graphOf(job.image, job.stack, job.depth);
            shelf_.supply(graph, choices.usesRememberedTunings, dispatcher);
            matcher_.match(graph);
            graph.makeKeys();
            if (job.part > 0 && job.part <= job.image.format.furtherBands)
                graph = graph.ofPart(job.part);
            QHash<QByteArray, QList<QByteArray>> pictures = graph.feedsByKey();
            if constexpr (requires { request.pinned; }) {
                if (!request.pinned.isNull())
                    pictures[keyOf(request.pinned)];
            }
            prepareFor(graph, pictures, manner, interpreter);
            isOver = evaluate(graph, choices, dispatcher, [&] {
                Evaluation evaluation(dispatcher, interpreter, lessons_, graph,
                                      rulesFor(manner, choices, progress));
                describe(evaluation, job, result);
                perform(evaluation, job, request, result);
                if constexpr (std::is_base_of_v<RunOutcome, typename Kind::Result>) {
                    result.tiles = evaluation.tiles;
                    result.hasLostState = rig_.carried.wasLost();
                }
            });
        });
        // A winner was tried with some values only, and others may not fit the device with it.
        const auto isRemembered = [](const Node& node) {
            return node.kernel && node.kernel->source.tuning != node.step.source.tuning;
        };
        if (result.status == Outcome::Status::Refused && std::ranges::any_of(graph.nodes, isRemembered))
            return !std::exchange(choices.usesRememberedTunings, false);
        return isOver || !result.isDone();
    }

    /// False where that has taught something.
    bool evaluate(const Graph& graph, Choices& choices, Dispatcher& dispatcher,
                  const std::function<void()>& work)
    {
        try {
            work();
            return true;
        } catch (const PlanOutdated&) { // The lessons have it.
        } catch (const FusingFailed&) {
            choices.fuses = false;
        } catch (const GroupTooLarge& tooLarge) {
            if (!shelf_.shrinkGroup(graph, tooLarge))
                throw;
        } catch (const SourceError& error) {
            // A plan is made before anything is compiled, and the compiler's errors explain more than the
            // plan's.
            for (const Node& node : graph.nodes) {
                if (node.kernel && node.step.source.path == error.diagnostic.at.file &&
                    !rig_.programs.get(programToCheck(node.kernel)).program)
                    dispatcher.load(programToCheck(node.kernel));
            }
            throw;
        }
        // No piece of this attempt may arrive after one of the next.
        rig_.pipeline.drain();
        return false;
    }

    void prepareDevice(const Job& job, bool isLent, Outcome& outcome)
    {
        const quint64 take = job.stack.empty() ? 0 : job.stack.front().moment.take;
        rig_.carried.turnTo(take);
        // Not for every frame of a drag or a clip, or every array, since the driver is slow to say.
        const QByteArray subject =
            isLent      ? "an array of " + QByteArray::number(quint64(job.image.format.byteCount()))
            : take != 0 ? QByteArray::number(take)
                        : keyOf(job.image);
        if (std::exchange(lastImage_, subject) != subject)
            rig_.pool.measureRoom();
        rig_.pool.setLimit(job.memory);
        try {
            rig_.pipeline.useSchedule(job.schedule);
        } catch (const Error&) {
            // The device lacks that schedule, so a batch need not try its other files.
            outcome.failsForAnyImage = true;
            throw;
        }
        rig_.pipeline.expectSeveralPieces(false);
    }

    void prepareFor(const Graph& graph, const QHash<QByteArray, QList<QByteArray>>& pictures,
                    const Manner& manner, Interpreter& interpreter)
    {
        // A CPU device's memory is the machine's.
        constexpr quint64 mostKeptOnCpu = quint64(1) << 30;
        const quint64 share = rig_.pool.limit() / 4;
        rig_.kept.setRoom(rig_.device.info().isGpu ? share : std::min(share, mostKeptOnCpu));
        const bool isNewImage = !rig_.kept.knows(graph.nodes.front().key);
        if (isNewImage || !(manner.keepsResults || manner.isGlance))
            drawer_.release();
        if (isNewImage || !manner.isGlance)
            rig_.kept.turnTo(pictures, graph.nodes.back().key);
        if (session_.stepListener && !manner.isTimed) {
            interpreter.aroundStage = [this, isAlone = graph.last() == 1, mayWait = !manner.streams](
                                          const op::Stage& stage, const std::function<void()>& run) {
                // An export that has other pieces on their way overlaps them instead.
                mayWait || rig_.pipeline.isIdle() ? runNamed(stage.paths, isAlone, run) : run();
            };
        }
    }

    /// Waits for the stage, unless there is no other, so that a fault is known to be its own.
    void runNamed(const QStringList& paths, bool isAlone, const std::function<void()>& run)
    {
        session_.stepListener(paths);
        if (isAlone)
            return run();
        const auto end = [this] {
            rig_.device.mark()->wait();
            session_.stepListener({});
        };
        try {
            run();
        } catch (const DeviceError&) {
            throw;
        } catch (...) {
            // What it has queued is still its own, and what follows is not.
            end();
            throw;
        }
        end();
    }

    PlanningRules rulesFor(const Manner& manner, const Choices& choices, Progress& progress)
    {
        const DeviceInfo& device = rig_.device.info();
        Platform platform{device.isGpu, device.largestTexture};
        if (device.isGpu) {
            // What is timed is what will run once it is built.
            platform.isWorthUsing = [this, &progress, waits = manner.isTimed](const PlannedProgram& program) {
                const std::function<void()> whileWaiting = [&] { progress.stopIfCancelled(); };
                return rig_.programs.isWorthUsing(program, waits ? whileWaiting : nullptr);
            };
        }
        return {.platform = platform,
                .fuses = choices.fuses,
                .keepsResults = manner.keepsResults,
                .keepsSource = !manner.streams,
                .writesRows = manner.writesRows,
                .mostBytesOfWholeFile = std::min(rig_.pool.limit() / 4, device.largestAllocation)};
    }

    template <typename Result>
    static void describe(const Evaluation& evaluation, const Job& job, Result& result)
    {
        if constexpr (requires { result.format; }) {
            result.format = evaluation.format();
            result.format.furtherBands = evaluation.graph().part > 0 ? 0 : job.image.format.furtherBands;
        }
        if constexpr (std::is_base_of_v<RunOutcome, Result>) {
            result.tunings.resize(job.stack.size());
            for (const Node& node : evaluation.graph().nodes) {
                if (node.kind == Node::Kind::Step)
                    result.tunings[node.origin] = changesIn(node.kernel->source.tuning, *node.kernel);
            }
        }
    }

    void perform(Evaluation& evaluation, const Job&, const RenderRequest& request, RenderResult& result)
    {
        drawer_.draw(evaluation, request, result);
    }

    void perform(Evaluation& evaluation, const Job&, const ProbeRequest& request, ProbeResult& result)
    {
        drawer_.probe(evaluation, request.pixel, result);
    }

    void perform(Evaluation& evaluation, const Job& job, const ExamineRequest&, ExamineResult& result)
    {
        if (const std::optional<QPoint> pixel =
                job.stack.empty() ? std::nullopt : job.stack.back().lens.pixel)
            drawer_.computePixel(evaluation, *pixel);
        result.examination = evaluation.interpreter.examination;
    }

    void perform(Evaluation& evaluation, const Job&, const ScopeRequest& request, ScopeResult& result)
    {
        drawer_.scope(evaluation, request, result);
    }

    void perform(Evaluation& evaluation, const Job& job, const ExportRequest& request, ExportResult& result)
    {
        const HostImage target{.format = result.format, .pixels = request.target, .held = request.area};
        if (target.pixels->bytes().size() < target.stored().format.bytesWithBands() ||
            !(request.area.isNull() || QRect({}, result.format.size).contains(request.area)))
            throw Error(
                Tr::tr("The size of a result may depend on the parameters and the input's size only."));
        result.needsPixels = job.image.jpeg.isAlone && !rig_.jpegs.find(job.image);
        if (result.needsPixels)
            throw RequestCancelled();
        const size_t parts = size_t(target.format.furtherBands) + 1;
        rig_.pipeline.expectSeveralPieces(request.isOneOfMany || parts > 1);
        if (request.jpegQuality > 0)
            result.jpegBytes = jpegExport_.run(evaluation, request.jpegQuality, target.pixels->bytes());
        if (result.jpegBytes > 0)
            return;
        if (request.planes.isUsed() && fitsPlanes(target.format))
            return exportFrame(evaluation, target, request.planes, result);
        const auto exportPart = [&](Evaluation& of) {
            const Progress::Share share =
                evaluation.dispatcher.progress.shareOf(size_t(of.graph().part), parts);
            of.exportTo(target.part(of.graph().part));
        };
        exportPart(evaluation);
        evaluation.verify();
        evaluation.forEachFurtherBand(exportPart);
    }

    void exportFrame(Evaluation& evaluation, const HostImage& target, const YuvFormat& yuv,
                     ExportResult& result)
    {
        HostImage frame = target;
        frame.yuv = yuv;
        evaluation.exportPieces([&](const DeviceImage& piece) {
            result.holdsPlanes = piece.window.size() == target.format.size &&
                                 yuv.byteCount(target.format.size) <= target.pixels->bytes().size();
            if (result.holdsPlanes)
                rig_.pipeline.download(planesOfPixels(evaluation.dispatcher, piece, frame), frame.planes());
            else
                rig_.pipeline.download(piece, target);
        });
        evaluation.verify();
    }

    static void perform(Evaluation& evaluation, const Job&, const ArrayRequest& request, ExportResult& result)
    {
        runOnArrays(evaluation, request, result);
    }

    static void perform(Evaluation& evaluation, const Job& job, const StreamRequest& request,
                        StreamResult& result)
    {
        runStream(evaluation, request, job.schedule, result);
    }

    void perform(Evaluation& evaluation, const Job&, const BenchRequest& request, BenchResult& result)
    {
        runBench(evaluation, request, counter_, result);
    }

    void perform(Evaluation& evaluation, const Job&, const ProfileRequest&, ProfileResult& result)
    {
        const int runs = rig_.device.info().isGpu ? 9 : 3;
        runBench(evaluation, {.runs = runs, .sumsResult = false, .seeksLimits = true}, counter_, result);
        if (const Build* build = evaluation.dispatcher.lastBuild)
            std::tie(result.generatedSource, result.assembly) =
                std::tie(build->text, build->compilation.assembly);
    }

    void perform(Evaluation& evaluation, const Job&, const StateRequest& request, StateResult& result)
    {
        rig_.pipeline.drain();
        for (int node = 1; node <= evaluation.graph().last(); ++node) {
            const auto parts = rig_.carried.partsOf(evaluation.callOf(node).state.value_or(CarryKey()));
            for (auto each = parts.cbegin(); each != parts.cend(); ++each) {
                const size_t bytes = each->bytes - each->spare;
                if (bytes == 0)
                    continue;
                const size_t index = result.pieces.size();
                if (index < request.targets.size() && request.targets[index]->bytes().size() == bytes)
                    rig_.device.read(*each->buffer, each->spare, request.targets[index]->bytes());
                result.pieces.push_back({node, each.key(), bytes});
            }
        }
    }

    void watchForFault(const std::function<void()>& work)
    {
        Outcome outcome;
        Messages messages;
        recordRefusal(outcome, messages, work);
        if (outcome.status == Outcome::Status::Faulted)
            answerFault(outcome);
    }

    void answerFault(Outcome fault)
    {
        rig_.pipeline.abandon();
        fault.device = rig_.device.info();
        lastAnswer_(fault);
    }

    Session& session_;
    std::unique_ptr<JpegCodec> codec_;
    Rig rig_;
    KernelShelf shelf_;
    EncodingMatcher matcher_;
    Lessons lessons_;
    FrameDrawer drawer_;
    JpegExport jpegExport_;
    InstructionCounter counter_{rig_.device};
    std::function<void(Answer)> lastAnswer_;
    QByteArray lastImage_;
};

Session::Session(Device& device) : Session(device, openJpegCodec(device.info())) {}

Session::Session(Device& device, std::unique_ptr<JpegCodec> codec)
    : state_(std::make_unique<State>(*this, device, std::move(codec)))
{
}

Session::~Session() = default;

void Session::begin(const Job& job, const Request& request, const std::function<bool()>& isCancelled,
                    const std::function<void(Answer)>& answer)
{
    std::visit(
        [&]<typename Kind>(const Kind& kind) {
            if constexpr (requires { Kind::manner; })
                state_->begin(job, kind, isCancelled, answer);
            else
                answer(Outcome());
        },
        request);
}

ExportResult Session::serve(const Job& job, const ArrayRequest& request)
{
    Answer given;
    state_->begin(job, request, {}, [&](Answer answer) { given = std::move(answer); });
    return resultIn<ExportResult>(std::move(given));
}

void Session::expect(std::span<const HostImage> images)
{
    state_->expect(images);
}

bool Session::isIdle() const
{
    return state_->isIdle();
}

void Session::awaitOldest()
{
    state_->awaitOldest();
}

} // namespace lw
