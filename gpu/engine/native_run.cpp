#include "gpu/engine/native_run.h"

#include "gpu/debug/checked_device.h"
#include "gpu/engine/launch_limits.h"
#include "gpu/engine/native_cut.h"
#include "gpu/engine/native_image.h"
#include "gpu/engine/native_program.h"
#include "gpu/engine/native_survey.h"
#include "gpu/engine/native_tile_program.h"
#include "gpu/inspect/lens_run.h"
#include "gpu/inspect/watched_program.h"
#include "gpu/kernel/native/kernel_probe.h"
#include "gpu/kernel/value_arguments.h"

#include <list>

namespace lw {
namespace {

class NativeRun {
public:
    NativeRun(Workspace& workspace, StepRun& run, NativeExtent extent)
        : workspace_(workspace), run_(run), kernel_(*run.kernel), native_(*kernel_.native),
          pass_(kernel_.passes.front()), isTile_(extent == NativeExtent::Tile), lens_(workspace, run),
          program_(build(workspace.launcher.mustCut({1, 1}))), plan_(run)
    {
        if (isTile_)
            surveyForTiles(cut_.emplace(plan_));
        else if (!program_.isPlaced() && workspace.launcher.mustCut(plan_.groupCount))
            program_ = build(true);
    }

    DeviceImage run()
    {
        for (const NativeShape& shape : plan_.images) {
            reportLosses(shape);
            images_.emplace_back(workspace_, run_, shape, cut_ ? cut_->partOf(shape) : std::nullopt);
        }
        const Launch whole = wholeLaunch();
        checkLimits(workspace_.device.info(), program_.program().facts(0), whole, pass_.function.at);
        if (!program_.isPlaced() && whole.groupCount.height() > mostGroupsDown) {
            throw SourceError(
                pass_.function.at,
                Tr::tr("This image needs %1 groups in the second dimension, and the limit is %2. To be "
                       "launched in parts, the kernel must take its place from blockIdx or get_global_id.")
                    .arg(whole.groupCount.height())
                    .arg(mostGroupsDown));
        }
        for (int index = 0; index < int(native_.globals.size()); ++index)
            program_.program().setVariable(index + 1, valueOf(native_.globals[index]));

        const DeviceImage result = resultOf(whole, 0);
        if (lens_.marksUnwritten()) {
            // An ordinary number in every sample type.
            constexpr quint8 otherStart = 0x3C;
            const DeviceImage other = resultOf(whole, otherStart);
            workspace_.launcher.launchOver(
                workspace_.ownProgram("unwritten.cl", {"lw_mark_unwritten"}), 0, result.window.size(),
                {result.buffer.get(), other.buffer.get(), byValue(result.window.size()),
                 QByteArray(sizeof(float), char(Lens::blankByte))});
        }
        return lens_.finish(result);
    }

private:
    /// The kernel's outputs start full of the byte `start`.
    DeviceImage resultOf(const Launch& whole, quint8 start)
    {
        DeviceImage result = workspace_.pool.takeImage(run_.outputFormat, run_.window);
        const DeviceImage* base = &run_.input;
        const bool isPlane = plan_.imageNamed({}).layout.isPlane();
        for (int channel = 0; channel < (isPlane ? 3 : 1); ++channel) {
            PassReport report{pass_.function.name, 0, 0, program_.program().facts(0)};
            for (NativeImage& image : images_) {
                image.load(channel, start);
                report.bytes += image.byteCount() * (image.argument().role == Role::InPlace ? 2 : 1);
            }
            for (const std::shared_ptr<Buffer>& buffer : scratch_)
                workspace_.device.fill(*buffer, 0, buffer->size, 0);
            workspace_.timePass(report, [&] {
                workspace_.launcher.launch(program_, 0,
                                           isTile_ ? withinTile(whole) : lens_.prepare(whole, itemLayout()),
                                           pixelCount(run_.input.window.size()),
                                           isTile_ ? std::optional(cut_->groups()) : std::nullopt);
            });
            lens_.notePass(isPlane ? QString("%1 #%2").arg(pass_.function.name).arg(channel)
                                   : pass_.function.name,
                           nullptr);
            for (NativeImage& image : images_) {
                if (image.argument().isWritten())
                    image.store(channel, *std::exchange(base, &result), result);
            }
        }
        return result;
    }

    ItemLayout itemLayout() const
    {
        const auto axisOf = [&](const NativeLaunch::Pace& pace, int side) {
            constexpr int fineness = 48;
            if (pace.dimension < 0 || pace.dimension > 1)
                return ItemLayout::Axis();
            // A kernel that starts inside the image has no work-items for the border.
            const double leftOut = side - along(plan_.items, pace.dimension) * pace.pixels / pace.items;
            return ItemLayout::Axis{pace.dimension, along(plan_.itemsPerGroup, pace.dimension),
                                    leftOut > 0 && leftOut <= widestInset ? int(leftOut / 2) : 0,
                                    qRound(fineness * pace.pixels), qRound(fineness * pace.items)};
        };
        return {axisOf(native_.across, native_.isOneRun ? 0 : plan_.size.width()),
                axisOf(native_.down, plan_.size.height()),
                run_.outputFormat.size,
                native_.isOneRun ? plan_.size.width() : 0,
                plan_.itemsPerGroup != plan_.group,
                plan_.hasGroupPerLine()};
    }

    PlacedProgram build(bool isCut) const
    {
        const QMap<QString, Numbers> constants = run_.specializedValues();
        QString variant = isTile_ ? "native tile" : "native";
        for (const Numbers& numbers : constants)
            variant += ' ' + formatValue({}, numbers);
        if (isTile_ && lens_.watches())
            throw Error(Tr::tr("A native kernel can be watched only on an image that fits the device."));
        variant += lens_.variant();
        const auto sourceToBuild = [&] {
            const ProgramSource source =
                nativeProgram(kernel_, constants, isTile_ ? NativeExtent::Tile : NativeExtent::Whole);
            return lens_.watches() ? watchedProgram(source, run_.lens.line,
                                                    watchedExpressionOf(kernel_, run_.lens.expression))
                                   : source;
        };
        if (!isCut && !isTile_)
            return PlacedProgram(workspace_.program(run_.kernel, variant, sourceToBuild));
        const PlacedProgram placed = workspace_.placedProgram(run_.kernel, variant, sourceToBuild);
        if (isTile_ && !placed.isPlaced())
            throw SourceError(
                pass_.function.at,
                Tr::tr("To run it in tiles, take its place from blockIdx or get_global_id, and use no "
                       "assembly."));
        return placed;
    }

    void reportLosses(const NativeShape& image) const
    {
        const PixelLayout& layout = image.layout;
        const Variable& variable = image.argument.variable;
        const bool losesDepth = run_.fileDepth != Depth::UInt8 && !isFloating(layout.sample) &&
                                (run_.fileDepth == Depth::Float32 || layout.white < 65535);
        if (losesDepth) {
            workspace_.report({{Severity::Warning, variable.at,
                                Tr::tr("'%1' holds %2, so some of the image's depth is lost.")
                                    .arg(variable.name, layout.id())}});
        }
        if (image.argument.isWritten() && layout.order.contains('a') && !run_.outputFormat.hasAlpha) {
            workspace_.report({{Severity::Note, variable.at,
                                Tr::tr("The input has no alpha, so the alpha written to '%1' is ignored. "
                                       "'// @alpha write' keeps it.")
                                    .arg(variable.name)}});
        }
    }

    Launch wholeLaunch()
    {
        Launch launch{.groupCount = plan_.groupCount, .groupSize = plan_.group, .layers = plan_.layers};
        if (plan_.isMasked())
            launch.arguments = {byValue<qint32>(plan_.items.width()), byValue<qint32>(plan_.items.height())};
        std::vector<size_t> guessedLocals;
        for (const Argument& argument : pass_.arguments) {
            if (argument.hasGuessedCount)
                guessedLocals.push_back(launch.arguments.size());
            const KernelArgument value = valueOf(argument);
            const auto* bytes = std::get_if<QByteArray>(&value);
            launch.arguments.push_back(bytes && argument.type().isPointerOrArray() ? tableHolding(*bytes)
                                                                                   : value);
        }
        if (native_.hasGuessedSharedBytes)
            guessedLocals.push_back(launch.arguments.size());
        if (native_.dynamicSharedBytes)
            launch.arguments.emplace_back(
                LocalMemory{size_t(run_.variables.evaluateCount(*native_.dynamicSharedBytes)), false});
        shareLocalMemoryLeft(launch, guessedLocals);
        return launch;
    }

    /// A guess is made without knowing what the kernel's own arrays take of the device's local memory.
    void shareLocalMemoryLeft(Launch& launch, const std::vector<size_t>& guessed) const
    {
        constexpr qint64 widestVector = 128;
        const DeviceInfo& device = workspace_.device.info();
        const qint64 excess =
            qint64(localBytesOf(program_.program().facts(0), launch)) - qint64(device.localMemory);
        if (excess <= 0 || guessed.empty())
            return;
        const auto cut =
            size_t(divideRoundingUp(excess, int(widestVector * qint64(guessed.size()))) * widestVector);
        const auto sizeAt = [&](size_t index) -> size_t& {
            return std::get<LocalMemory>(launch.arguments[index]).size;
        };
        if (std::ranges::any_of(guessed, [&](size_t index) { return sizeAt(index) <= cut; }))
            return;
        for (const size_t index : guessed)
            sizeAt(index) -= cut;
        workspace_.report({{Severity::Note, pass_.function.at,
                            Tr::tr("On %1, local memory without a given size gets %2 bytes less, beside the "
                                   "kernel's own arrays.")
                                .arg(device.name, QString::number(cut))}});
    }

    /// With the hidden arguments that native_tile_program.h describes.
    Launch withinTile(Launch launch)
    {
        std::vector<KernelArgument> hidden;
        for (const NativeImage& image : images_) {
            if (takesPlaceArgument(image.argument()))
                hidden.push_back(image.placeArgument());
        }
        launch.arguments.insert(launch.arguments.begin() + (plan_.isMasked() ? 2 : 0), hidden.begin(),
                                hidden.end());
        if (kernel_.language == Language::CudaCpp)
            program_.program().setVariable(int(native_.globals.size()) + 1,
                                           byValue<qint32>(cut_->topOfTextures()));
        return launch;
    }

    /// Followed by zeros, since a table is easily given too few numbers for the parameter that is its length.
    KernelArgument tableHolding(const QByteArray& bytes) const
    {
        return workspace_.pool.holding(
            isChecked(workspace_.device) ? bytes : bytes.leftJustified(leastTableBytes, '\0'));
    }

    KernelArgument valueOf(const Argument& argument)
    {
        for (const NativeImage& image : images_) {
            if (&image.argument() == &argument)
                return image.kernelArgument();
        }
        if (argument.role == Role::Sampler)
            return argument.sampler;
        if (argument.role == Role::Local || argument.role == Role::Scratch) {
            const size_t bytes = size_t(run_.variables.evaluateCount(*argument.count)) *
                                 size_t(valueTypeOf(argument).sizeIn(kernel_.language));
            if (argument.role == Role::Local)
                return LocalMemory{bytes};
            return scratch_.emplace_back(workspace_.pool.take(bytes)).get();
        }
        return plan_.bytesOf(argument);
    }

    Workspace& workspace_;
    StepRun& run_;
    const Kernel& kernel_;
    const NativeLaunch& native_;
    const Pass& pass_;
    bool isTile_;
    LensRun lens_;
    /// Before the plan, since the compiler's errors explain more than the plan's.
    PlacedProgram program_;
    NativePlan plan_;
    std::optional<NativeCut> cut_;
    std::list<NativeImage> images_;
    std::vector<std::shared_ptr<Buffer>> scratch_;
};

bool runsAsTile(StepRun run)
{
    try {
        const NativePlan plan(run);
        surveyForTiles(NativeCut(plan));
        return true;
    } catch (const SourceError&) {
        return false;
    }
}

} // namespace

DeviceImage runNativeKernel(Workspace& workspace, StepRun& run)
{
    if (run.window.size() == run.input.format.size) {
        try {
            StepRun whole = run;
            return NativeRun(workspace, whole, NativeExtent::Whole).run();
        } catch (const OutOfDeviceMemory&) {
            // A tile has fewer spare rows, and they are most of what an image of few rows takes.
            if (run.window.height() > 2 * NativeImage::spareRows || !runsAsTile(run))
                throw;
        }
    }
    return NativeRun(workspace, run, NativeExtent::Tile).run();
}

} // namespace lw
