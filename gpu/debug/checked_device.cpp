#include "gpu/debug/checked_device.h"

#include "gpu/debug/builtin_watch.h"
#include "gpu/debug/launch_note.h"
#include "gpu/debug/loop_watch.h"
#include "gpu/device/line_info.h"
#include "gpu/engine/native_run.h"
#include "gpu/engine/pixel_run.h"
#include "gpu/engine/stack_runner.h"
#include "gpu/language/text_file.h"
#include "gpu/language/token_ranges.h"

#include <QRegularExpression>

#include <cstdio>
#include <cstring>

namespace lw {
namespace {

void announceLaunch(const LaunchNote& note)
{
    std::fprintf(stderr, "\n%s\n", note.toLine().constData());
}

/// For each parameter of the kernel that was generated for a pass, the pass's argument behind it, if any.
std::vector<const Argument*> argumentsBehind(const Pass& pass, const Tokens& code, const QString& entry)
{
    static const QRegularExpression forwarded(R"(\blw_0_(\d+))");
    const auto open = size_t(std::ranges::find(code, entry, &Token::text) - code.begin()) + 1;
    std::vector<const Argument*> arguments;
    for (const TokenRange each : splitOutsideBrackets(code, insideBrackets(code, open, code.size()), ",")) {
        const Argument*& argument = arguments.emplace_back();
        for (const Token& token : each.in(code)) {
            if (const QRegularExpressionMatch match = forwarded.match(token.text); match.hasMatch())
                argument = &pass.arguments.at(match.captured(1).toUInt());
        }
    }
    return arguments;
}

/// Passes everything on to the tool's device. It is its own compiler, to learn what each program was made of.
class CheckedDevice final : public Device, private Compiler {
public:
    explicit CheckedDevice(Device& inner) : inner_(inner)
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

    void beginStep(int index, const StepRun& run)
    {
        step_ = index;
        kernel_ = run.kernel;
        imageSize_ = run.input.format.size;
        resultSize_ = run.outputFormat.size;
    }

    const DeviceInfo& info() const override { return inner_.info(); }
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

    std::optional<quint64> freeMemory() const override { return inner_.freeMemory(); }
    std::unique_ptr<Texture> createTexture(const TextureFormat& format) override
    {
        return inner_.createTexture(format);
    }
    void write(Buffer& target, size_t offset, std::span<const std::byte> bytes) override
    {
        inner_.write(target, offset, bytes);
    }
    void read(const Buffer& source, size_t offset, std::span<std::byte> bytes) override
    {
        inner_.read(source, offset, bytes);
    }
    void copy(const Buffer& source, Buffer& target, size_t size) override
    {
        inner_.copy(source, target, size);
    }
    void useSchedule(Schedule schedule) override { inner_.useSchedule(schedule); }
    std::unique_ptr<Resource> pin(std::span<std::byte> memory) override { return inner_.pin(memory); }
    Interval upload(Buffer& target, std::span<const std::byte> bytes) override
    {
        return inner_.upload(target, bytes);
    }
    Interval download(const Buffer& source, std::span<std::byte> bytes) override
    {
        return inner_.download(source, bytes);
    }
    void order(Lane lane, const Event& after) override { inner_.order(lane, after); }
    std::unique_ptr<Event> mark() override { return inner_.mark(); }
    Interval time(const std::function<void()>& enqueue) override { return inner_.time(enqueue); }
    void finish() override { inner_.finish(); }
    QByteArray exportBuffer(const Buffer& buffer) override { return inner_.exportBuffer(buffer); }
    std::unique_ptr<Buffer> importBuffer(const QByteArray& handle, size_t size) override
    {
        return inner_.importBuffer(handle, size);
    }
    std::unique_ptr<SharedTexture> share(unsigned glTexture) override { return inner_.share(glTexture); }

private:
    struct Prepared {
        ProgramSource source;
        QStringList files;
    };

    class AnnouncedProgram final : public Program {
    public:
        AnnouncedProgram(CheckedDevice& device, std::unique_ptr<Program> inner)
            : device_(device), inner_(std::move(inner)), prepared_(device.lastPrepared_)
        {
        }

        void launch(int entry, const Launch& launch) override
        {
            announceLaunch(device_.noteOf(prepared_, entry, launch));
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
        Prepared prepared_;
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
        lastPrepared_ = {source, emitted.files};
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

    LaunchNote noteOf(const Prepared& program, int entry, const Launch& launch)
    {
        if (!kernel_)
            return {};
        const QString symbol = program.source.kernels.at(entry);
        const auto pass = std::ranges::find_if(kernel_->passes, [&](const Pass& each) {
            return symbol == (kernel_->native ? kernel_->native->entry : "lw_run_" + each.function.name);
        });
        if (pass == kernel_->passes.end())
            return {};

        LaunchNote note{step_,
                        int(pass - kernel_->passes.begin()),
                        program.files,
                        {},
                        imageSize_,
                        resultSize_,
                        launch.groupSize,
                        {}};
        std::vector<const Argument*> arguments;
        if (kernel_->native) {
            // The engine's own arguments come first, and `extern __shared__` comes last.
            arguments.resize(launch.arguments.size() - pass->arguments.size() -
                             (kernel_->native->dynamicSharedBytes ? 1 : 0));
            for (const Argument& argument : pass->arguments)
                arguments.push_back(&argument);
        } else {
            constexpr size_t blockArgument = 4;
            arguments = argumentsBehind(*pass, program.source.tokens, symbol);
            std::array<qint32, 2> block = {};
            std::memcpy(block.data(), std::get<QByteArray>(launch.arguments[blockArgument]).constData(),
                        sizeof block);
            note.block = {block[0], block[1]};
        }
        for (size_t index = 0; index < arguments.size(); ++index) {
            const Argument* argument = arguments[index];
            if (!argument || !argument->type().isPointerOrArray())
                continue;
            const qint64 element = argument->type().innermost().sizeIn(kernel_->language);
            if (const auto* buffer = std::get_if<const Buffer*>(&launch.arguments[index]))
                note.memories.push_back(
                    {argument->name(), addressOf(*buffer), qint64((*buffer)->size), element});
            else if (const auto* local = std::get_if<LocalMemory>(&launch.arguments[index]))
                note.memories.push_back({argument->name(), 0, qint64(local->size), element});
        }
        return note;
    }

    Device& inner_;
    std::unique_ptr<Program> locator_;
    std::unique_ptr<Buffer> located_;
    mutable Prepared lastPrepared_;
    int step_ = -1;
    KernelPtr kernel_;
    QSize imageSize_;
    QSize resultSize_;
};

void runStepsChecked(CheckedDevice& device, Workspace& workspace, const Job& job)
{
    StackRunner runner(workspace);
    runner.usesRememberedTunings = false;
    workspace.pool.measureRoom();
    workspace.pool.setLimit(0);
    workspace.pipeline.useSchedule(Schedule::Serial);
    workspace.skipsOutputs = true;
    DeviceImage pixels = runner.upload(job.image);
    for (size_t index = 0; index < job.stack.size(); ++index) {
        StepRun run = runner.prepare(job.image, job.stack, index, pixels, {});
        // Without a reach, every pass covers the whole image, and a work-item has one pixel and not four.
        const auto plain = std::make_shared<Kernel>(*run.kernel);
        plain->reach.reset();
        if (plain->native && qEnvironmentVariable("OCLGRIND_BUILD_OPTIONS").contains(unpaddedBuildOption))
            plain->native->padding = {1, 1};
        run.kernel = plain;
        device.beginStep(int(index), run);
        workspace.beginStep(plain->name);
        pixels = plain->native ? runNativeKernel(workspace, run) : runPixelFilter(workspace, run);
    }
    device.finish();
}

} // namespace

Outcome runChecked(Device& watched, const Job& job)
{
    CheckedDevice device(watched);
    Workspace workspace(device);
    try {
        runStepsChecked(device, workspace, job);
    } catch (const JobRefused&) {
        workspace.reply.status = Outcome::Status::Refused;
        workspace.reply.failsForAnyImage = true;
    } catch (const SourceError& error) {
        workspace.reply.status = Outcome::Status::Refused;
        workspace.report({error.diagnostic});
    }
    return workspace.reply;
}

bool isChecked(const Device& device)
{
    return dynamic_cast<const CheckedDevice*>(&device) != nullptr;
}

} // namespace lw
