#include "gpu/debug/checked_device.h"

#include "gpu/debug/builtin_watch.h"
#include "gpu/debug/launch_note.h"
#include "gpu/debug/loop_watch.h"
#include "gpu/device/forwarding_device.h"
#include "gpu/device/line_info.h"
#include "gpu/graph/planner.h"
#include "gpu/language/text_file.h"
#include "gpu/run/interpreter.h"
#include "gpu/session/kernel_shelf.h"
#include "gpu/session/refusal.h"

#include <cstdio>

namespace lw {
namespace {

void announceLaunch(const LaunchNote& note)
{
    std::fprintf(stderr, "\n%s\n", note.toLine().constData());
}

/// Passes everything on to the tool's device. It is its own compiler, to learn what each program was made of.
class CheckedDevice final : public ForwardingDevice, private Compiler {
public:
    explicit CheckedDevice(Device& inner) : ForwardingDevice(inner)
    {
        const Compilation locator = inner.compiler().compile(
            isCuda() ? "__global__ void lw_locate(char* memory, char** address) { *address = memory; }"
                     : "__kernel void lw_locate(__global char* memory, __global ulong* address)"
                       "{ *address = (ulong)memory; }",
            {"lw_locate"});
        if (!locator.binary)
            throw DeviceError(Tr::tr("The checked run cannot compile kernels: %1").arg(locator.log));
        locator_ = inner.load(*locator.binary);
        located_ = inner.allocate(sizeof(quint64));
    }

    /// Its programs are about to be built.
    void beginStep(const KernelPtr& kernel) { kernel_ = kernel; }

    /// Says what the next launch is.
    void expect(LaunchNote note, std::span<const Interpreter::Passed> arguments)
    {
        for (const auto& [operand, value] : arguments) {
            if (const auto* buffer = std::get_if<const Buffer*>(&value); buffer && operand->elementBytes > 0)
                note.memories.push_back(
                    {operand->name, addressOf(*buffer), qint64((*buffer)->size), operand->elementBytes});
            else if (const auto* local = std::get_if<LocalMemory>(&value); local && local->isArgument)
                note.memories.push_back({operand->name, 0, qint64(local->size), operand->elementBytes});
        }
        next_ = std::move(note);
    }

    bool isChecked() const override { return true; }
    Compiler& compiler() override { return *this; }
    std::unique_ptr<Program> load(const Binary& binary) override
    {
        return std::make_unique<AnnouncedProgram>(*this, inner_.load(binary));
    }

    std::unique_ptr<Buffer> allocate(size_t size) override
    {
        std::unique_ptr<Buffer> buffer = inner_.allocate(size);
        // What the groups that are left out would have written must not count as uninitialised.
        if (qEnvironmentVariableIsSet("OCLGRIND_QUICK"))
            fill(*buffer, 0, size, 0);
        return buffer;
    }

    /// Oclgrind's own fill takes a call into every plugin for each byte.
    void fill(Buffer& target, size_t offset, size_t size, quint8 value) override
    {
        if (size > 0)
            inner_.write(target, offset, std::vector(size, std::byte(value)));
    }

private:
    class AnnouncedProgram final : public Program {
    public:
        AnnouncedProgram(CheckedDevice& device, std::unique_ptr<Program> inner)
            : device_(device), inner_(std::move(inner)), files_(device.lastFiles_)
        {
        }

        void launch(int entry, const Launch& launch) override
        {
            LaunchNote note = std::exchange(device_.next_, {});
            note.files = note.step < 0 ? QStringList() : files_;
            announceLaunch(note);
            inner_->launch(entry, launch);
            device_.finish();
            announceLaunch({});
        }

        KernelFacts facts(int entry) const override { return inner_->facts(entry); }
        void setVariable(int index, const KernelArgument& value) override
        {
            inner_->setVariable(index, value);
        }

    private:
        CheckedDevice& device_;
        std::unique_ptr<Program> inner_;
        QStringList files_;
    };

    bool isCuda() const { return inner_.info().backend == Backend::Cuda; }

    Language nativeLanguage() const override { return inner_.compiler().nativeLanguage(); }
    EmittedSource prepare(const ProgramSource& source) const override
    {
        ProgramSource watched = source;
        bool needsPrelude = false;
        if (kernel_ && !isCuda()) {
            const Tokens withBuiltins = withWatchedBuiltins(source.tokens, *kernel_);
            needsPrelude = withBuiltins.size() != source.tokens.size();
            watched.tokens = withWatchedLoops(withBuiltins, *kernel_);
        }
        EmittedSource emitted = inner_.compiler().prepare(watched);
        if (needsPrelude)
            emitted.text.prepend(readTextFile(":/kernels/prelude/checked.cl").text);
        if (!isCuda()) // Oclgrind ignores -W options.
            emitted.text.prepend("#pragma clang diagnostic warning \"-Wuninitialized\"\n");
        else if (source.language == Language::CudaCpp)
            emitted.text += lineInfoNote;
        lastFiles_ = emitted.files;
        return emitted;
    }
    Compilation compile(const QString& text, const QStringList& kernels) override
    {
        return inner_.compiler().compile(text, kernels);
    }
    QString identity() const override
    {
        return inner_.compiler().identity() + qEnvironmentVariable("OCLGRIND_BUILD_OPTIONS");
    }

    /// The tools' messages give addresses, which only a kernel can tell.
    quint64 addressOf(const Buffer* buffer)
    {
        locator_->launch(0,
                         {.groupCount = {1, 1}, .groupSize = {1, 1}, .arguments = {buffer, located_.get()}});
        std::array<quint64, 1> address = {};
        inner_.read(*located_, 0, std::as_writable_bytes(std::span(address)));
        return address.front();
    }

    std::unique_ptr<Program> locator_;
    std::unique_ptr<Buffer> located_;
    mutable QStringList lastFiles_;
    KernelPtr kernel_;
    LaunchNote next_;
};

void runStepsChecked(CheckedDevice& device, Dispatcher& dispatcher, const Job& job)
{
    Rig& rig = dispatcher.rig;
    rig.pool.measureRoom();
    rig.pool.setLimit(0);
    rig.pipeline.useSchedule(Schedule::Serial);
    const Depth depth = job.image.format.depth;
    Graph graph = graphOf(job.image.part(0), job.stack, isCounted(depth) ? Depth::Float32 : depth);
    KernelShelf(device).supply(graph, false, dispatcher);
    graph.makeKeys();
    const bool padsImages = !qEnvironmentVariable("OCLGRIND_BUILD_OPTIONS").contains(unpaddedBuildOption);
    const BoundGraph bound(
        graph, {.platform = {.isGpu = device.info().isGpu, .isChecked = true, .padsImages = padsImages},
                .keepsSource = true,
                .readsOutputs = false});
    Interpreter interpreter(dispatcher);
    int node = 0;
    interpreter.aroundStage = [&](const op::Stage& stage, const std::function<void()>& run) {
        node = stage.nodes.front();
        device.beginStep(graph.nodes[node].kernel);
        run();
    };
    interpreter.launchListener = [&](const op::Launch& launch,
                                     std::span<const Interpreter::Passed> arguments) {
        const Call& call = bound.callOf(node);
        device.expect({.step = node - 1,
                       .pass = launch.pass,
                       .imageSize = call.input.size.value(),
                       .resultSize = call.result.size.value(),
                       .groupSize = launch.group.value(),
                       .block = launch.block},
                      arguments);
    };
    interpreter.run(planFor(bound, {graph.last()}));
    device.finish();
}

} // namespace

Diagnostic noteOfLostState()
{
    return {Severity::Note, {}, Tr::tr("A step's state did not fit, and began from zeros.")};
}

Outcome runChecked(Device& watched, const Job& job)
{
    CheckedDevice device(watched);
    Rig rig(device);
    Progress progress({}, {});
    Dispatcher dispatcher(rig, progress, false);
    Outcome outcome;
    recordRefusal(outcome, dispatcher.messages, [&] { runStepsChecked(device, dispatcher, job); });
    if (outcome.isDone() && rig.carried.wasLost())
        outcome.diagnostics.push_back(noteOfLostState());
    return outcome;
}

} // namespace lw
