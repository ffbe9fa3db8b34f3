#include "gpu/kernel/native/native_lowering.h"

#include "gpu/kernel/argument_packing.h"
#include "gpu/kernel/lens_writer.h"
#include "gpu/kernel/native/kernel_probe.h"
#include "gpu/kernel/native/native_program.h"
#include "gpu/kernel/native/native_survey.h"
#include "gpu/kernel/native/native_tile_program.h"
#include "gpu/kernel/value_arguments.h"
#include "gpu/kernel/watched_program.h"

#include <cmath>
#include <list>

namespace lw {
namespace {

class NativeLowering {
public:
    NativeLowering(const Call& call, PlanBuilder& plan)
        : call_(call), plan_(plan), kernel_(*call.kernel), native_(nativeLaunchOf(kernel_)),
          pass_(kernel_.passes.front()), lens_(call, plan), setup_(call, plan)
    {
        if (call.isTile && lens_.watches())
            throw Error(Tr::tr("A native kernel can be watched only on an image that fits the device."));
        if (call.isTile)
            cut_.emplace(setup_);
    }

    void write()
    {
        // Its compiler's errors are to come before any other.
        const int program = plan_.addProgram(plannedProgram());
        for (const NativeShape& shape : setup_.images) {
            remarkOnLosses(shape);
            images_.emplace_back(call_, plan_, shape, cut_ ? cut_->partOf(shape) : std::nullopt);
        }
        const op::Launch launch = launchOf(program);
        const PlannedImage result = resultOf(launch, call_.result, 0);
        if (lens_.marksUnwritten()) {
            // An ordinary number in every sample type.
            constexpr quint8 otherStart = 0x3C;
            PlannedImage other = result;
            other.slot = -1;
            other = resultOf(launch, other, otherStart);
            plan_.launchOver(ownProgram("unwritten.cl", {"lw_mark_unwritten"}), 0, result.window().size,
                             {BufferOperand{result.slot}, BufferOperand{other.slot},
                              ints(result.window().size),
                              Scalars{Scalar::UInt, {Lens::blankByte * 0x01010101U}}});
        }
        lens_.finish();
    }

private:
    /// The kernel's outputs start full of the byte `start`.
    PlannedImage resultOf(op::Launch launch, PlannedImage result, quint8 start)
    {
        result = plan_.newImage(result, "other");
        const PlannedImage* base = &call_.input;
        const auto isGrey = [](const PlannedImage& each) { return each.storage.channels == 1; };
        const bool isPlane = setup_.imageNamed({}).layout.isPlane();
        const bool takesTurns = isPlane && !(isGrey(result) && std::ranges::all_of(call_.images, isGrey));
        lens_.prepare(launch, itemLayout());
        for (int turn = 0; turn < (takesTurns ? 3 : 1); ++turn) {
            const int channel = isPlane && !takesTurns ? NativeImage::greyPlane : turn;
            for (const NativeImage& image : images_)
                image.load(channel, start);
            for (const Slot buffer : scratch_)
                plan_.add(op::Fill{buffer});
            plan_.add(launch);
            lens_.notePass(takesTurns ? QString("%1 #%2").arg(pass_.function.name).arg(turn)
                                      : pass_.function.name,
                           nullptr);
            for (const NativeImage& image : images_) {
                if (image.argument().isWritten())
                    image.store(channel, *std::exchange(base, &result), result);
            }
        }
        return result;
    }

    ItemLayout itemLayout() const
    {
        const QSize size = setup_.size.value();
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
        if (image.argument.isWritten() && layout.order.contains('a') && !call_.result.hasAlpha.mayHold()) {
            plan_.remark({Severity::Note, variable.at,
                          Tr::tr("The input has no alpha, so the alpha written to '%1' is ignored. "
                                 "'// @alpha write' keeps it.")
                              .arg(variable.name)});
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
        if (setup_.isMasked())
            launch.operands = {oneInt(setup_.items.width), oneInt(setup_.items.height)};
        if (cut_)
            launch.operands.insert(launch.operands.end(), {VerdictOperand(), cut_->tileOperand()});
        for (const NativeImage& image : images_) {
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
                std::ranges::max_element(images_, {}, suitability)->partOperand(isChanged).numbers,
                std::back_inserter(all.numbers));
        }
        return all;
    }

    Operand valueOf(const Argument& argument, bool isPassed)
    {
        for (const NativeImage& image : images_) {
            if (&image.argument() == &argument)
                return image.operand();
        }
        if (argument.role == Role::Sampler)
            return argument.sampler;
        if (argument.role == Role::Local || argument.role == Role::Scratch) {
            const Formula bytes =
                setup_.variables.count(*argument.count) * valueTypeOf(argument).sizeIn(kernel_.language);
            if (argument.role == Role::Local)
                return LocalOperand{bytes, true, argument.hasGuessedCount};
            return BufferOperand{scratch_.emplace_back(plan_.newBuffer(argument.name(), bytes))};
        }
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
    std::list<NativeImage> images_;
    std::vector<Slot> scratch_;
};

class NativeFrontEnd final : public FrontEnd {
public:
    ProgramText textToCheck(const Kernel& kernel) const override { return nativeProgram(kernel, {}); }

    TileNeeds tileNeeds(const Call& call) const override
    {
        PlanBuilder unused;
        const NativeSetup setup(call, unused);
        const NativeCut cut(setup);
        return {cut.footprint(surveyForTiles(cut) == Tileable::InRows)};
    }

    void lower(std::span<const Call> calls, PlanBuilder& plan) const override
    {
        NativeLowering(calls.front(), plan).write();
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
