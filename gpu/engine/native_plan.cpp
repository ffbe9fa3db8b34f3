#include "gpu/engine/native_plan.h"

#include "gpu/base/number_text.h"
#include "gpu/engine/argument_bytes.h"
#include "gpu/engine/launch_limits.h"

#include <cmath>

namespace lw {
namespace {

int largestDivisor(int number, int atMost)
{
    while (number % atMost != 0)
        --atMost;
    return atMost;
}

PixelLayout layoutFor(const Argument& argument, const StepRun& run)
{
    PixelLayout layout = argument.layout;
    const bool hasEightBits = run.fileDepth == Depth::UInt8;
    if (layout.followsImage && layout.sample == Scalar::Float) {
        constexpr Scalar samples[] = {Scalar::UChar, Scalar::UShort, Scalar::Float};
        const Depth depth =
            argument.isWritten() ? run.outputFormat.depth : run.imageFor(argument).format.depth;
        return PixelLayout::of(layout.order, run.kernel->inLinearLight ? Scalar::Float : samples[int(depth)]);
    }
    if (layout.followsImage && layout.sample == Scalar::UInt)
        return PixelLayout::of(layout.order, hasEightBits ? Scalar::UChar : Scalar::UShort);
    if (layout.white == 0)
        layout.white = hasEightBits ? 255 : 65535;
    return layout;
}

} // namespace

NativeShape::NativeShape(const StepRun& run, const Argument& of, QSize told)
    : argument(of), layout(layoutFor(of, run)), size(told), storedSize(told),
      followsInput(run.imageFor(of).format.size == run.input.format.size)
{
    if (argument.border) {
        constexpr double widestBorder = 4096;
        const int extra = int(std::clamp(run.variables.evaluate(*argument.border), 0.0, widestBorder));
        const int extraRows = argument.hasBorderRows ? extra : 0;
        storedSize += QSize(extra, extraRows);
        origin = {extra / 2, extraRows / 2};
    }
    const QSize padding = size - run.imageFor(argument).format.size;
    origin += QPoint(argument.mirrored.testFlag(Qt::Horizontal) ? padding.width() : 0,
                     argument.mirrored.testFlag(Qt::Vertical) ? padding.height() : 0);
}

size_t NativeShape::rowBytes(int width) const
{
    const qint64 bytes =
        qint64(width) * (layout.isPlanar ? scalarSize(layout.sample) : layout.bytesPerPixel());
    return size_t((bytes + argument.rowAlignment - 1) / argument.rowAlignment * argument.rowAlignment);
}

size_t NativeShape::byteCount(QSize part) const
{
    return rowBytes(part.width()) * size_t(part.height()) * size_t(layout.isPlanar ? layout.channels() : 1);
}

NativePlan::NativePlan(StepRun& of)
    : run(of), kernel(*of.kernel), native(*kernel.native), pass(kernel.passes.front())
{
    const QSize own = run.input.format.size;
    const QSize step = native.padding;
    size = {divideRoundingUp(own.width(), step.width()) * step.width(),
            divideRoundingUp(own.height(), step.height()) * step.height()};
    checkSize();
    for (const Argument* argument : allArguments(kernel)) {
        if (argument->isImage())
            images.emplace_back(run, *argument, sizeFor(*argument));
    }
    run.variables.setImageSize(size);
    run.variables.setChannels(imageNamed({}).layout.channels());
    planLaunch();
}

void NativePlan::checkSize() const
{
    const QSize given = run.input.format.size;
    const QSize wanted(native.fixedSize.width() > 0 ? native.fixedSize.width() : given.width(),
                       native.fixedSize.height() > 0 ? native.fixedSize.height() : given.height());
    if (wanted != given) {
        throw SourceError(pass.function.at,
                          Tr::tr("'%1' has the size %2 written into its code, and the image is %3. Change "
                                 "those constants, or make them the arguments 'int width, int height'.")
                              .arg(pass.function.name, speltSize(wanted), speltSize(given)));
    }
    if (native.needsSquare && given.width() != given.height()) {
        throw SourceError(
            pass.function.at,
            Tr::tr("'%1' uses one length for both sides of the image, or swaps them, so it needs a square "
                   "one. This one is %2.")
                .arg(pass.function.name, speltSize(given)));
    }
}

QSize NativePlan::sizeFor(const Argument& argument) const
{
    const QSize own = run.imageFor(argument).format.size;
    if (!argument.type().isPointerOrArray() && !argument.isLinearTexture)
        return argument.isWritten() ? size : own;
    if (own == run.input.format.size)
        return size;
    const auto isItsWidth = [&](const Argument& each) {
        return each.image == argument.name() && (each.role == Role::Width || each.role == Role::Size);
    };
    if (std::none_of(pass.arguments.begin(), pass.arguments.end(), isItsWidth)) {
        throw SourceError(argument.variable.at,
                          Tr::tr("The image '%1' is %2 and the input is %3. They must be of one size, "
                                 "unless the kernel takes '%1_width' and '%1_height'.")
                              .arg(argument.name(), speltSize(own), speltSize(run.input.format.size)));
    }
    return own;
}

const NativeShape& NativePlan::imageNamed(const QString& name) const
{
    return *std::find_if(images.begin(), images.end(), [&](const NativeShape& each) {
        return name.isEmpty() ? each.argument.isWritten() : each.argument.name() == name;
    });
}

/// A grey result has one, but the kernel asks about its input.
int NativePlan::mostChannels() const
{
    int most = 1;
    for (const NativeShape& each : images)
        most = std::max(most, each.argument.role == Role::Scratch ? 1 : each.layout.channels());
    return most;
}

QSize NativePlan::groupOfLaunch() const
{
    if (pass.group)
        return *pass.group;
    const QSize tuned(kernel.source.tuning.value("group.x"), kernel.source.tuning.value("group.y"));
    const QSize usual =
        !tuned.isEmpty()
            ? tuned
            : groupWithin(native.items.size() == 1 ? QSize(256, 1) : QSize(32, 8), kernel.largestGroup);
    if (native.surplus != NativeLaunch::Surplus::Avoided &&
        native.numbering == NativeLaunch::Numbering::Global)
        return usual;
    if (native.numbering == NativeLaunch::Numbering::Global)
        return {largestDivisor(items.width(), usual.width()), largestDivisor(items.height(), usual.height())};
    if (native.surplus == NativeLaunch::Surplus::Masked)
        return usual;
    return {native.numbering == NativeLaunch::Numbering::ByGroup ? 1 : items.width(), 1};
}

void NativePlan::planLaunch()
{
    Variables& variables = run.variables;
    variables.setGroupSize(pass.group.value_or(QSize(1, 1)));
    const auto itemsAlong = [&](size_t dimension) {
        if (dimension < native.items.size() &&
            variables.evaluate(native.items[dimension]) > highestValue(Scalar::Int)) {
            throw SourceError(
                pass.function.at,
                Tr::tr("This image needs more work-items in one dimension than an 'int' counts. Take the "
                       "column from one dimension and the row from another."));
        }
        return dimension < native.items.size() ? variables.evaluateCount(native.items[dimension]) : 1;
    };
    items = {itemsAlong(0), itemsAlong(1)};
    if (native.mostItems > 0 && items.width() > native.mostItems) {
        throw SourceError(
            pass.function.at,
            Tr::tr("'%1' stops at a constant, after %2 work-items, and this image needs %3. Change that "
                   "constant, or make it an argument 'int count'.")
                .arg(pass.function.name)
                .arg(native.mostItems)
                .arg(items.width()));
    }
    layers = itemsAlong(2);
    group = groupOfLaunch();
    variables.setGroupSize(group);
    itemsPerGroup = native.itemsPerGroup.value_or(group);
    groupCount = {divideRoundingUp(items.width(), itemsPerGroup.width()),
                  divideRoundingUp(items.height(), itemsPerGroup.height())};
    if (hasGroupPerLine())
        groupCount = {items.height(), 1};
}

QByteArray NativePlan::bytesOf(const Argument& argument) const
{
    if (argument.role == Role::Parameter || argument.role == Role::Derived) {
        QByteArray bytes = argumentBytes(argument, run.variables, kernel.language);
        if (argument.isLength && run.variables.parameter(argument.name()).front() == 0) {
            throw SourceError(argument.variable.at,
                              Tr::tr("'%1' seems to be a length, and it is 0. Set it, as in -p %1=3, or "
                                     "work it out with a line such "
                                     "as '// @arg %1 @value group.x + 2'. If it is a side of the image, "
                                     "add '// @bind %1=width' or "
                                     "'// @bind %1=height'.")
                                  .arg(argument.name()));
        }
        if (argument.capacity > 0 && bytes.size() > argument.capacity)
            throw SourceError(argument.variable.at,
                              Tr::tr("'%1' was given more numbers than it holds.").arg(argument.name()));
        return bytes;
    }
    const Type& type = argument.type().innermost();
    QByteArray bytes(type.sizeIn(kernel.language), '\0');
    const Numbers numbers = measure(argument);
    for (int lane = 0; lane < std::min(type.lanes, int(numbers.size())); ++lane) {
        if (numbers[lane] > highestValue(type.scalar)) {
            throw SourceError(argument.variable.at,
                              Tr::tr("'%1' would be %2, which does not fit a '%3'.")
                                  .arg(argument.name(), formatNumber(numbers[lane]), type.name));
        }
        storeScalar(type.scalar, numbers[lane], bytes.data() + lane * scalarSize(type.scalar));
    }
    return bytes;
}

Numbers NativePlan::measure(const Argument& argument) const
{
    const NativeShape& image = imageNamed(argument.image);
    const auto inUnits = [&](size_t bytes, qint64 usualUnit) {
        return Numbers{std::round(Number(bytes) / (argument.unit > 0 ? argument.unit : Number(usualUnit)))};
    };
    switch (argument.role) {
    case Role::Height:
        return {Number(image.size.height())};
    case Role::Channels:
        return {Number(argument.image.isEmpty() ? mostChannels() : image.layout.channels())};
    case Role::Count:
        return inUnits(image.byteCount(image.storedSize), image.layout.bytesPerPixel());
    case Role::PitchInBytes:
        return {Number(image.rowBytes())};
    case Role::PitchInElements:
        return inUnits(image.rowBytes(), image.argument.type().innermost().sizeIn(kernel.language));
    default:
        return {Number(image.size.width()), Number(image.size.height()), Number(image.layout.channels())};
    }
}

} // namespace lw
