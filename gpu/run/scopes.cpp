#include "gpu/run/scopes.h"

#include "gpu/base/samples.h"
#include "gpu/plan/windows.h"
#include "gpu/run/results_of_buffers.h"

#include <cmath>

namespace lw {
namespace {

enum ScopeKernel { Gather, Extremes, Count };

PlacedProgram scopeProgram(Dispatcher& dispatcher, const DeviceImage& image)
{
    return dispatcher.load(
        ownProgram("scopes.cl", {"lw_gather", "lw_extremes", "lw_histogram"}, {Storage::of(image.format)}));
}

/// Runs a kernel whose groups share out the rows, and gives what it has added to a buffer of zeros.
template <typename Total>
std::vector<Total> totalsOf(Dispatcher& dispatcher, ScopeKernel kernel, const ScopedImage& scoped,
                            size_t count, const std::vector<KernelArgument>& further = {})
{
    constexpr int mostGroups = 1024;
    Device& device = dispatcher.rig.device;
    const bool isGpu = device.info().isGpu;
    std::vector<Total> totals(count);
    const std::shared_ptr<Buffer> buffer = dispatcher.rig.pool.take(count * sizeof(Total));
    device.fill(*buffer, 0, buffer->size, 0);
    const DeviceImage& image = scoped.image;
    Launch launch{{std::min(scoped.area.height(), isGpu ? mostGroups : 16), 1},
                  {isGpu ? 256 : 1, 1},
                  {image.buffer.get(), windowArgument(image.window),
                   byValue<qint32>(Storage::of(image.format).code()), windowArgument(scoped.area),
                   buffer.get()}};
    launch.arguments.insert(launch.arguments.end(), further.begin(), further.end());
    dispatcher.launchOwn(scopeProgram(dispatcher, image), kernel, launch, pixelCount(scoped.area.size()));
    device.read(*buffer, 0, std::as_writable_bytes(std::span(totals)));
    return totals;
}

} // namespace

PixelGrid PixelGrid::over(const QRect& area, QSize most)
{
    const QSize count = area.size().boundedTo(most);
    const QPointF step(double(area.width()) / count.width(), double(area.height()) / count.height());
    return {{area.topLeft() + (step - QPointF(1, 1)) / 2, {step.x(), 0}, {0, step.y()}}, count};
}

QRect PixelGrid::bounds() const
{
    QRect all;
    for (const int y : {0, count.height() - 1}) {
        for (const int x : {0, count.width() - 1})
            all |= QRect(places.sourceOf(QPointF(x, y)).toPoint(), QSize(1, 1));
    }
    return all;
}

std::array<double, 4> GridPixels::at(size_t index) const
{
    return valuesOfPixel(format, std::as_bytes(std::span(bytes)).subspan(index * format.bytesPerPixel()));
}

GridPixels pixelsOn(Dispatcher& dispatcher, const ScopedImage& scoped, const PixelGrid& grid)
{
    const DeviceImage& image = scoped.image;
    GridPixels pixels{image.format};
    pixels.format.size = grid.count;
    pixels.bytes.resize(qsizetype(pixels.format.byteCount()));
    const std::shared_ptr<Buffer> buffer = dispatcher.rig.pool.take(pixels.format.byteCount());
    // To the corners of the stored pixels.
    const double scale = scoped.scale;
    const auto [origin, across, down] =
        PixelMapping{QPointF(0.5, 0.5) * scale, {scale, 0}, {0, scale}}.followedBy(grid.places);
    const QSize group(32, 4);
    dispatcher.launchOwn(
        scopeProgram(dispatcher, image), Gather,
        {blocksIn(grid.count, group).value(),
         group,
         {image.buffer.get(), windowArgument(image.window), byValue<qint32>(image.format.bytesPerPixel()),
          floatsArgument({origin.x(), origin.y()}),
          floatsArgument({across.x(), across.y(), down.x(), down.y()}),
          byValue(std::array{grid.count.width(), grid.count.height()}), buffer.get()}},
        pixelCount(grid.count));
    dispatcher.rig.device.read(*buffer, 0, std::as_writable_bytes(std::span(pixels.bytes)));
    return pixels;
}

std::optional<Levels> extremesOf(Dispatcher& dispatcher, const ScopedImage& scoped)
{
    const std::vector<quint32> keys = totalsOf<quint32>(dispatcher, Extremes, scoped, 2);
    if (keys[1] == 0)
        return std::nullopt;
    return Levels{floatOfKey(~keys[0]), floatOfKey(keys[1])};
}

Histogram histogramOf(Dispatcher& dispatcher, const ScopedImage& scoped, Levels covered)
{
    const Depth depth = scoped.image.format.depth;
    int bins = Histogram::mostBins;
    if (depth != Depth::Float32) {
        const double unit = unitOf(depth);
        const double first = std::round(covered.black * unit);
        const double numbers = std::round(covered.white * unit) - first + 1;
        const double inEach = std::ceil(numbers / bins);
        bins = int(std::ceil(numbers / inEach));
        covered = {(first - 0.5) / unit, (first - 0.5 + bins * inEach) / unit};
    } else if (covered.span() == 0) {
        const double margin = std::max(std::abs(covered.black), 1.0) / 2;
        covered = {covered.black - margin, covered.white + margin};
    }
    return {covered, totalsOf<quint64>(
                         dispatcher, Count, scoped, size_t(bins) * Histogram::channelCount,
                         {floatsArgument({covered.black, bins / covered.span()}), byValue<qint32>(bins)})};
}

} // namespace lw
