#include "gpu/run/interpreter.h"

#include "gpu/run/fourier_launches.h"
#include "gpu/run/jpeg_pixels.h"
#include "gpu/run/launch_limits.h"
#include "gpu/run/resample.h"
#include "gpu/run/results_of_buffers.h"
#include "gpu/run/transfer.h"
#include "gpu/run/yuv_pixels.h"

#include <QScopeGuard>

namespace lw {
namespace {

bool takesTime(const op::Operation& operation)
{
    const auto* launch = std::get_if<op::Launch>(&operation.kind);
    return (launch && launch->pass >= 0) || std::holds_alternative<op::Stage>(operation.kind) ||
           std::holds_alternative<op::Repeat>(operation.kind) ||
           std::holds_alternative<op::Transform>(operation.kind);
}

/// Null unless the block's last stage plainly makes that image anew.
const op::NewImage* makerOf(const PlannedImage& image, const op::Block& block)
{
    const op::Stage* last = nullptr;
    for (const op::Operation& operation : block) {
        const auto* stage = std::get_if<op::Stage>(&operation.kind);
        last = stage && stage->result == image.slot ? stage : last;
    }
    Slot slot = image.slot;
    for (size_t index = last ? last->body.size() : 0; index-- > 0;) {
        const auto& operation = last->body[index].kind;
        if (const auto* assign = std::get_if<op::Assign>(&operation); assign && assign->slot == slot)
            slot = assign->from;
        else if (const auto* made = std::get_if<op::NewImage>(&operation); made && made->image.slot == slot)
            return made->image.storedBytes() == image.storedBytes() ? made : nullptr;
        else if (std::holds_alternative<op::Repeat>(operation) || std::holds_alternative<op::When>(operation))
            break;
    }
    return nullptr;
}

} // namespace

Interpreter::Run Interpreter::run(const Plan& plan, const StageEnd& afterStage)
{
    afterStage_ = afterStage;
    plan_ = &plan;
    makerOfResult_ = roomForResult ? makerOf(plan.result, plan.operations) : nullptr;
    slots_.resize(plan.variables.size());
    const auto letGo = qScopeGuard([this] {
        slots_.clear();
        timings_.clear();
    });
    dispatcher_.messages.add(plan.remarks);
    runBlock(plan.operations);
    return {plan.result.slot < 0 ? DeviceImage() : slots_[plan.result.slot].image, std::move(timings_)};
}

std::vector<Verdict> Interpreter::takeVerdicts()
{
    const std::shared_ptr<Buffer> buffer = std::exchange(verdicts_, nullptr);
    std::vector<Verdict> verdicts(buffer ? buffer->size / sizeof(Verdict) : 0);
    if (buffer)
        rig_.device.read(*buffer, 0, std::as_writable_bytes(std::span(verdicts)));
    return verdicts;
}

DeviceImage Interpreter::keptPicture(const HostImage& picture, const KeptKey& key)
{
    if (const DeviceImage* kept = rig_.kept.find(key))
        return *kept;
    DeviceImage image;
    if (key.scale == 1 && picture.yuv.isUsed()) {
        image = pixelsOfPlanes(dispatcher_, uploadNow(rig_.device, rig_.pool, picture.planes()), picture,
                               {{}, picture.format.size});
    } else if (key.scale == 1) {
        const std::optional<DeviceImage> decoded =
            decodedOnDevice(dispatcher_, picture, {{}, picture.format.size});
        image = decoded ? *decoded : uploadNow(rig_.device, rig_.pool, picture);
    } else {
        const DeviceImage full = keptPicture(picture, {key.content});
        const auto [reduced, canvas] = reducedImage(rig_.pool, picture.format, key.scale);
        resample(dispatcher_, full, 1, canvas, reduced.window);
        image = reduced;
    }
    rig_.kept.keep(key, image);
    return image;
}

void Interpreter::runBlock(const op::Block& block)
{
    const auto count = size_t(std::ranges::count_if(block, takesTime));
    size_t done = 0;
    for (const op::Operation& operation : block) {
        const bool counts = takesTime(operation);
        const Progress::Share share(dispatcher_.progress, count == 0 ? 0 : double(done) / double(count),
                                    counts ? 1.0 / double(count) : 0);
        std::visit([this](const auto& each) { perform(each); }, operation.kind);
        done += counts ? 1 : 0;
    }
}

void Interpreter::perform(const op::Load& load)
{
    DeviceImage& image = slots_[load.image.slot].image;
    const QRect window = load.image.window().value();
    if (!load.pixels.held.isNull() && (load.key || !holdsWindow(load.pixels, window))) {
        if (plan_->result.slot >= 0)
            throw Error(
                Tr::tr("A filter reads beyond the piece of the image that it was given. Raise its reach."));
        // Of such an image, a plan without a result only fills a table, which no pixel goes into.
        image = rig_.pool.takeImage(load.image.format(), window);
        rig_.device.fill(*image.buffer, 0, image.buffer->size, 0);
    } else if (load.key) {
        image = keptPicture(load.pixels, *load.key);
    } else if (load.pixels.yuv.isUsed()) {
        const HostImage planes = load.pixels.planes();
        image = pixelsOfPlanes(dispatcher_, rig_.pipeline.upload(planes, {{}, planes.format.size}),
                               load.pixels, window);
    } else if (const auto decoded = decodedOnDevice(dispatcher_, load.pixels, window)) {
        image = *decoded;
    } else {
        image = rig_.pipeline.upload(load.pixels, window);
    }
    image.format = load.image.format();
}

void Interpreter::perform(const op::Recall& recall)
{
    if (const DeviceImage* kept = rig_.kept.find(recall.key))
        slots_[recall.slot].image = *kept;
}

void Interpreter::perform(const op::Resume& resume)
{
    const auto bytes = size_t(whole(resume.bytes));
    const auto spare = size_t(whole(resume.spare));
    if (const auto given = resume.key.given.value(resume.key.part);
        given && spare + given->bytes().size() == bytes)
        rig_.device.write(bufferIn(resume.slot), spare, given->bytes());
    else if (const Buffer* before = rig_.carried.find(resume.key, bytes))
        rig_.device.copy(*before, bufferIn(resume.slot), bytes);
}

void Interpreter::perform(const op::Carry& carry)
{
    const auto bytes = size_t(whole(carry.bytes));
    const std::shared_ptr<Buffer> copy = rig_.pool.take(bytes);
    rig_.device.copy(bufferIn(carry.slot), *copy, bytes);
    rig_.carried.keep(carry.key, copy, bytes, size_t(whole(carry.spare)));
}

void Interpreter::perform(const op::NewImage& made)
{
    ImageFormat format = made.image.format();
    format.size = sizeOf(made.image.size);
    const QRect window = made.image.part.value_or(QRect({}, format.size));
    slots_[made.image.slot].image = &made == makerOfResult_ ? DeviceImage{format, roomForResult, window}
                                                            : rig_.pool.takeImage(format, window);
}

void Interpreter::perform(const op::NewBuffer& made)
{
    std::shared_ptr<Buffer>& buffer = slots_[made.slot].image.buffer;
    if (buffer)
        return;
    buffer = rig_.pool.take(size_t(whole(made.bytes)));
    if (made.isZeroed)
        toZero_.push_back(buffer);
}

void Interpreter::perform(const op::NewTexture& made)
{
    TextureFormat format = made.format;
    format.size = sizeOf(made.size);
    try {
        slots_[made.slot].texture = rig_.device.createTexture(format);
    } catch (const DeviceError& error) {
        throw OutOfDeviceMemory(error.message());
    }
}

void Interpreter::perform(const op::Fill& fill)
{
    Buffer& buffer = bufferIn(fill.slot);
    const auto offset = size_t(whole(fill.offset));
    rig_.device.fill(buffer, offset, fill.bytes ? size_t(whole(*fill.bytes)) : buffer.size - offset,
                     fill.byte);
}

void Interpreter::perform(const op::Write& write)
{
    rig_.device.write(bufferIn(write.slot), write.offset,
                      std::as_bytes(std::span(write.bytes.constData(), size_t(write.bytes.size()))));
}

void Interpreter::perform(const op::CopyTexture& copy)
{
    Texture& texture = *slots_[copy.texture].texture;
    if (copy.isIntoTexture)
        texture.copyFrom(bufferIn(copy.buffer));
    else
        texture.copyTo(bufferIn(copy.buffer));
}

void Interpreter::perform(const op::Launch& planned)
{
    Launch launch{.groupCount = sizeOf(planned.groups),
                  .groupSize = sizeOf(planned.group),
                  .layers = int(whole(planned.layers))};
    const PlacedProgram program = dispatcher_.load(plan_->programs[planned.program], launch.groupCount);
    mayGiveVerdicts_ = program.program().hasAtomics;
    std::vector<Passed> passed;
    for (const op::SetVariable& variable : planned.variables) {
        append(variable.value, passed);
        program.program().setVariable(variable.index, std::exchange(passed, {}).front().second);
    }
    for (const Operand& operand : planned.operands)
        append(operand, passed);
    for (const Passed& each : passed)
        launch.arguments.push_back(each.second);
    if (planned.pass >= 0)
        return launchPass(planned, program, std::move(launch), passed);
    const int kernel = int(whole(planned.kernel));
    const auto launchIt = [&] { dispatcher_.launchOwn(program, kernel, launch, planned.pixels); };
    if (planned.passName.isEmpty())
        return launchIt();
    const KernelFacts facts = program.program().facts(kernel);
    timings_.back().passes.push_back(
        {{stage_->prefix + planned.passName, 0, planned.bytes, facts, shapeOf(facts, launch)},
         rig_.device.time(launchIt),
         false});
}

void Interpreter::perform(const op::Transform& transform)
{
    if (std::optional<PassTiming> timing = launchTransform(
            dispatcher_, bufferIn(transform.slot), sizeOf(transform.size), int(whole(transform.planes)))) {
        timing->pass.name = stage_->prefix + transform.passName;
        timings_.back().passes.push_back(*timing);
    }
}

void Interpreter::launchPass(const op::Launch& planned, const PlacedProgram& program, Launch launch,
                             std::span<const Passed> passed)
{
    const int kernel = int(whole(planned.kernel));
    const KernelFacts facts = program.program().facts(kernel);
    std::vector<size_t> guesses;
    const AreaOperand* area = nullptr;
    size_t areaIndex = 0;
    for (size_t index = 0; index < passed.size(); ++index) {
        const Operand::Value& value = passed[index].first->value;
        if (const auto* local = std::get_if<LocalOperand>(&value); local && local->isGuess)
            guesses.push_back(index);
        if (std::holds_alternative<AreaOperand>(value))
            std::tie(area, areaIndex) = std::pair(&std::get<AreaOperand>(value), index);
    }
    dispatcher_.messages.add(shareLocalMemoryLeft(rig_.device.info(), facts, launch, guesses, planned.at));
    checkLimits(rig_.device.info(), facts, launch,
                {planned.at, planned.serial != 0 ? planned.serial : stage_->serial, planned.pass});
    if (!area && !program.isPlaced())
        requireOneLaunch(launch, planned.someGroups.has_value(), planned.at);

    for (const Slot slot : planned.zeroed)
        toZero_.push_back(slots_[slot].image.buffer);
    if (launchListener)
        launchListener(planned, passed);
    const Interval interval = rig_.device.time([&] {
        for (const std::shared_ptr<Buffer>& buffer : std::exchange(toZero_, {}))
            rig_.device.fill(*buffer, 0, buffer->size, 0);
        if (!area)
            return dispatcher_.launcher.launch(program, kernel, launch, planned.pixels, planned.someGroups);
        const QRect all(QPoint(int(whole(area->area.left)), int(whole(area->area.top))),
                        sizeOf(area->area.size));
        dispatcher_.launcher.launchByAreas(program.program(), kernel, launch,
                                           {areaIndex, all, sizeOf(area->covered), area->maySplitRows});
    });
    timings_.back().passes.push_back(
        {{stage_->prefix + planned.passName, 0, planned.bytes, facts, shapeOf(facts, launch)}, interval});
    if (planned.step)
        timings_.back().stepOfEachPass.push_back(*planned.step);
}

void Interpreter::append(const Operand& operand, std::vector<Passed>& passed)
{
    const auto pass = [&](KernelArgument argument) { passed.emplace_back(&operand, std::move(argument)); };
    const Operand::Value& value = operand.value;
    if (const auto* lanes = std::get_if<Scalars>(&value)) {
        pass(bytesOf(*lanes, lookup_));
    } else if (const auto* packing = std::get_if<Packing>(&value)) {
        const QByteArray bytes = bytesOf(*packing, operand.at, lookup_);
        pass(packing->isInBuffer ? KernelArgument(rig_.pool.holding(bytes)) : bytes);
    } else if (const auto* buffer = std::get_if<BufferOperand>(&value)) {
        const auto offset = size_t(whole(buffer->offset));
        pass(offset > 0 ? KernelArgument(BufferPart{&bufferIn(buffer->slot), offset})
                        : &bufferIn(buffer->slot));
    } else if (const auto* picture = std::get_if<ImageOperand>(&value)) {
        const DeviceImage& image = slots_[picture->slot].image;
        pass(image.buffer.get());
        pass(sizeArgument(image.format.size));
        pass(windowArgument(image.window));
        pass(byValue<qint32>(whole(picture->decodes) != 0 && !image.format.encoding.isLinear()));
        pass(byValue<qint32>(Storage::of(image.format).code()));
    } else if (const auto* texture = std::get_if<TextureOperand>(&value)) {
        pass(slots_[texture->slot].texture.get());
    } else if (const auto* local = std::get_if<LocalOperand>(&value)) {
        pass(LocalMemory{size_t(whole(local->bytes)), local->isArgument});
    } else if (const auto* sampler = std::get_if<Sampler>(&value)) {
        pass(*sampler);
    } else if (std::holds_alternative<VerdictOperand>(value) && !mayGiveVerdicts_) {
        pass(rig_.pool.holding(QByteArray(qsizetype(plan_->nodeCount * sizeof(Verdict)), 0)));
    } else if (std::holds_alternative<VerdictOperand>(value)) {
        if (!verdicts_) {
            verdicts_ = rig_.pool.take(plan_->nodeCount * sizeof(Verdict));
            rig_.device.fill(*verdicts_, 0, verdicts_->size, 0);
        }
        pass(verdicts_.get());
    } else {
        // The launcher fills in each part's area.
        pass(QByteArray());
    }
}

void Interpreter::perform(const op::When& when)
{
    if (when.condition.evaluate(lookup_) != 0)
        runBlock(when.body);
}

void Interpreter::perform(const op::Repeat& repeat)
{
    const Number turns = repeat.turns.evaluate(lookup_);
    for (int turn = 0; turn < turns; ++turn) {
        const Progress::Share share(dispatcher_.progress, double(turn / turns), double(1 / turns));
        numbers_[turnVariable] = turn;
        runBlock(repeat.body);
        if (repeat.goesOn >= 0 && firstNumberIn(rig_.device, bufferIn(repeat.goesOn), Scalar::UInt) == 0)
            break;
        dispatcher_.progress.stopIfCancelled();
    }
}

void Interpreter::perform(const op::Require& require)
{
    if (require.condition.evaluate(lookup_) == 0)
        throw Error(require.complaint);
}

void Interpreter::perform(const op::Measure& measure)
{
    const Buffer* buffer = slots_[measure.slot].image.buffer.get();
    numbers_[measure.variable] = buffer ? firstNumberIn(rig_.device, *buffer, measure.scalar) : 0;
    if (buffer)
        timings_.back().outputs[measure.name] = double(numbers_[measure.variable]);
}

void Interpreter::perform(const op::WriteRows& rows)
{
    const op::WriteRows::Table* table = &rows.tables.front();
    for (const op::WriteRows::Table& each : rows.tables)
        table = slots_[each.slot].image.buffer ? &each : table;
    writeRows(rig_.device, *table, slots_[table->slot].image.buffer.get(),
              table->layout.elements.evaluate(lookup_), rows.path);
}

void Interpreter::perform(const op::NotePixel& note)
{
    constexpr size_t mostStages = 256;
    const DeviceImage& image = slots_[note.slot].image;
    const QRect& window = image.window;
    const QPoint pixel(qRound(qBound<double>(window.left(), note.at.x(), window.right())),
                       qRound(qBound<double>(window.top(), note.at.y(), window.bottom())));
    if (!note.pass.isEmpty() && examination.stages.size() == mostStages)
        examination.stages.pop_back();
    Examination::Stage& stage =
        examination.stages.emplace_back(Examination::Stage{nameOfTurn(note.pass, note.namesTurn), pixel});
    std::ranges::copy(readPixel(rig_.device, image, pixel), stage.value.begin());
}

void Interpreter::perform(const op::NoteVisits& note)
{
    collectVisits(rig_.device, bufferIn(note.slot), nameOfTurn(note.pass, note.namesTurn), note.firstItem,
                  examination);
}

void Interpreter::perform(const op::Stage& stage)
{
    stage_ = &stage;
    timings_.push_back({stage.title, stage.steps});
    const auto runIt = [&] { runBlock(stage.body); };
    aroundStage ? aroundStage(stage, runIt) : runIt();
    for (const Slot slot : stage.ownSlots)
        slots_[slot] = {};
    if (afterStage_)
        afterStage_(stage, timings_.back());
}

QString Interpreter::nameOfTurn(const QString& pass, bool namesTurn) const
{
    return namesTurn ? QString("%1 #%2").arg(pass).arg(qint64(numbers_[turnVariable])) : pass;
}

} // namespace lw
