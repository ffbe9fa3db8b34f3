#include "gpu/kernel/native/native_setup.h"

#include "gpu/base/number_text.h"
#include "gpu/kernel/argument_packing.h"

namespace lw {
namespace {

PixelLayout layoutFor(const Argument& argument, const Call& call)
{
    PixelLayout layout = argument.layout;
    const bool hasEightBits = call.fileDepth == Depth::UInt8;
    if (layout.followsImage && layout.sample == Scalar::Float) {
        const bool isHandedOn = argument.role == Role::Scratch || call.links.contains(argument.name()) ||
                                call.kernel->passes.front().repeat;
        const int bits =
            isHandedOn ? 32 : (argument.isWritten() ? call.result : call.imageFor(argument)).storage.bits();
        return PixelLayout::of(layout.order, call.kernel->inLinearLight || bits == 32 ? Scalar::Float
                                             : bits == 8                              ? Scalar::UChar
                                                                                      : Scalar::UShort);
    }
    if (layout.followsImage && layout.sample == Scalar::UInt)
        return PixelLayout::of(layout.order, hasEightBits ? Scalar::UChar : Scalar::UShort);
    if (layout.hasGuessedWhite && call.fileDepth == Depth::Float32)
        layout.white = 1;
    if (layout.white == 0)
        layout.white = hasEightBits ? 255 : 65535;
    return layout;
}

Extent largerOf(const Extent& one, const Extent& other)
{
    return {Formula::of("max", {one.width, other.width}), Formula::of("max", {one.height, other.height})};
}

} // namespace

NativeShape::NativeShape(const Call& call, const Argument& of, const Extent& told)
    : argument(of), layout(layoutFor(of, call)), size(told), storedSize(told),
      followsInput(call.imageFor(of).size.value() == call.input.size.value())
{
    if (argument.border) {
        constexpr int widestBorder = 4096;
        const auto lines = [&](const Expression& border, const char* name) {
            return Formula::of("floor",
                               {Formula::of("clamp", {call.variables.formula(border), 0, widestBorder})})
                .called(of.name() + name);
        };
        const QMap<QString, Expression>& aprons = nativeLaunchOf(*call.kernel).aprons;
        const Formula extra = lines(*argument.border, "Border");
        const Formula extraRows = aprons.contains(of.name()) ? lines(aprons[of.name()], "BorderRows")
                                  : argument.hasBorderRows   ? extra
                                                             : 0;
        storedSize = storedSize + Extent(extra, extraRows);
        origin = {dividedDown(extra, 2), dividedDown(extraRows, 2)};
    }
    const Extent& picture = call.imageFor(argument).size;
    origin = origin + Extent(argument.mirrored.testFlag(Qt::Horizontal) ? size.width - picture.width : 0,
                             argument.mirrored.testFlag(Qt::Vertical) ? size.height - picture.height : 0);
}

Formula NativeShape::rowBytes(const Formula& width) const
{
    const Formula bytes = width * (layout.isPlanar ? scalarSize(layout.sample) : layout.bytesPerPixel());
    return (dividedUp(bytes, argument.rowAlignment) * argument.rowAlignment)
        .called(argument.name() + "RowBytes");
}

Formula NativeShape::byteCount(const Extent& part) const
{
    if (layout.hasChroma())
        return rowBytes(part.width) * (part.height + dividedUp(part.height, 2));
    return rowBytes(part.width) * part.height * (layout.isPlanar ? layout.channels() : 1);
}

NativeSetup::NativeSetup(const Call& of, PlanBuilder& plan)
    : call(of), kernel(*of.kernel), native(nativeLaunchOf(kernel)), pass(kernel.passes.front()),
      variables(of.variables), plan_(plan)
{
    const QSize step = call.platform.padsImages ? native.padding : QSize(1, 1);
    size = (blocksIn(call.input.size, step) * step).called("padded");
    checkSize();
    variables.setImageSize(size);
    resultSize = kernel.result.empty() ? size : largerOf(variables.size(kernel.result), call.result.size);
    if (std::ranges::any_of(native.givenMeasures, &NativeLaunch::GivenMeasure::setsResult))
        resultSize = blocksIn(resultSize, step) * step;
    if (native.sharesRows)
        size = resultSize = largerOf(size, resultSize);
    for (const Argument* argument : allArguments(kernel)) {
        if (argument->isImage())
            images.emplace_back(call, *argument, sizeFor(*argument));
    }
    variables.setChannels(images.empty() ? 1 : imageNamed({}).layout.channels());
    checkGivenMeasures();
    planLaunch();
}

void NativeSetup::checkSize() const
{
    const Extent& given = call.input.size;
    const QString& name = pass.function.name;
    const QSize fixed = kernel.traits.fixedSize;
    const Extent wanted(fixed.width() > 0 ? fixed.width() : given.width,
                        fixed.height() > 0 ? fixed.height() : given.height);
    if (const Formula fits = areEqual(wanted, given); !fits.mustHold()) {
        const int samples =
            fixed.width() % given.value().width() == 0 ? fixed.width() / given.value().width() : 0;
        const QString advice =
            samples != 3 && samples != 4
                ? QString()
                : ' ' + Tr::tr("If its rows hold %1 samples for each pixel, add '// @format %2'.")
                            .arg(samples)
                            .arg(samples == 3 ? "rgb8" : "rgba8");
        plan_.require(fits, pass.function.at,
                      Tr::tr("'%1' has the size %2 written into its code, and the image is %3. Change "
                             "those constants, or make them the arguments 'int width, int height'.")
                              .arg(name, speltSize(wanted.value()), speltSize(given.value())) +
                          advice,
                      Tr::tr("'%1' has another size written into its code.").arg(name));
    }
    if (kernel.traits.needsSquare) {
        plan_.require(
            areEqual(given.width, given.height), pass.function.at,
            Tr::tr("'%1' uses one length for both sides of the image, or swaps them, so it needs a square "
                   "one. This one is %2.")
                .arg(name, speltSize(given.value())),
            Tr::tr("'%1' needs a square image.").arg(name));
    }
}

void NativeSetup::checkGivenMeasures() const
{
    for (const NativeLaunch::GivenMeasure& given : native.givenMeasures) {
        const std::vector<const Argument*> all = allArguments(kernel);
        const Argument& argument = **std::ranges::find(all, given.name, &Argument::name);
        const size_t entry = size_t(std::max(given.entry, 0));
        if (!given.mustFit)
            continue;
        const Formula wanted = measure(argument, given.role).front();
        const Formula value =
            entry < variables.parameter(given.name).size() ? variables.numberOf(given.name, entry) : 0;
        const QString name = given.entry < 0 ? given.name : QString("%1[%2]").arg(given.name).arg(entry);
        const QString problem =
            given.role == Role::Channels
                ? Tr::tr("'%1' is the number of channels, so it must be %2, not %3. @format changes the "
                         "channels.")
                : Tr::tr("'%1' is the length of a row, so for this image it must be %2, not %3.");
        plan_.require(areEqual(value, wanted), argument.variable.at,
                      problem.arg(name, formatNumber(wanted.value()), formatNumber(value.value())),
                      Tr::tr("'%1' does not fit this image.").arg(name));
    }
}

Extent NativeSetup::sizeFor(const Argument& argument) const
{
    if (argument.isWritten())
        return resultSize;
    const Extent& own = call.imageFor(argument).size;
    if (!argument.type().isPointerOrArray() && !argument.isLinearTexture)
        return own;
    const Formula isAlike = areEqual(own, call.input.size);
    const auto isItsWidth = [&](const Argument& each) {
        return each.image == argument.name() && (each.role == Role::Width || each.role == Role::Size);
    };
    if (isAlike.mustHold() || std::ranges::any_of(pass.arguments, isItsWidth))
        return either(isAlike, size, own);
    plan_.require(isAlike, argument.variable.at,
                  call.title + ": " +
                      Tr::tr("The image '%1' is %2 and the input is %3. They must be of one size, "
                             "unless the kernel takes '%1_width' and '%1_height'.")
                          .arg(argument.name(), speltSize(own.value()), speltSize(call.input.size.value())),
                  Tr::tr("'%1' must be as large as the input.").arg(argument.name()));
    return size;
}

const NativeShape& NativeSetup::imageNamed(const QString& name) const
{
    const auto found = std::ranges::find_if(images, [&](const NativeShape& each) {
        return name.isEmpty() ? each.argument.isWritten() : each.argument.name() == name;
    });
    return found == images.end() ? images.front() : *found;
}

/// A grey result has one, but the kernel asks about its input.
int NativeSetup::mostChannels() const
{
    int most = 1;
    for (const NativeShape& each : images)
        most = std::max(most, each.argument.role == Role::Scratch ? 1 : each.layout.channels());
    return most;
}

Extent NativeSetup::groupOfLaunch() const
{
    if (pass.group)
        return *pass.group;
    const QSize tuned(kernel.source.tuning.value("group.x"), kernel.source.tuning.value("group.y"));
    const QSize usual =
        !tuned.isEmpty()
            ? tuned
            : groupWithin(pass.workItems.size() == 1 ? QSize(256, 1) : QSize(32, 8), kernel.largestGroup);
    if (native.numbering == NativeLaunch::Numbering::Global &&
        native.surplus == NativeLaunch::Surplus::Avoided)
        return {Formula::of("largestDivisor", {items.width, usual.width()}),
                Formula::of("largestDivisor", {items.height, usual.height()})};
    if (native.numbering == NativeLaunch::Numbering::Global || isMasked())
        return usual;
    return {native.numbering == NativeLaunch::Numbering::ByGroup ? 1 : items.width, 1};
}

void NativeSetup::planLaunch()
{
    variables.setGroupSize(pass.group.value_or(QSize(1, 1)));
    const auto itemsAlong = [&](size_t dimension) {
        if (dimension >= pass.workItems.size())
            return Formula(1);
        if (variables.evaluate(pass.workItems[dimension]) > highestValue(Scalar::Int)) {
            throw SourceError(
                pass.function.at,
                Tr::tr("This image needs more work-items in one dimension than an 'int' counts. Take the "
                       "column from one dimension and the row from another."));
        }
        return variables.count(pass.workItems[dimension]);
    };
    items = Extent(itemsAlong(0), itemsAlong(1));
    // The graph may have given the result a last column and row more than the kernel's own formula.
    if (!kernel.result.empty() && items.value() == variables.size(kernel.result).value() &&
        native.across.dimension == 0)
        items = largerOf(items, call.result.size);
    items = items.called("items");
    if (native.mostItems > 0) {
        plan_.require(
            !(items.width > native.mostItems), pass.function.at,
            Tr::tr("'%1' stops at a constant, after %2 work-items, and this image needs %3. Change that "
                   "constant, or make it an argument 'int count'.")
                .arg(pass.function.name)
                .arg(native.mostItems)
                .arg(items.width.whole()),
            Tr::tr("'%1' stops after %2 work-items.").arg(pass.function.name).arg(native.mostItems));
    }
    layers = itemsAlong(2);
    group = groupOfLaunch().called("group");
    variables.setGroupSize(group);
    itemsPerGroup = native.itemsPerGroup ? *native.itemsPerGroup : group;
    groupCount = hasGroupPerLine() ? Extent(items.height, 1) : blocksIn(items, itemsPerGroup);
}

Packing NativeSetup::valueOf(const Argument& argument) const
{
    const Location& at = argument.variable.at;
    const auto side = std::ranges::find_if(native.givenMeasures, [&](const NativeLaunch::GivenMeasure& each) {
        return each.setsResult && each.name == argument.name();
    });
    const Role role = side == native.givenMeasures.end() ? argument.role : side->role;
    if (role == Role::Parameter || role == Role::Derived) {
        const Packing packing = packingOf(argument, variables, kernel.language, plan_);
        if (argument.isLength) {
            plan_.require(
                variables.numberOf(argument.name()), at,
                Tr::tr("'%1' seems to be a length, and it is 0. Set it, as in -p %1=3, or work it out "
                       "with a line such as '// @arg %1 @value group.x + 2'. If it measures the image, "
                       "add '// @bind %1=width', '// @bind %1=height' or '// @bind %1=count'.")
                    .arg(argument.name()),
                Tr::tr("'%1' is a length, and must not be 0.").arg(argument.name()));
        }
        if (argument.capacity > 0) {
            plan_.require(!(packing.elements * packing.elementBytes > argument.capacity), at,
                          Tr::tr("'%1' was given more numbers than it holds.").arg(argument.name()));
        }
        return packing;
    }
    const Type& type = argument.type().innermost();
    Field field{.name = argument.name(), .scalar = type.scalar, .numbers = measure(argument, role)};
    field.numbers.resize(size_t(type.lanes));
    for (const Formula& number : field.numbers) {
        field.offsets.push_back(qint64(field.offsets.size()) * scalarSize(type.scalar));
        // A side fits an `int`.
        if (!number.isKnown() && scalarSize(type.scalar) >= 4 && argument.role != Role::Count)
            continue;
        if (const Formula fits = !(number > highestValue(type.scalar)); !fits.mustHold()) {
            plan_.require(fits, at,
                          Tr::tr("'%1' would be %2, which does not fit a '%3'.")
                              .arg(argument.name(), formatNumber(number.value()), type.name),
                          Tr::tr("This image is too large for '%1'.").arg(argument.name()));
        }
    }
    return {{field}, type.sizeIn(kernel.language)};
}

std::vector<Formula> NativeSetup::measure(const Argument& argument, Role role) const
{
    const NativeShape& image = imageNamed(argument.image);
    const Extent& told = native.aprons.contains(argument.image) ? image.storedSize : image.size;
    const auto inUnits = [&](const Formula& bytes, qint64 usualUnit) {
        return std::vector{
            Formula::of("round", {bytes / (argument.unit > 0 ? argument.unit : double(usualUnit))})};
    };
    switch (role) {
    case Role::Height:
        return {told.height};
    case Role::Channels:
        return {argument.image.isEmpty() ? mostChannels() : image.layout.channels()};
    case Role::Count:
        return inUnits(image.byteCount(image.storedSize), image.layout.bytesPerPixel());
    case Role::PitchInBytes:
        return {image.rowBytes()};
    case Role::PitchInElements:
        return inUnits(image.rowBytes(), image.argument.type().innermost().sizeIn(kernel.language));
    default:
        return {told.width, told.height, image.layout.channels()};
    }
}

} // namespace lw
