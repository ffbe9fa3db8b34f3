#include "gpu/engine/pixel_run.h"

#include "gpu/debug/checked_device.h"
#include "gpu/engine/argument_bytes.h"
#include "gpu/engine/gathered_values.h"
#include "gpu/engine/launch_limits.h"
#include "gpu/engine/pixel_program.h"
#include "gpu/engine/tiling.h"
#include "gpu/inspect/lens_run.h"

namespace lw {
namespace {

ProgramStage stageOf(const StepRun& run)
{
    const Kernel& kernel = *run.kernel;
    PixelVariant variant{.input = run.input.format.depth,
                         .output = run.outputFormat.depth,
                         .constants = run.specializedValues(),
                         .passes = passesThatRun(kernel, run.variables),
                         .inLinearLight = kernel.linearIf ? run.variables.evaluate(*kernel.linearIf) != 0
                                                          : kernel.inLinearLight};
    if (variant.inLinearLight)
        variant.encoding = run.input.format.encoding;
    for (auto image = run.images.cbegin(); image != run.images.cend(); ++image)
        variant.images[image.key()] = image->format.depth;
    for (const Pass* pass : variant.passes) {
        for (const Argument& argument : pass->arguments) {
            if (argument.role == Role::Derived && argument.type().isScalar() &&
                argument.variable.annotations.has("specialize"))
                variant.constants[argument.name()] = {run.variables.evaluate(argument.value.front())};
        }
    }
    return {&kernel, variant};
}

/// One filter, or several that are fused. Those have one pass each, and no buffers.
class PixelRun {
public:
    PixelRun(Workspace& workspace, std::span<StepRun> runs)
        : workspace_(workspace), runs_(runs), run_(runs.front()), kernel_(*run_.kernel),
          asksForItsPlace_(asksForItsPlaceInTheLaunch(kernel_)),
          gathered_(run_.gathered ? run_.gathered : std::make_shared<Gathered>()), latest_(run_.input),
          lens_(workspace, run_)
    {
        for (const StepRun& run : runs)
            stages_.emplace_back(stageOf(run)).variant.isOpaque = !run.outputFormat.hasAlpha;
    }

    DeviceImage runAlone()
    {
        const QString key = variant().key() + lens_.variant();
        const auto source = [&] { return pixelProgram(stages_, run_.lens); };
        const PlacedProgram program = seesItsLaunch() && !isChecked(workspace_.device)
                                          ? workspace_.placedProgram(run_.kernel, key, source)
                                          : PlacedProgram(workspace_.program(run_.kernel, key, source));
        const std::vector<const Pass*>& passes = variant().passes;
        const std::vector<bool> wanted = wantedPasses();
        for (size_t index = 0; index < passes.size(); ++index) {
            const Progress::Share share = workspace_.progress.shareOf(index, passes.size());
            if (wanted[index])
                runTurns(program, int(index));
        }
        if (run_.filling)
            return {};
        if (!gathered_->outputs && !workspace_.skipsOutputs)
            gathered_->outputs = deliverGathered(workspace_, run_, *gathered_);
        workspace_.noteOutputs(gathered_->outputs.value_or(QMap<QString, double>()));
        return lens_.finish(results_[variant().finalPass()->function.name]);
    }

    std::optional<DeviceImage> runTogether()
    {
        QString key;
        for (const auto& [kernel, variant] : stages_)
            key += QString("%1 %2 %3;").arg(kernel->serial).arg(int(variant.isOpaque)).arg(variant.key());
        const auto source = [&] { return pixelProgram(stages_); };
        if (!workspace_.programs.get(run_.kernel, key, source).program)
            return std::nullopt;
        QStringList names;
        for (const StepRun& run : runs_)
            names << run.kernel->name;
        workspace_.beginStep(names.join(" + "));
        runPass(PlacedProgram(workspace_.program(run_.kernel, key, source)), 0);
        workspace_.shareStep(int(runs_.size()));
        return latest_;
    }

private:
    const PixelVariant& variant() const { return stages_.front().variant; }

    /// Otherwise a launch is cut by telling each part its own area.
    bool seesItsLaunch() const { return asksForItsPlace_ || lens_.watches(); }

    /// In a tile of a filter with buffers, one pass and those whose pixels it needs. Otherwise all.
    std::vector<bool> wantedPasses() const
    {
        const std::vector<const Pass*>& passes = variant().passes;
        std::vector<bool> wanted(passes.size(), !run_.gathered);
        QStringList names = {
            (run_.filling ? &kernel_.passes[*run_.filling] : variant().finalPass())->function.name};
        for (size_t index = passes.size(); index-- > 0;) {
            if (!names.contains(passes[index]->function.name))
                continue;
            wanted[index] = true;
            for (const Argument& argument : passes[index]->arguments)
                names << (argument.role == Role::PassResult ? argument.name() : QString());
        }
        return wanted;
    }

    void runTurns(const PlacedProgram& program, int index)
    {
        const Pass& pass = *variant().passes[index];
        const double turns = pass.repeat ? std::max(run_.variables.evaluate(*pass.repeat), 1.0) : 1;
        for (int turn = 0; turn < turns; ++turn) {
            run_.variables.setContext("turn", turn);
            if (pass.repeat && turn == 0)
                results_[pass.function.name] = latest_;
            runPass(program, index);
            lens_.notePass(pass.repeat ? QString("%1 #%2").arg(pass.function.name).arg(turn)
                                       : pass.function.name,
                           pass.makesPixels ? &latest_ : nullptr);
            std::array<quint32, 1> goesOn = {1};
            if (!pass.repeatsWhile.isEmpty())
                workspace_.device.read(*gathered_->buffers[pass.repeatsWhile], 0,
                                       std::as_writable_bytes(std::span(goesOn)));
            if (goesOn.front() == 0)
                break;
            if (pass.repeat)
                workspace_.stopIfCancelled();
        }
    }

    void runPass(const PlacedProgram& program, int index)
    {
        const Pass& pass = *variant().passes[index];
        const bool takesFour = runsFourPixels(stages_);
        const KernelFacts facts = program.program().facts(index);
        Launch launch{.groupSize = groupOf(pass, takesFour, facts.largestGroup)};
        run_.variables.setGroupSize(launch.groupSize);
        const DeviceImage output = outputOf(pass);
        const QSize step = coverageOf(pass, run_.variables);
        const QSize each = takesFour ? QSize(4 * foursForEachItem(), 1) : pass.pixelsPerItem;
        const QSize covered = pass.group ? step
                                         : QSize(launch.groupSize.width() * each.width(),
                                                 launch.groupSize.height() * each.height());

        launch.arguments = {output.buffer.get(), byValue(output.format.size), QByteArray(),
                            windowArgument(output), byValue(covered)};
        PassReport report{pass.function.name, 0, pass.makesPixels ? output.storedBytes() : 0, facts};
        for (size_t stage = 0; stage < stages_.size(); ++stage) {
            const ImageFormat& format = stages_.size() > 1 ? runs_[stage].outputFormat : output.format;
            launch.arguments.insert(launch.arguments.end(),
                                    {byValue<qint32>(!format.hasAlpha),
                                     byValue<qint32>(!format.encoding.isLinear()), byValue(1.0F)});
            for (const Argument& argument : stages_[stage].variant.passes[index]->arguments)
                report.bytes += appendArgument(stage, argument, launch.arguments);
        }
        checkLimits(workspace_.device.info(), facts, launch, pass.function.at);
        if (lens_.marksUnwritten() && &pass == variant().finalPass())
            workspace_.device.fill(*output.buffer, 0, output.buffer->size, Lens::blankByte);
        else if (scatters(pass))
            gathered_->toZero.push_back(output.buffer);
        if (!pass.repeatsWhile.isEmpty())
            gathered_->toZero.push_back(gathered_->buffers[pass.repeatsWhile]);

        const int misalignment = takesFour && output.window.width() % 4 != 0 ? 3 : 0;
        const auto launchOver = [&](const QRect& area) {
            launch.arguments[areaArgument] = byValue(area);
            launch.groupCount = {divideRoundingUp(area.width() + misalignment, covered.width()),
                                 divideRoundingUp(area.height(), covered.height())};
            if (!seesItsLaunch())
                return launchByAreas(program.program(), index, launch, area, covered);
            const QSize group = launch.groupSize;
            const ItemLayout layout{.across = {0, group.width(), area.left(), covered.width(), group.width()},
                                    .down = {1, group.height(), area.top(), covered.height(), group.height()},
                                    .size = output.format.size,
                                    .isSharedByGroup = !pass.block.empty()};
            workspace_.launcher.launch(program, index, lens_.prepare(launch, layout),
                                       pixelCount(area.size()));
        };
        workspace_.timePass(report, [&] {
            for (const std::shared_ptr<Buffer>& buffer : std::exchange(gathered_->toZero, {}))
                workspace_.device.fill(*buffer, 0, buffer->size, 0);
            for (const WindowPiece& piece : piecesOf(areaOf(pass, output), output.format.size))
                launchOver(aligned(piece.area, step));
        });
        if (pass.makesPixels)
            latest_ = results_[pass.function.name] = output;
    }

    void launchByAreas(Program& program, int index, Launch launch, const QRect& area, QSize covered)
    {
        // A four may straddle any column.
        const bool splitsRows = !runsFourPixels(stages_);
        workspace_.launcher.inParts(
            {{{}, launch.groupCount}, pixelCount(area.size()), splitsRows}, [&](const QRect& groups) {
                const QRect part(area.left() + groups.left() * covered.width(),
                                 area.top() + groups.top() * covered.height(),
                                 groups.width() * covered.width(), groups.height() * covered.height());
                launch.arguments[areaArgument] = byValue(part & area);
                launch.groupCount = groups.size();
                program.launch(index, launch);
            });
    }

    /// A GPU needs the loads to overlap the work, and a CPU needs adjacent ones.
    int foursForEachItem() const { return workspace_.device.info().isGpu ? 3 : 1; }

    QSize groupOf(const Pass& pass, bool takesFour, int mostItems) const
    {
        if (pass.group)
            return *pass.group;
        if (!pass.items.empty() && run_.variables.evaluateSize(pass.items).height() == 1)
            return groupWithin({256, 1}, mostItems);
        const QSize usual = groupWithin(takesFour ? QSize(128, 2) : QSize(32, 8), mostItems);
        const QMap<QString, int>& tuning = kernel_.source.tuning;
        return {tuning.value("group.x", usual.width()), tuning.value("group.y", usual.height())};
    }

    /// For a pass that makes no pixels, only the size and the window mean anything.
    DeviceImage outputOf(const Pass& pass)
    {
        if (&pass == variant().finalPass())
            return workspace_.pool.takeImage(runs_.back().outputFormat, run_.window);
        const QSize inputSize = run_.input.format.size;
        const std::vector<Expression>& shape = pass.items.empty() ? pass.makes : pass.items;
        const ImageFormat format{shape.empty() ? inputSize : run_.variables.evaluateSize(shape),
                                 variant().depthOf(pass), true, false, ColorEncoding::linear()};
        QRect window({}, format.size);
        if (pass.items.empty()) {
            // Each side follows the input or the result, whichever has its length.
            const QRect across = format.size.width() == inputSize.width()                ? run_.input.window
                                 : format.size.width() == run_.outputFormat.size.width() ? run_.window
                                                                                         : window;
            const QRect down = format.size.height() == inputSize.height()                ? run_.input.window
                               : format.size.height() == run_.outputFormat.size.height() ? run_.window
                                                                                         : window;
            window = {across.left(), down.top(), across.width(), down.height()};
        }
        return pass.makesPixels ? workspace_.pool.takeImage(format, window)
                                : DeviceImage{format, run_.input.buffer, window};
    }

    /// Gives the bytes of the image that the argument is, if it is one that is read from memory.
    size_t appendArgument(size_t stage, const Argument& argument, std::vector<KernelArgument>& arguments)
    {
        const StepRun& run = runs_[stage];
        const Passing passing = passingOf(argument, stages_[stage].variant);
        if (passing == Passing::Image) {
            const DeviceImage& image =
                argument.role == Role::PassResult ? results_[argument.name()] : run.imageFor(argument);
            arguments.insert(arguments.end(),
                             {image.buffer.get(), byValue(image.format.size), windowArgument(image),
                              byValue<qint32>(!image.format.encoding.isLinear()),
                              byValue(qint32(image.format.depth))});
            return stage > 0 && argument.role == Role::Input ? 0 : image.storedBytes();
        }
        if (argument.role == Role::Buffer) {
            std::shared_ptr<Buffer>& buffer = gathered_->buffers[argument.name()];
            if (!buffer) {
                buffer = workspace_.pool.take(bufferBytes(argument, run.variables));
                if (!argument.startsUnset)
                    gathered_->toZero.push_back(buffer);
            }
            arguments.emplace_back(buffer.get());
        } else if (passing == Passing::LocalMemory) {
            const Type& element = *argument.type().element;
            const qint64 rawBytes = variant().input == Depth::Float32 ? 16 : 8;
            const qint64 bytes = element.kind == Type::Kind::Unknown && element.name == "Raw"
                                     ? rawBytes
                                     : element.sizeIn(Language::OpenClC);
            arguments.emplace_back(LocalMemory{size_t(run.variables.evaluateCount(*argument.count) * bytes)});
        } else if (passing != Passing::None) {
            const QByteArray bytes = argumentBytes(argument, run.variables, Language::OpenClC);
            arguments.push_back(passing == Passing::Value ? KernelArgument(bytes)
                                                          : workspace_.pool.holding(bytes));
        }
        return 0;
    }

    QRect areaOf(const Pass& pass, const DeviceImage& output) const
    {
        const std::vector<const Pass*>& passes = variant().passes;
        const bool needsAll =
            asksForItsPlace_ || (!run_.gathered && std::ranges::any_of(passes, [](const Pass* each) {
                return each->fillsBuffer() || each->repeat;
            }));
        if (needsAll || !pass.items.empty())
            return output.window;
        if (&pass == variant().finalPass() || !pass.makesPixels)
            return run_.area;
        if (!kernel_.reach || kernel_.edge == Edge::Wrap || !kernel_.result.empty() || !pass.makes.empty())
            return output.window;
        const QSize size = run_.input.format.size;
        return windowFor(run_.area, {marginFor(run_.variables.evaluate(*kernel_.reach), size)}, size);
    }

    /// Groups and blocks start where they would in the whole image, so that a part gives the same pixels.
    static QRect aligned(QRect area, QSize step)
    {
        area.setTopLeft(
            {area.left() / step.width() * step.width(), area.top() / step.height() * step.height()});
        return area;
    }

    static constexpr size_t areaArgument = 2;

    Workspace& workspace_;
    std::span<StepRun> runs_;
    StepRun& run_;
    const Kernel& kernel_;
    std::vector<ProgramStage> stages_;
    bool asksForItsPlace_;
    std::shared_ptr<Gathered> gathered_;
    QMap<QString, DeviceImage> results_;
    DeviceImage latest_;
    LensRun lens_;
};

} // namespace

DeviceImage runPixelFilter(Workspace& workspace, StepRun& run)
{
    return PixelRun(workspace, {&run, 1}).runAlone();
}

std::optional<DeviceImage> runFused(Workspace& workspace, std::span<StepRun> runs)
{
    return PixelRun(workspace, runs).runTogether();
}

QSize coverageOf(const Pass& pass, Variables variables)
{
    const QSize group = pass.group.value_or(QSize(1, 1));
    variables.setGroupSize(group);
    return pass.block.empty() ? QSize(group.width() * pass.pixelsPerItem.width(),
                                      group.height() * pass.pixelsPerItem.height())
                              : variables.evaluateSize(pass.block);
}

} // namespace lw
