#include "gpu/kernel/native/sample_use.h"

#include "gpu/kernel/native/argument_names.h"

#include <cmath>

namespace lw {
namespace {

/// Only the first lane decides what happens to all four, which are otherwise treated alike.
bool followsFirstLane(SampleUse& use)
{
    const auto resultFor = [&](const std::function<double(qint64, int)>& picture) {
        return use.trial.run({.picture = picture});
    };
    bool isLed = false;
    for (int seed = 0; seed < SampleTrial::seeds; ++seed) {
        const auto own = SampleTrial::noise(seed);
        const auto other = SampleTrial::noise(seed + 1);
        const TrialResult usual = resultFor(own);
        const TrialResult grey = resultFor([&](qint64 pixel, int) { return own(pixel, 0); });
        const TrialResult otherRed =
            resultFor([&](qint64 pixel, int lane) { return (lane == 0 ? other : own)(pixel, lane); });
        const bool keepsToItsLane = usual['r'] == grey['r'] && usual['g'] != grey['g'];
        if (!keepsToItsLane || grey['g'] != grey['r'] || grey['b'] != grey['r'])
            return false;
        isLed = isLed || otherRed['g'] != usual['g'];
    }
    return isLed;
}

/// Whether the sample `to` of the result changes with that channel of the input.
bool follows(SampleUse& use, QChar to, int channel)
{
    const auto own = SampleTrial::noise(0);
    const auto changed = [&](qint64 pixel, int lane) {
        return own(pixel, lane) * (lane == channel ? 0.4 : 1);
    };
    return std::abs(use.trial.run({.picture = own})[to] - use.trial.run({.picture = changed})[to]) > 0;
}

} // namespace

unsigned SampleUse::originsStoredIn(int image) const
{
    unsigned origins = 0;
    for (const MemoryAccess& each : trace.accesses)
        origins |= each.memory == image ? each.storedOrigins : 0;
    return origins;
}

QString SampleUse::lineFor(int image, const QString& format) const
{
    return QString("// @arg %1 @format %2").arg(binding.arguments[image].name(), format);
}

void askAboutPalette(SampleUse& use)
{
    const Binding& binding = use.binding;
    const auto isTableInUse = [&](const Argument& each) {
        return each.role == Role::Parameter && each.type().isPointerOrArray() &&
               each.type().innermost().isInteger() && each.type().innermost().sizes[0] == 4 &&
               binding.uses({each.name()});
    };
    const QList<int> tables = binding.those(isTableInUse);
    const bool isNamed =
        std::ranges::any_of(tables, [&](int table) { return namesPalette(binding.arguments[table].name()); });
    // Between two images of one type it is a curve, as a rule.
    const auto readsIntegers = [](const Argument& each) {
        return each.role == Role::Input && each.layout.sample == Scalar::Int;
    };
    if (tables.isEmpty() || (!isNamed && !binding.those(readsIntegers).isEmpty()))
        return;
    for (const MemoryAccess& each : use.trace.accesses) {
        const Argument& own = binding.arguments[each.memory];
        if (!each.storesCopy || own.role != Role::Output || use.stated.contains(each.memory) ||
            own.layout.sample != Scalar::Int || own.layout.channels() != 1 || isTexture(own))
            continue;
        std::vector<Question::Reading> readings = {
            {Tr::tr("Plain numbers"), use.lineFor(each.memory, "luma32i")},
            {Tr::tr("Colours, as %1").arg("0xAABBGGRR"), use.lineFor(each.memory, "rgba8")},
            {Tr::tr("Colours, as %1").arg("0xRRGGBB"), use.lineFor(each.memory, "bgrx8")}};
        if (isNamed) {
            std::swap(readings[0], readings[1]);
            use.layoutOf(each.memory) = PixelLayout();
        }
        binding.ask(
            {own.variable.at,
             Tr::tr("'%1' is filled from a table, whose entries may be numbers or colours.").arg(own.name()),
             readings});
    }
}

void narrowImagesToPlanes(SampleUse& use)
{
    const Binding& binding = use.binding;
    const Trace& trace = use.trace;
    const QList<int> images = binding.images();
    const auto isOpen = [&](int image) { return use.layoutOf(image).followsImage; };
    const auto mayBePlane = [&](int image) { return isOpen(image) || use.layoutOf(image).isPlane(); };
    if (!use.stated.isEmpty() || !trace.isComplete || !binding.has(Role::Input) ||
        !std::ranges::all_of(images, mayBePlane) || std::ranges::none_of(images, isOpen))
        return;
    const auto ask = [&] {
        const Argument& input = *std::ranges::find(binding.arguments, Role::Input, &Argument::role);
        binding.ask({input.variable.at,
                     Tr::tr("The code goes by the first lane of '%1' alone. That may be the red of a colour "
                            "image, or the only channel of a grey one.")
                         .arg(input.name()),
                     {{Tr::tr("Red, green, blue and alpha"), "// @format rgba32f"},
                      {Tr::tr("One channel at a time"), "// @format gray32f"}}});
    };
    if (trace.readsLaterLanes || trace.writesLaterLanes) {
        if (std::ranges::all_of(images, isOpen) && followsFirstLane(use))
            ask();
        return;
    }
    const bool isPointwise = std::ranges::all_of(trace.accesses, [&](const MemoryAccess& each) {
        return each.offset == trace.accesses.front().offset;
    });
    // A filter that shows the red channel is written in much the same way.
    if (trace.keepsRed && isPointwise)
        return ask();
    const QList<int> written =
        binding.those([](const Argument& each) { return each.isWritten() && isTexture(each); });
    if (!written.isEmpty() && std::ranges::none_of(written, [&](int image) {
            return (use.originsStoredIn(image) & FromData) != 0;
        }))
        return;
    for (const int image : images) {
        if (isOpen(image))
            use.layoutOf(image).order = "pxxx";
    }
}

void nameTwoChannels(SampleUse& use)
{
    QList<int> pairs = use.binding.images();
    pairs.removeIf(
        [&](int image) { return use.stated.contains(image) || use.layoutOf(image).order != "rg"; });
    const QList<int> inputs = use.binding.those(
        [](const Argument& each) { return each.role == Role::Input || each.role == Role::InPlace; });
    const QList<int> results = use.binding.those(&Argument::isWritten);
    if (pairs.isEmpty() || inputs.isEmpty() || results.isEmpty())
        return;
    const int input = inputs.front();
    const int result = results.front();
    bool isGreyWithAlpha = false;
    if (!pairs.contains(input)) {
        isGreyWithAlpha = pairs.contains(result) && follows(use, 'g', 3) && !follows(use, 'r', 3);
    } else if (use.layoutOf(result).order.contains('a')) {
        isGreyWithAlpha = follows(use, 'a', 1) && !follows(use, 'a', 0);
    } else {
        // Fields have signs, which bytes cannot hold.
        const Type& element = *use.elements[input];
        isGreyWithAlpha = element.kind == Type::Kind::Number &&
                          (element.scalar == Scalar::UChar || element.scalar == Scalar::UShort);
    }
    for (const int image : {input, result}) {
        if (isGreyWithAlpha && pairs.contains(image))
            use.layoutOf(image).order = "ya";
    }
}

} // namespace lw
