#include "gpu/kernel/pixel/pixel_lowering.h"

#include "gpu/kernel/argument_packing.h"
#include "gpu/kernel/lens_writer.h"
#include "gpu/kernel/pixel/block_convolution.h"
#include "gpu/kernel/pixel/fourier_lowering.h"
#include "gpu/kernel/pixel/hastening.h"
#include "gpu/kernel/pixel/pixel_passes.h"
#include "gpu/kernel/pixel/pixel_program.h"
#include "gpu/kernel/pixel/pixel_traits.h"
#include "gpu/kernel/pixel/separable_pass.h"
#include "gpu/kernel/shared_buffers.h"

namespace lw {
namespace {

/// One pixel of it covers any image.
constexpr int coarsestLevel = 24;

/// Filters that follow the first have one pass each, and no buffers. The operands are those that
/// pixel_program.h lists.
class PixelLowering {
public:
    PixelLowering(std::span<const Call> calls, PlanBuilder& plan)
        : calls_(calls), call_(calls.front()), result_(calls.back().result), kernel_(*call_.kernel),
          plan_(plan), variables_(call_.variables), buffers_(call_, plan), lens_(call_, plan)
    {
        for (const Call& call : calls) {
            PixelVariant& variant = variants_.emplace_back(stages_.emplace_back(call, plan).variant);
            if (&call != &calls.back() && call.result.hasAlpha.isKnown())
                variant.isOpaque = !call.result.hasAlpha.mustHold();
        }
        variants_.front().guardsReach = guardsReach();
        takesSixteen_ = isPointFilter(kernel_) && call_.input.storage == result_.storage &&
                        result_.storage.depth == Depth::UInt8 && call_.input.part == result_.part &&
                        !variants_.front().guardsReach && !call_.mustStayGrey && !call_.platform.isChecked;
        hasten();
        program_ = plan.addProgram(program());
    }

    void write()
    {
        const std::vector<PassInCall>& passes = stages_.front().passes;
        if (std::ranges::any_of(passes,
                                [](const PassInCall& each) { return each.pass->repeat.has_value(); })) {
            latest_ = plan_.slotFor(Plan::Variable::Kind::Image, "latest");
            plan_.add(op::Assign{latest_, call_.input.slot});
        }
        if (std::ranges::any_of(kernel_.passes, [](const Pass& each) { return !each.levels.empty(); })) {
            // A pixel of floats is as many zeros at any depth.
            missingLevel_ =
                plan_.newImage({QSize(1, 1), {Depth::Float32}, 1, ColorEncoding::linear()}, "missingLevel");
            plan_.add(op::Fill{missingLevel_.slot});
        }
        if (variants_.front().guardsReach)
            wrongRims_ = plan_.newBuffer("wrongRims", 4 * sizeof(qint32) * kernel_.passes.size(), true);
        const QStringList wanted = wantedPasses();
        for (const PassInCall& each : passes) {
            if (!wanted.contains(each.pass->image))
                continue;
            if (!each.pass->levels.empty()) {
                writeLevels(each);
                continue;
            }
            if (each.pass->makesPixels && (each.isFinal.mustHold() || !made_.contains(each.pass->image)))
                made_[each.pass->image].slot = slotFor(each);
            plan_.when(each.runs, [&] { writeTurns(each); });
        }
        if (!call_.isTile)
            buffers_.report();
        lens_.finish();
    }

private:
    bool guardsReach() const
    {
        const bool readsOtherParts =
            std::ranges::any_of(call_.images, [](const PlannedImage& each) { return each.part.has_value(); });
        return call_.isTile && !call_.hasProvenReach &&
               (readsOtherParts || (call_.input.part && !kernel_.traits.readsOnlyItsOwnPixel) ||
                (result_.part && kernel_.passes.size() > 1));
    }

    /// Takes the best faster version of the program that is at hand.
    void hasten()
    {
        const PixelVariant general = variants_.front();
        if (!call_.platform.isWorthUsing || general.guardsReach || call_.lens.isOn())
            return;
        for (const PixelVariant& version : hastenedVersionsOf(general, call_)) {
            variants_.front() = version;
            const std::optional<bool> isWorthIt = call_.platform.isWorthUsing(program());
            if (isWorthIt.value_or(false))
                return;
            variants_.front() = general;
            if (!isWorthIt)
                return;
        }
    }

    /// Otherwise a launch is cut by telling each part its own area.
    bool seesItsLaunch() const { return kernel_.traits.asksForItsPlace || lens_.watches(); }

    PlannedProgram program() const
    {
        QString key = QString::number(int(takesSixteen_)) + lens_.programKey();
        for (const PixelVariant& variant : variants_)
            key += variant.key();
        return {.key = key,
                .text = [variants = variants_, takesSixteen = takesSixteen_,
                         lens = call_.lens] { return pixelProgram(variants, takesSixteen, lens); },
                .placing = seesItsLaunch() && !call_.platform.isChecked ? PlannedProgram::Placing::Always
                                                                        : PlannedProgram::Placing::Never,
                .canBePlaced = kernel_.traits.canBePlaced,
                .at = kernel_.passes.front().function.at,
                .isFused = calls_.size() > 1};
    }

    /// In a tile, one pass and those whose pixels it needs. Otherwise all.
    QStringList wantedPasses() const
    {
        const std::vector<PassInCall>& passes = stages_.front().passes;
        QStringList names;
        for (auto each = passes.rbegin(); each != passes.rend(); ++each) {
            const QString& name = each->pass->image;
            const bool isGoal =
                call_.filling ? each->pass == &kernel_.passes[*call_.filling] : each->isFinal.mayHold();
            if (call_.isTile && !isGoal && !names.contains(name))
                continue;
            names << name;
            for (const Argument& argument : each->pass->arguments)
                names << (argument.role == Role::PassResult ? argument.name() : QString());
        }
        return names;
    }

    Slot slotFor(const PassInCall& each)
    {
        return each.isFinal.mustHold() ? result_.slot
                                       : plan_.slotFor(Plan::Variable::Kind::Image, each.pass->image);
    }

    void writeTurns(const PassInCall& each)
    {
        const Pass& pass = *each.pass;
        if (!pass.repeat)
            return writeTurn(each);
        const Formula turns = Formula::of("max", {variables_.formula(*pass.repeat), 1});
        if (pass.makesPixels)
            plan_.add(op::Assign{made_[pass.image].slot, latest_});
        variables_.setContext("turn", Formula::variable(turnVariable, 0));
        plan_.repeat(turns, buffers_.slotOf(pass.repeatsWhile), [&] { writeTurn(each); });
        variables_.setContext("turn", 0);
    }

    void writeLevels(const PassInCall& each)
    {
        const Pass& pass = *each.pass;
        const Formula first =
            Formula::of("round", {variables_.formula(pass.levels.front())}).called(pass.image + "First");
        const Formula last =
            Formula::of("round", {variables_.formula(pass.levels.back())}).called(pass.image + "Last");
        plan_.require(!each.runs ||
                          (Formula::of(">=", {first, 0}) && Formula::of("<=", {last, coarsestLevel})),
                      pass.levels.front().location(), Tr::tr("Levels go from 0 to %1.").arg(coarsestLevel));
        for (int turn = 0; turn <= coarsestLevel; ++turn) {
            level_ = pass.collapses ? coarsestLevel - turn : turn;
            const Formula runs =
                each.runs && Formula::of("<=", {first, level_}) && Formula::of(">=", {last, level_});
            if (!runs.mayHold())
                continue;
            // Not within the condition, since later passes read it either way.
            const Slot slot =
                plan_.slotFor(Plan::Variable::Kind::Image, pass.image + QString::number(level_));
            if (!runs.mustHold())
                plan_.add(op::Assign{slot, missingLevel_.slot});
            made_[pass.image].slot = slot;
            variables_.setContext("level", level_);
            plan_.when(runs, [&] { writeTurn(each); });
            levels_[{pass.image, level_}] = made_[pass.image];
        }
        level_ = 0;
        variables_.setContext("level", 0);
    }

    PlannedImage levelFor(const Argument& argument) const
    {
        return levels_.value({argument.pyramid, level_ + argument.levelStep}, missingLevel_);
    }

    void writeTurn(const PassInCall& each)
    {
        const Pass& pass = *each.pass;
        op::Launch launch{.program = program_,
                          .kernel = each.entry,
                          .group = groupOf(pass),
                          .passName = titleOf(pass),
                          .pass = int(&pass - kernel_.passes.data()),
                          .at = pass.function.at};
        variables_.setGroupSize(launch.group);
        const PlannedImage output = outputOf(each);
        const Extent step = coverageOf(pass, variables_);
        const Extent covered = (pass.group ? step : launch.group * pixelsForEachItem(pass)).called("block");

        launch.operands = {BufferOperand{output.slot}, ints(output.size), Scalars(), ints(output.window()),
                           ints(covered)};
        launch.block = covered.value();
        const bool isSeldomNeeded = pass.function.annotations.has("seldom") && isStandIn(pass);
        launch.bytes = pass.makesPixels && !isSeldomNeeded ? output.storedBytes() : 0;
        if (takesNotes(variants_))
            launch.operands.insert(launch.operands.end(), {VerdictOperand(), oneInt(calls_.back().node)});
        if (wrongRims_ >= 0)
            launch.operands.insert(launch.operands.end(),
                                   {BufferOperand{wrongRims_}, ints(Region(wantedIn(output)))});
        for (size_t stage = 0; stage < stages_.size(); ++stage)
            appendStage(stage, stage == 0 ? each : stages_[stage].passes.front(), launch);
        if (lens_.marksUnwritten() && each.isFinal.mustHold())
            plan_.add(op::Fill{output.slot, Lens::blankByte});
        else if (scatters(pass))
            launch.zeroed.push_back(output.slot);
        if (!pass.repeatsWhile.isEmpty())
            launch.zeroed.push_back(buffers_.slotOf(pass.repeatsWhile));

        if (const std::optional<QRect> area = areaOf(each, output)) {
            for (const WindowPiece& piece : piecesOf(*area, output.size.value())) {
                launchOver(aligned(piece.area, step.value()), pass, output, covered, launch);
                launch.bytes = 0;
            }
        } else {
            launchOver(output.size, pass, output, covered, launch);
        }
        if (pass.fourier != Fourier::None)
            lowerTransform(pass, output, plan_);
        if (pass.convolves())
            convolve(each, output);
        if (pass.makesPixels)
            handOn(each, output);
        // What stands in for a pass is Lampwork's business, but for the pixels that it gives at last.
        const bool isShown = pass.makesPixels && !(isStandIn(pass) && pass.image.contains("__"));
        const QString title = !pass.levels.empty() ? QString("%1 %2").arg(pass.image).arg(level_)
                              : isShown            ? pass.image
                                                   : titleOf(pass);
        lens_.notePass(title, isShown ? &made_[pass.image] : nullptr, pass.repeat.has_value());
    }

    void convolve(const PassInCall& each, const PlannedImage& output)
    {
        const BlockConvolution convolution(*each.pass, call_);
        // An export needs VkFFT only if the values that it was made with do.
        convolution.lower(output, areaOf(each, output), each.runs.value() != 0, plan_);
        if (wrongRims_ >= 0)
            convolution.widenRim(output, wrongRims_, int(each.pass - kernel_.passes.data()), plan_);
    }

    void launchOver(const Region& area, const Pass& pass, const PlannedImage& output, const Extent& covered,
                    op::Launch launch)
    {
        constexpr size_t areaOperand = 2;
        // Sixteen bytes may straddle any column.
        const int unit = takesSixteen_ ? 16 / output.storage.bytesPerPixel() : 1;
        const Formula slack =
            unit == 1
                ? 0
                : either(Formula::of("%", {output.window().size.width, unit}) || area.left, unit - 1, 0);
        launch.groups = blocksIn(area.size + Extent(slack, 0), covered);
        launch.pixels = pixelCount(area.size.value());
        launch.operands[areaOperand] = AreaOperand{area, covered, !takesSixteen_};
        if (seesItsLaunch()) {
            launch.operands[areaOperand] =
                ints({area.left, area.top, area.left + area.size.width, area.top + area.size.height});
            const QSize group = launch.group.value();
            const QSize block = covered.value().expandedTo({1, 1});
            const QPoint origin = area.value().topLeft();
            lens_.prepare(launch, {.across = {0, group.width(), origin.x(), block.width(), group.width()},
                                   .down = {1, group.height(), origin.y(), block.height(), group.height()},
                                   .size = output.size.value(),
                                   .isSharedByGroup = !pass.block.empty(),
                                   .firstItem = {int(qint64(origin.x()) * group.width() / block.width()),
                                                 int(qint64(origin.y()) * group.height() / block.height())}});
        }
        plan_.add(std::move(launch));
    }

    Extent pixelsForEachItem(const Pass& pass) const
    {
        // A GPU needs the loads to overlap the work, and a CPU needs adjacent ones.
        const std::vector<PixelEntry>& entries = variants_.front().entries;
        if (variants_.front().nearReach > 0)
            return std::ranges::find(entries, &pass, &PixelEntry::pass)->run;
        return takesSixteen_
                   ? Extent(16 / result_.storage.bytesPerPixel() * either(call_.platform.isGpu, 3, 1), 1)
                   : pass.pixelsPerItem;
    }

    Extent groupOf(const Pass& pass) const
    {
        if (pass.group)
            return *pass.group;
        const QSize wide = result_.storage.channels == 1 ? QSize(32, 8) : QSize(128, 2);
        const QSize usual = groupWithin(
            takesSixteen_ ? wide : QSize(32, variants_.front().nearReach > 0 ? 4 : 8), kernel_.largestGroup);
        const QMap<QString, int>& tuning = kernel_.source.tuning;
        const QSize tuned(tuning.value("group.x", usual.width()), tuning.value("group.y", usual.height()));
        const Formula isOneLine = pass.items.empty() ? 0 : areEqual(variables_.size(pass.items).height, 1);
        return either(isOneLine, groupWithin({256, 1}, kernel_.largestGroup), tuned).called("group");
    }

    /// For a pass that makes no pixels, only the size and the window mean anything.
    PlannedImage outputOf(const PassInCall& each)
    {
        const Pass& pass = *each.pass;
        const std::vector<Expression>& shape = pass.items.empty() ? pass.makes : pass.items;
        PlannedImage own{shape.empty() || each.isFinal.mustHold()
                             ? call_.input.size
                             : variables_.size(shape).called(pass.function.name),
                         each.stores, 1, ColorEncoding::linear()};
        if (!pass.levels.empty())
            own.size = blocksIn(own.size, QSize(1, 1) * (1 << level_));
        if (call_.isTile && pass.items.empty())
            own.part = pass.cell ? windowOfCells(pass, own.size.value()) : windowOfPass(own.size.value());
        if (!pass.makesPixels) {
            own.slot = call_.input.slot;
            return own;
        }
        // A pass that repeats still reads what its slot holds.
        own.slot =
            pass.repeat ? plan_.slotFor(Plan::Variable::Kind::Image, "target") : made_[pass.image].slot;
        PlannedImage last = result_;
        last.slot = own.slot;
        plan_.when(each.isFinal, [&] { plan_.newImage(last); });
        plan_.when(!each.isFinal, [&] { plan_.newImage(own); });
        own.size = either(each.isFinal, last.size, own.size);
        return each.isFinal.mustHold() ? last : own;
    }

    /// Each side follows the input or the result, whichever has its length.
    QRect windowOfPass(QSize size) const
    {
        const auto follows = [&](int (QSize::*side)() const) {
            const bool isInputs = (size.*side)() == (call_.input.size.value().*side)();
            return (isInputs ? call_.input : result_).window().value();
        };
        const QRect across = follows(&QSize::width);
        const QRect down = follows(&QSize::height);
        return {across.left(), down.top(), across.width(), down.height()};
    }

    QRect windowOfCells(const Pass& pass, QSize size) const
    {
        const int cell = int(variables_.evaluate(pass.cell.value_or(Expression())));
        const QRect pixels = call_.input.window().value();
        return QRect(QPoint(pixels.left() / cell, pixels.top() / cell),
                     QPoint(pixels.right() / cell + 3, pixels.bottom() / cell + 3)) &
               QRect({}, size);
    }

    void handOn(const PassInCall& each, const PlannedImage& output)
    {
        PlannedImage& made = made_[each.pass->image];
        const Slot slot = made.slot;
        made = output;
        made.slot = slot;
        if (slot != output.slot)
            plan_.add(op::Assign{slot, output.slot});
        if (slot != result_.slot)
            plan_.when(each.isFinal, [&] { plan_.add(op::Assign{result_.slot, slot}); });
        if (latest_ >= 0)
            plan_.add(op::Assign{latest_, slot});
    }

    void appendStage(size_t stage, const PassInCall& each, op::Launch& launch)
    {
        const Call& call = calls_[stage];
        const Formula encodes = stages_[stage].isLinear && each.isFinal && !call.result.encoding.isLinear();
        launch.operands.insert(launch.operands.end(),
                               {oneInt(!call.result.hasAlpha), oneInt(encodes), oneFloat(1)});
        for (const Argument& argument : each.pass->arguments) {
            if (passingOf(argument) != Passing::None)
                launch.operands.push_back(
                    operandFor(argument, Language::OpenClC, valueOf(stage, each, argument, launch)));
        }
    }

    Operand valueOf(size_t stage, const PassInCall& each, const Argument& argument, op::Launch& launch)
    {
        const Call& call = calls_[stage];
        const Variables& variables = stage == 0 ? variables_ : call.variables;
        const Passing passing = passingOf(argument);
        if (passing == Passing::Image) {
            // A fused filter is handed its input's pixel, so any image can fill that argument.
            const bool isHandedOn = stage > 0 && argument.role == Role::Input;
            const bool isMade = argument.role == Role::PassResult;
            const PlannedImage image = !argument.pyramid.isEmpty() ? levelFor(argument)
                                       : isMade                    ? made_[argument.name()]
                                       : isHandedOn                ? call_.input
                                                                   : call.imageFor(argument);
            const bool isSeldomRead =
                argument.variable.annotations.has("seldom") || each.pass->function.annotations.has("seldom");
            launch.bytes += isHandedOn || (isStandIn(*each.pass) && isSeldomRead) ? 0 : image.storedBytes();
            return ImageOperand{image.slot,
                                stages_[stage].isLinear && (isMade || !image.encoding.isLinear())};
        }
        if (argument.role == Role::Buffer)
            return BufferOperand{buffers_.use(argument, variables, each.runs.mustHold())};
        if (passing == Passing::LocalMemory) {
            const Type& element = *argument.type().element;
            const qint64 rawBytes = call.input.storage.bits() == 32 ? 16 : 8;
            return LocalOperand{variables.count(*argument.count) *
                                (element.kind == Type::Kind::Unknown && element.name == "Raw"
                                     ? rawBytes
                                     : element.sizeIn(Language::OpenClC))};
        }
        Packing packing = packingOf(argument, variables, Language::OpenClC, plan_);
        packing.isInBuffer = passing == Passing::Memory;
        return packing;
    }

    QRect wantedIn(const PlannedImage& output) const
    {
        return calls_.back().area.value_or(output.window().value());
    }

    /// Nothing for all of an image that is stored whole.
    std::optional<QRect> areaOf(const PassInCall& each, const PlannedImage& output) const
    {
        const Pass& pass = *each.pass;
        const auto needsAll = [](const PassInCall& other) {
            return other.pass->fillsBuffer() || other.pass->repeat || !other.pass->levels.empty() ||
                   other.pass->fourier != Fourier::None;
        };
        if (!calls_.back().area || kernel_.traits.asksForItsPlace || !pass.items.empty() ||
            (!call_.isTile && std::ranges::any_of(stages_.front().passes, needsAll)))
            return output.part;
        if (each.isFinal.mustHold() || !pass.makesPixels)
            return wantedIn(output);
        if (!call_.hasProvenReach || !kernel_.reach || kernel_.edge == Edge::Wrap ||
            !kernel_.result.empty() || !pass.makes.empty())
            return output.part;
        const QSize size = call_.input.size.value();
        const int margin = marginFor(call_.reach().value_or(0), size);
        return windowFor(wantedIn(output), {QSize(margin, margin) + overhangOfBlocks(call_)}, size);
    }

    /// Groups and blocks start where they would in the whole image, so that a part gives the same pixels.
    static QRect aligned(QRect area, QSize step)
    {
        area.setTopLeft(
            {area.left() / step.width() * step.width(), area.top() / step.height() * step.height()});
        return area;
    }

    std::span<const Call> calls_;
    const Call& call_;
    const PlannedImage& result_;
    const Kernel& kernel_;
    PlanBuilder& plan_;
    Variables variables_;
    SharedBuffers buffers_;
    LensWriter lens_;
    std::vector<PixelPasses> stages_;
    std::vector<PixelVariant> variants_;
    bool takesSixteen_ = false;
    int program_ = 0;
    /// The pixels of each pass, and the slot of those that were made last where a pass may ask for them.
    QMap<QString, PlannedImage> made_;
    /// By pass and level. An ordinary pass counts as level 0.
    QMap<std::pair<QString, int>, PlannedImage> levels_;
    PlannedImage missingLevel_;
    int level_ = 0;
    Slot latest_ = -1;
    Slot wrongRims_ = -1;
};

} // namespace

void lowerPixelFilters(std::span<const Call> calls, PlanBuilder& plan)
{
    PixelLowering(calls, plan).write();
}

Extent coverageOf(const Pass& pass, Variables variables)
{
    const Extent group = pass.group.value_or(QSize(1, 1));
    variables.setGroupSize(group);
    return pass.block.empty() ? group * pass.pixelsPerItem : variables.size(pass.block);
}

} // namespace lw
