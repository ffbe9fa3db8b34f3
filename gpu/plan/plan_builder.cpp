#include "gpu/plan/plan_builder.h"

#include <QScopeGuard>

#include <numeric>

namespace lw {

Slot PlanBuilder::slotFor(Plan::Variable::Kind kind, const QString& name)
{
    plan_.variables.push_back({kind, name});
    return Slot(plan_.variables.size()) - 1;
}

PlannedImage PlanBuilder::newImage(PlannedImage image, const QString& name)
{
    if (image.slot < 0)
        image.slot = slotFor(Plan::Variable::Kind::Image, name);
    reserve(image.storedBytes(), image.slot);
    plan_.demand.mostPixels =
        std::max<quint64>(plan_.demand.mostPixels, pixelCount(image.window().value().size()));
    add(op::NewImage{image});
    return image;
}

PlannedImage PlanBuilder::load(op::Load load, const QString& name)
{
    load.image.slot = slotFor(Plan::Variable::Kind::Image, name);
    PlannedImage image = load.image;
    reserve(image.storedBytes(), image.slot);
    plan_.demand.mostPixels =
        std::max<quint64>(plan_.demand.mostPixels, pixelCount(image.window().value().size()));
    plan_.demand.travellingBytes += load.key ? 0 : image.storedBytes();
    add(std::move(load));
    return image;
}

void PlanBuilder::newBuffer(Slot slot, const Formula& bytes, bool isZeroed)
{
    reserve(quint64(std::max<qint64>(bytes.whole(), 0)), slot);
    add(op::NewBuffer{slot, bytes, isZeroed});
}

Slot PlanBuilder::newBuffer(const QString& name, const Formula& bytes, bool isZeroed)
{
    const Slot slot = slotFor(Plan::Variable::Kind::Buffer, name);
    newBuffer(slot, bytes, isZeroed);
    return slot;
}

Slot PlanBuilder::newTexture(op::NewTexture texture)
{
    const Slot slot = texture.slot = slotFor(Plan::Variable::Kind::Texture, texture.name + "Texture");
    const QSize size = texture.size.value();
    reserve(pixelCount(size) * size_t(texture.format.channels * bytesPerSample(texture.format.depth)), slot);
    if (texture.format.use != TextureFormat::Use::CudaLinearTexture)
        plan_.demand.largestTexture = plan_.demand.largestTexture.expandedTo(size);
    add(std::move(texture));
    return slot;
}

int PlanBuilder::addProgram(const PlannedProgram& program)
{
    const auto index =
        size_t(std::ranges::find(plan_.programs, program.key, &PlannedProgram::key) - plan_.programs.begin());
    if (index == plan_.programs.size())
        plan_.programs.push_back(program);
    return int(index);
}

void PlanBuilder::launchOver(const PlannedProgram& program, int kernel, const Extent& size,
                             std::vector<Operand> operands, const QString& passName, quint64 bytes)
{
    const QSize group(32, 4);
    add(op::Launch{.program = addProgram(program),
                   .kernel = kernel,
                   .groups = blocksIn(size, group),
                   .group = group,
                   .operands = std::move(operands),
                   .pixels = pixelCount(size.value()),
                   .passName = passName,
                   .bytes = bytes});
}

void PlanBuilder::when(const Formula& condition, const std::function<void()>& write)
{
    if (condition.isKnown())
        return condition.mustHold() ? write() : void();
    op::Block body;
    try {
        body = blockOf(write);
    } catch (const SourceError& error) {
        // It is a fault only of the runs that come here.
        body = {{op::Require{0, error.diagnostic.message}}};
    }
    add(op::When{condition, std::move(body)});
}

void PlanBuilder::repeat(const Formula& turns, Slot goesOn, const std::function<void()>& write)
{
    add(op::Repeat{turns, goesOn, blockOf(write)});
}

void PlanBuilder::stage(op::Stage stage, const std::function<void()>& write)
{
    const auto first = Slot(plan_.variables.size());
    stage.body = blockOf(write);
    stage.ownSlots.resize(plan_.variables.size() - size_t(first));
    std::iota(stage.ownSlots.begin(), stage.ownSlots.end(), first);
    for (const Slot slot : stage.ownSlots)
        heldBytes_ -= held_.take(slot);
    add(std::move(stage));
}

void PlanBuilder::require(const Formula& condition, const Location& at, const QString& complaint,
                          const QString& inGeneral)
{
    if (!condition.mayHold())
        throw SourceError(at, complaint);
    if (!condition.isKnown())
        add(op::Require{condition, inGeneral.isEmpty() ? complaint : inGeneral});
}

Plan PlanBuilder::finish(const PlannedImage& result)
{
    plan_.operations = std::move(open_);
    plan_.result = result;
    plan_.demand.travellingBytes += result.slot < 0 ? 0 : result.storedBytes();
    return std::move(plan_);
}

op::Block PlanBuilder::blockOf(const std::function<void()>& write)
{
    op::Block outer = std::exchange(open_, {});
    const auto goOn = qScopeGuard([&] { open_ = std::move(outer); });
    write();
    return std::move(open_);
}

void PlanBuilder::transform(const op::Transform& transform)
{
    // A side that local memory cannot hold takes a copy. One with a prime factor over 13 is first padded to
    // over twice its length.
    const QSize size = transform.size.value();
    const auto isSmooth = [](int length) {
        for (int factor = 2; factor <= 13; ++factor) {
            while (length > 1 && length % factor == 0)
                length /= factor;
        }
        return length <= 1;
    };
    const int copies = isSmooth(size.width()) && isSmooth(size.height()) ? 1 : 3;
    const quint64 bytes = copies * pixelCount(size) * quint64(transform.planes.whole()) * 2 * sizeof(float);
    plan_.demand.bytes += bytes;
    plan_.demand.peakBytes = std::max(plan_.demand.peakBytes, heldBytes_ + bytes);
    add(transform);
}

void PlanBuilder::release(Slot slot)
{
    heldBytes_ -= held_.take(slot);
    add(op::Release{slot});
}

void PlanBuilder::replace(Slot slot, Slot by)
{
    add(op::Assign{slot, by});
    release(by);
}

void PlanBuilder::reserve(quint64 bytes, Slot slot)
{
    // The pool rounds up to whole vectors.
    const quint64 rounded = (bytes + 15) / 16 * 16;
    held_[slot] += rounded;
    heldBytes_ += rounded;
    plan_.demand.bytes += rounded;
    plan_.demand.peakBytes = std::max(plan_.demand.peakBytes, heldBytes_);
    plan_.demand.largestBuffer = std::max(plan_.demand.largestBuffer, bytes);
}

} // namespace lw
