#include "gpu/kernel/native/chroma_planes.h"

#include <cmath>
#include <numeric>

namespace lw {
namespace {

using ChromaKind = PixelLayout::Chroma;

struct ChromaPlace {
    ChromaKind kind = ChromaKind::None;
    double start = 0;
};

ChromaPlace findChroma(const Trace& trace, const ProbeScene& scene, int image)
{
    QSet<qint64> offsets;
    for (const MemoryAccess& each : trace.accesses) {
        if (each.memory == image && (each.origins & (FromPosition | FromData)) == FromPosition)
            offsets << qint64(each.offset);
    }
    const qint64 height = scene.image.height();
    for (const qint64 row : {qint64(scene.image.width()), qint64(scene.pitch)}) {
        const qint64 start = row * height;
        for (const qint64 luma : std::as_const(offsets)) {
            const qint64 x = luma % row;
            const qint64 y = luma / row;
            if (y < 2 || y >= height)
                continue;
            const qint64 pair = start + y / 2 * row + x / 2 * 2;
            const qint64 single = start + y / 2 * (row / 2) + x / 2;
            if (offsets.contains(single) && offsets.contains(single + start / 4))
                return {ChromaKind::I420, double(start)};
            if (offsets.contains(pair) || offsets.contains(pair + 1))
                return {ChromaKind::Nv12, double(start)};
        }
    }
    return {};
}

std::function<double(qint64, int)> greyWith(int channel, double change)
{
    return [=](qint64, int each) { return each == 3 ? 1 : 128.0 / 255 + (each == channel ? change : 0); };
}

/// Cb has the larger effect on a colour, in every standard.
bool readsCrFirst(SampleUse& use)
{
    const TrialResult grey = use.trial.run({.picture = greyWith(0, 0)});
    const auto effectOf = [&](int channel) {
        const TrialResult tinted = use.trial.run({.picture = greyWith(channel, 0.2)});
        return std::max(tinted['r'] - grey['r'], tinted['b'] - grey['b']);
    };
    return effectOf(0) > 1.05 * effectOf(2);
}

/// Green lowers Cr more than Cb, whatever the order of the other colours.
bool writesCrFirst(SampleUse& use, int image)
{
    const TrialResult green = use.trial.run({.picture = greyWith(1, 0.4), .image = image});
    return green['u'] < green['v'] - 0.01;
}

} // namespace

std::optional<PixelLayout> chromaPlanesOf(const Binding& binding, const Trace& trace, const ProbeScene& scene,
                                          int image)
{
    const Argument& own = binding.arguments[image];
    const Type& element = own.type().innermost();
    const bool holdsBytes = element.kind == Type::Kind::Number && scalarSize(element.scalar) == 1;
    const ChromaKind kind =
        holdsBytes && !isTexture(own) ? findChroma(trace, scene, image).kind : ChromaKind::None;
    return kind == ChromaKind::None ? std::nullopt : std::optional(PixelLayout{.order = "y", .chroma = kind});
}

double lumaBytesOf(const Trace& trace, const ProbeScene& scene, int image)
{
    const ChromaPlace place = findChroma(trace, scene, image);
    return place.kind == ChromaKind::None ? double(pixelCount(scene.image)) : place.start;
}

void orderChroma(SampleUse& use)
{
    const QList<int> images =
        use.binding.those([](const Argument& each) { return each.isImage() && each.layout.hasChroma(); });
    const bool readsChroma = std::ranges::any_of(
        images, [&](int image) { return use.binding.arguments[image].role != Role::Output; });
    for (const int image : images) {
        if (use.stated.contains(image))
            continue;
        PixelLayout& layout = use.layoutOf(image);
        const auto black = [](qint64, int channel) { return channel == 3 ? 1.0 : 0.0; };
        layout.isLimited = readsChroma ? use.trace.subtrahends.contains(16)
                                       : use.trial.run({.picture = black, .image = image})['y'] > 10.0 / 255;
        if (readsChroma ? readsCrFirst(use) : writesCrFirst(use, image))
            layout.chroma = layout.chroma == ChromaKind::Nv12 ? ChromaKind::Nv21 : ChromaKind::Yv12;
    }
}

void extendForChroma(Binding& binding)
{
    QSize& padding = binding.launch.padding;
    if (!binding.those([](const Argument& each) { return each.isImage() && each.layout.hasChroma(); })
             .isEmpty())
        padding = {std::lcm(padding.width(), 2), std::lcm(padding.height(), 2)};
}

} // namespace lw
