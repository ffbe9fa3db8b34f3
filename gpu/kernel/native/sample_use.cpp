#include "gpu/kernel/native/sample_use.h"

#include <cmath>
#include <numeric>

namespace lw {
namespace {

/// What the values in the result are made from.
unsigned originsOfResult(const Binding& binding, const Trace& trace)
{
    unsigned origins = 0;
    for (const MemoryAccess& each : trace.accesses)
        origins |= binding.arguments[each.memory].isWritten() ? each.storedOrigins : 0;
    return origins;
}

} // namespace

void narrowImagesToPlanes(const Binding& binding, const Trace& trace, InferredLayouts& layouts)
{
    const bool isPointwise = std::ranges::all_of(trace.accesses, [&](const MemoryAccess& each) {
        return each.offset == trace.accesses.front().offset;
    });
    const auto mayBePlane = [](const std::optional<PixelLayout>& each) {
        return each && (each->followsImage || each->isPlane());
    };
    // A filter that shows the red channel is written in much the same way.
    if (!trace.isComplete || trace.readsLaterLanes || trace.writesLaterLanes ||
        (trace.keepsRed && isPointwise) || !binding.has(Role::Input) ||
        !std::ranges::all_of(layouts, mayBePlane))
        return;
    const auto isWrittenImage = [](const Argument& each) { return each.isWritten() && isTexture(each); };
    if (!binding.those(isWrittenImage).isEmpty() && (originsOfResult(binding, trace) & FromData) == 0)
        return;
    for (std::optional<PixelLayout>& layout : layouts) {
        if (layout->followsImage)
            layout->order = "pxxx";
    }
}

void matchScales(const Binding& binding, const Trace& trace, InferredLayouts& layouts)
{
    const unsigned origins = originsOfResult(binding, trace);
    std::optional<double> inputWhite;
    std::optional<double> resultWhite;
    for (const int image : binding.images()) {
        const Argument& own = binding.arguments[image];
        if (layouts[image] && !isFloating(layouts[image]->sample) &&
            (own.role == Role::Input || own.isWritten()))
            (own.isWritten() ? resultWhite : inputWhite) = layouts[image]->white;
    }
    for (const int image : binding.images()) {
        std::optional<PixelLayout>& layout = layouts[image];
        if (!layout || layout->followsImage || scalarSize(layout->sample) == 1)
            continue;
        if (binding.arguments[image].isWritten() && inputWhite && (origins & FromIntegers) != 0) {
            if (isFloating(layout->sample) || *inputWhite <= 255)
                layout->white = *inputWhite;
        } else if (isFloating(layout->sample) && !inputWhite &&
                   (trace.expectsLargeFloats || (origins & FromCutFloats) != 0)) {
            layout->white = resultWhite.value_or(255);
        }
    }
}

int channelsBetweenNeighbours(const Trace& trace, int image, int sampleBytes, int width)
{
    const auto write = std::ranges::find_if(
        trace.accesses, [&](const MemoryAccess& each) { return each.isWrite && each.memory == image; });
    if (write == trace.accesses.end())
        return 1;
    qint64 divisor = 0;
    double nearestRow = INFINITY;
    for (const MemoryAccess& each : trace.accesses) {
        if (each.bytes != sampleBytes || (each.origins & FromPosition) == 0)
            continue;
        const double distance = std::abs(each.offset - write->offset) / sampleBytes;
        divisor = std::gcd(divisor, qint64(distance));
        if (const double rows = std::round(distance / width); rows > 0)
            nearestRow = std::min(nearestRow, rows);
    }
    return (nearestRow == 3 || nearestRow == 4) && divisor % int(nearestRow) == 0 ? int(nearestRow) : 1;
}

QString hintedOrder(const Binding& binding, const Trace& trace, int image, const PixelLayout& layout)
{
    for (const bool byName : {true, false}) {
        std::array<QSet<int>, 2> places;
        for (const ColourHint& hint : trace.colourHints) {
            const bool applies = hint.memory == image ||
                                 (hint.memory == DryValue::none && binding.arguments[image].isWritten());
            if (applies && hint.isByName == byName && hint.offset >= 0)
                places[hint.isRed ? 0 : 1]
                    << int(std::fmod(hint.offset, layout.bytesPerPixel())) / scalarSize(layout.sample);
        }
        if (places[0].size() != 1 || places[1].size() > 1)
            continue;
        const int red = *places[0].begin();
        // Packing shifts all channels but the lowest.
        const int blue = places[1].isEmpty() ? 0 : *places[1].begin();
        if (std::abs(red - blue) == 2 && (layout.channels() == 4 || red + blue == 2))
            return QStringList{"rgba", "argb", "bgra", "abgr"}[red].left(layout.channels());
    }
    return {};
}

} // namespace lw
