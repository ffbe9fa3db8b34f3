#include "gpu/kernel/native/native_lowering.h"

#include "gpu/kernel/argument_packing.h"
#include "gpu/kernel/lens_writer.h"
#include "gpu/kernel/native/binding_check.h"
#include "gpu/kernel/native/kernel_probe.h"
#include "gpu/kernel/native/native_memory.h"
#include "gpu/kernel/native/native_program.h"
#include "gpu/kernel/native/native_survey.h"
#include "gpu/kernel/native/native_tile_program.h"
#include "gpu/kernel/value_arguments.h"
#include "gpu/kernel/watched_program.h"

#include <cmath>
#include <list>

namespace lw {
namespace {

/// One call among those of a stage.
class NativeLowering {
public:
    NativeLowering(const Call& call, const NativeMemory::Earlier& earlier, std::span<const Call> later,
                   PlanBuilder& plan)
        : call_(call), plan_(plan), kernel_(*call.kernel), native_(nativeLaunchOf(kernel_)),
          pass_(kernel_.passes.front()), lens_(call, plan), setup_(call, plan)
    {
        if (call.isTile && lens_.watches())
            throw Error(Tr::tr("A native kernel can be watched only on an image that fits the device."));
        if (call.isTile)
            cut_.emplace(setup_);
        // Its compiler's errors are to come before any other.
        const int program = plan_.addProgram(plannedProgram());
        for (const NativeShape& shape : setup_.images)
            remarkOnLosses(shape);
        memory_.emplace(setup_, cut_ ? &*cut_ : nullptr, earlier, later, plan);
        launch_ = launchOf(program);
        if (call.platform.reportsChecks)
            plan.remark(reportOnBinding(setup_));
        else if (!call.platform.isChecked)
            checkBinding(setup_);
        if (!earlier.empty() || !later.empty())
            std::tie(launch_.serial, launch_.step) = std::pair(kernel_.serial, call.step);
    }

    const NativeMemory& memory() const { return *memory_; }
    LensWriter& lens() { return lens_; }

    /// Null for a kernel without images.
    const PixelLayout* layout() const
    {
        return setup_.images.empty() ? nullptr : &setup_.imageNamed({}).layout;
    }

    /// For one of so many colours. The kernel's outputs start full of the byte `start`.
    void run(int colour, int colours, quint8 start)
    {
        if (colour == 0) {
            watched_ = launch_;
            lens_.prepare(watched_, itemLayout());
        }
        const int channel = colours == 1 ? NativeImage::greyPlane : colour;
        memory_->load(channel, start);
        const auto launch = [&] {
            plan_.add(watched_);
            lens_.notePass(colours > 1 ? QString("%1 #%2").arg(pass_.function.name).arg(colour)
                                       : pass_.function.name,
                           nullptr, pass_.repeat.has_value());
        };
        if (pass_.repeat) {
            plan_.repeat(Formula::of("max", {setup_.variables.formula(*pass_.repeat), 1}),
                         memory_->slotOf(pass_.repeatsWhile), [&] {
                             plan_.when(Formula::variable(turnVariable, 0) > 0,
                                        [&] { memory_->turnAround(); });
                             launch();
                         });
        } else {
            launch();
        }
        if (start == 0) {
            memory_->carryOn(channel);
            memory_->report(colour, colours);
        }
    }

    /// False where it has no picture to give.
    bool store(int channel, const PlannedImage& base, const PlannedImage& result) const
    {
        bool hasStored = memory_->plot(call_.shown, channel, result);
        for (const NativeImage& image : memory_->images()) {
            const Argument& argument = image.argument();
            if (call_.shown.isEmpty() ? !argument.isWritten() : argument.name() != call_.shown)
                continue;
            image.requireSizeOfResult();
            image.store(channel, std::exchange(hasStored, true) ? result : base, result);
        }
        if (!hasStored && !call_.shown.isEmpty())
            throw Error(Tr::tr("%1 has no image '%2' to show.").arg(call_.title, call_.shown));
        return hasStored;
    }

private:
    ItemLayout itemLayout() const
    {
        const QSize size = setup_.resultSize.value();
        const QSize itemsPerGroup = setup_.itemsPerGroup.value();
        const auto axisOf = [&](const NativeLaunch::Pace& pace, int side) {
            constexpr int fineness = 48;
            if (pace.dimension < 0 || pace.dimension > 1)
                return ItemAxis();
            // A kernel that starts inside the image has no work-items for the border.
            const double leftOut =
                side - along(setup_.items.value(), pace.dimension) * pace.pixels / pace.items;
            return ItemAxis{pace.dimension, along(itemsPerGroup, pace.dimension),
                            leftOut > 0 && leftOut <= widestInset ? int(leftOut / 2) : 0,
                            qRound(fineness * pace.pixels), qRound(fineness * pace.items)};
        };
        return {axisOf(native_.across, native_.isOneRun ? 0 : size.width()),
                axisOf(native_.down, size.height()),
                call_.result.size.value(),
                native_.isOneRun ? size.width() : 0,
                itemsPerGroup != setup_.group.value(),
                setup_.hasGroupPerLine()};
    }

    PlannedProgram plannedProgram() const
    {
        QString key = QString("%1 native %2").arg(kernel_.serial).arg(int(call_.isTile)) + lens_.programKey();
        QMap<QString, Numbers> constants;
        for (const Parameter& parameter : kernel_.parameters) {
            if (parameter.specialized && !call_.variables.openValue(parameter.name))
                key += ' ' +
                       formatValue({}, constants[parameter.name] = call_.variables.parameter(parameter.name));
        }
        for (const QString& name : call_.nulls) {
            constants[name];
            key += " null " + name;
        }
        const auto text = [kernel = call_.kernel, constants, isTile = call_.isTile, lens = call_.lens] {
            const ProgramText plain =
                nativeProgram(*kernel, constants, isTile ? NativeExtent::Tile : NativeExtent::Whole);
            return lens.expression.isEmpty()
                       ? plain
                       : watchedProgram(plain, lens.line, watchedExpressionOf(*kernel, lens.expression));
        };
        return {key, text,
                call_.isTile ? PlannedProgram::Placing::Always : PlannedProgram::Placing::WhereItMustBeCut,
                kernel_.traits.canBePlaced, pass_.function.at};
    }

    void remarkOnLosses(const NativeShape& image) const
    {
        const PixelLayout& layout = image.layout;
        const Variable& variable = image.argument.variable;
        const Depth depth = call_.fileDepth;
        const bool isTooNarrow =
            isCounted(depth) ? scalarSize(layout.sample) < bytesPerSample(depth)
                             : depth == Depth::Float32 || (depth == Depth::UInt16 && layout.white < 65535);
        if (isTooNarrow && !isFloating(layout.sample)) {
            plan_.remark({Severity::Warning, variable.at,
                          Tr::tr("'%1' holds %2, so some of the image's depth is lost.")
                              .arg(variable.name, layout.id())});
        }
    }

    /// With the hidden arguments that native_program.h and native_tile_program.h describe.
    op::Launch launchOf(int program)
    {
        op::Launch launch{.program = program,
                          .groups = setup_.groupCount,
                          .group = setup_.group,
                          .layers = setup_.layers,
                          .someGroups = cut_ ? std::optional(cut_->groups()) : std::nullopt,
                          .pixels = pixelCount(call_.input.window().size.value()),
                          .passName = pass_.function.name,
                          .pass = 0,
                          .at = pass_.function.at};
        if (!pass_.repeatsWhile.isEmpty())
            launch.zeroed = {memory_->slotOf(pass_.repeatsWhile)};
        if (setup_.isMasked())
            launch.operands = {oneInt(setup_.items.width), oneInt(setup_.items.height)};
        if (cut_)
            launch.operands.insert(launch.operands.end(), {VerdictOperand(), cut_->tileOperand()});
        for (const NativeImage& image : memory_->images()) {
            launch.bytes +=
                quint64(image.byteCount().whole()) * (image.argument().role == Role::InPlace ? 2 : 1);
            if (cut_ && takesPlaceArgument(image.argument()))
                launch.operands.push_back(image.partOperand(image.argument().isChanged()));
        }
        for (const Argument& argument : pass_.arguments)
            launch.operands.push_back(operandFor(argument, kernel_.language, valueOf(argument, true)));
        if (pass_.dynamicSharedBytes)
            launch.operands.emplace_back(LocalOperand{setup_.variables.count(*pass_.dynamicSharedBytes),
                                                      false, native_.hasGuessedSharedBytes});
        for (const Argument& global : kernel_.globals)
            launch.variables.push_back({int(launch.variables.size()) + 1,
                                        operandFor(global, kernel_.language, valueOf(global, false))});
        if (cut_ && kernel_.language == Language::CudaCpp)
            launch.variables.push_back({int(launch.variables.size()) + 1, texturesOperand(*cut_)});
        return launch;
    }

    /// As an lw_Textures.
    Scalars texturesOperand(const NativeCut& cut) const
    {
        Scalars all = cut.tileOperand();
        for (const bool isChanged : {false, true}) {
            const auto suitability = [&](const NativeImage& each) {
                return std::pair(!each.argument().type().isPointerOrArray(),
                                 each.argument().isChanged() == isChanged);
            };
            std::ranges::copy(
                std::ranges::max_element(memory_->images(), {}, suitability)->partOperand(isChanged).numbers,
                std::back_inserter(all.numbers));
        }
        return all;
    }

    Operand valueOf(const Argument& argument, bool isPassed)
    {
        if (const std::optional<Operand> memory = memory_->operandOf(argument))
            return *memory;
        // The program has a null pointer in its place.
        if (call_.nulls.contains(argument.name()))
            return BufferOperand{plan_.newBuffer(argument.name(), 16)};
        if (argument.role == Role::Sampler)
            return argument.sampler;
        if (argument.role == Role::Local)
            return LocalOperand{setup_.variables.count(*argument.count) *
                                    valueTypeOf(argument).sizeIn(kernel_.language),
                                true, argument.hasGuessedCount};
        Packing packing = setup_.valueOf(argument);
        packing.isInBuffer = isPassed && argument.type().isPointerOrArray();
        // A table is easily given too few numbers for the parameter that is its length.
        packing.leastBytes = packing.isInBuffer && !call_.platform.isChecked ? leastTableBytes : 0;
        plan_.reserve(quint64(packing.leastBytes));
        return packing;
    }

    const Call& call_;
    PlanBuilder& plan_;
    const Kernel& kernel_;
    const NativeLaunch& native_;
    const Pass& pass_;
    LensWriter lens_;
    NativeSetup setup_;
    std::optional<NativeCut> cut_;
    std::optional<NativeMemory> memory_;
    op::Launch launch_;
    op::Launch watched_;
};

/// The calls run in their order, all for one colour and then all for the next, and the last gives the
/// picture.
class StageLowering {
public:
    StageLowering(std::span<const Call> calls, PlanBuilder& plan)
        : calls_(calls.begin(), calls.end()), plan_(plan)
    {
        // No histogram of 12 bits or fewer is longer.
        constexpr int usualTableLength = 4096;
        NativeMemory::Earlier earlier;
        for (size_t index = 0; index < calls_.size(); ++index) {
            Call& call = calls_[index];
            call.variables.setContext(tableLengthVariable,
                                      lengthOfLinkedTable(call, calls_).value_or(usualTableLength));
            if (call.kernel->passes.front().repeat)
                call.variables.setContext("turn", Formula::variable(turnVariable, 0));
            const NativeMemory& memory =
                each_.emplace_back(call, earlier, std::span(calls_).subspan(index + 1), plan).memory();
            earlier[call.node] = &memory;
        }
    }

    void write()
    {
        const PlannedImage result = resultOf(calls_.back().result, 0);
        if (each_.back().lens().marksUnwritten()) {
            // An ordinary number in every sample type.
            constexpr quint8 otherStart = 0x3C;
            PlannedImage other = result;
            other.slot = -1;
            other = resultOf(other, otherStart);
            plan_.launchOver(ownProgram("unwritten.cl", {"lw_mark_unwritten"}), 0, result.window().size,
                             {BufferOperand{result.slot}, BufferOperand{other.slot},
                              ints(result.window().size),
                              Scalars{Scalar::UInt, {Lens::blankByte * 0x01010101U}}});
        }
        each_.back().lens().finish();
    }

private:
    /// Kernels of one plane run for each colour, unless all is grey or another of them takes whole pixels.
    int colours() const
    {
        const auto isGrey = [](const PlannedImage& each) { return each.storage.channels == 1; };
        const bool hasColour =
            !isGrey(calls_.back().result) || std::ranges::any_of(calls_, [&](const Call& call) {
                return !std::ranges::all_of(call.images, isGrey);
            });
        const auto hasPlanes = [](const NativeLowering& each) {
            return each.layout() && each.layout()->isPlane();
        };
        const auto allowsPlanes = [&](const NativeLowering& each) {
            return !each.layout() || hasPlanes(each);
        };
        return hasColour && std::ranges::any_of(each_, hasPlanes) && std::ranges::all_of(each_, allowsPlanes)
                   ? 3
                   : 1;
    }

    PlannedImage resultOf(PlannedImage result, quint8 start)
    {
        result = plan_.newImage(result, "other");
        const Call& last = calls_.back();
        const int count = colours();
        bool hasPicture = false;
        for (int colour = 0; colour < count; ++colour) {
            for (NativeLowering& each : each_)
                each.run(colour, count, &each == &each_.back() ? start : 0);
            hasPicture = each_.back().store(count == 1 ? NativeImage::greyPlane : colour,
                                            colour == 0 ? last.base : result, result);
        }
        if (!hasPicture)
            passOnBase(last, result, plan_);
        return result;
    }

    std::vector<Call> calls_;
    PlanBuilder& plan_;
    std::list<NativeLowering> each_;
};

class NativeFrontEnd final : public FrontEnd {
public:
    ProgramText textToCheck(const Kernel& kernel) const override { return nativeProgram(kernel, {}); }

    TileNeeds tileNeeds(const Call& call) const override
    {
        const Pass& pass = call.kernel->passes.front();
        if (pass.repeat)
            throw SourceError(pass.repeat->location(), Tr::tr("A pass that repeats cannot run in tiles."));
        if (!call.links.isEmpty() || !call.shown.isEmpty() || !call.nulls.isEmpty() ||
            !call.kernel->traits.makesImage)
            throw SourceError(
                pass.function.at,
                Tr::tr("Kernels that hand each other buffers, or take a null pointer, cannot run in tiles."));
        PlanBuilder unused;
        const NativeSetup setup(call, unused);
        const NativeCut cut(setup);
        return {cut.footprint(surveyForTiles(cut) == Tileable::InRows)};
    }

    void lower(std::span<const Call> calls, PlanBuilder& plan) const override
    {
        StageLowering(calls, plan).write();
    }

    QRect pixelsOf(const Kernel& kernel, const Pass&, const LaunchedItem& item) const override
    {
        const NativeLaunch& native = nativeLaunchOf(kernel);
        if (native.across.dimension < 0 && native.down.dimension < 0)
            return {};
        const bool isMasked = native.surplus == NativeLaunch::Surplus::Masked;
        const QSize step = isMasked ? item.groupSize : native.itemsPerGroup.value_or(item.groupSize);
        std::array place = {item.group[0] * step.width() + item.local[0],
                            item.group[1] * step.height() + item.local[1], item.group[2]};
        if (!isMasked && native.numbering == NativeLaunch::Numbering::ByGroup)
            place = item.group;
        else if (!isMasked && native.numbering == NativeLaunch::Numbering::GroupPerLine)
            place = {item.local[0], item.group[0], 0};
        const auto start = [&](const NativeLaunch::Pace& pace) {
            return pace.dimension < 0
                       ? 0
                       : int(std::floor(place.at(size_t(pace.dimension)) * pace.pixels / pace.items));
        };
        const auto length = [](const NativeLaunch::Pace& pace, int whole) {
            return pace.dimension < 0 ? whole : int(std::ceil(pace.pixels / pace.items));
        };
        const int width = std::max(item.imageSize.width(), 1);
        if (native.isOneRun)
            return {start(native.across) % width, start(native.across) / width, length(native.across, width),
                    1};
        return {start(native.across), start(native.down), length(native.across, width),
                length(native.down, item.imageSize.height())};
    }
};

} // namespace

const FrontEnd& nativeFrontEnd()
{
    static const NativeFrontEnd frontEnd;
    return frontEnd;
}

} // namespace lw
