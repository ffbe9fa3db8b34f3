#include "gpu/run/resample.h"

#include "gpu/plan/windows.h"

#include <cmath>

namespace lw {
namespace {

/// From the canvas to the image. Here it is the pixels' corners that are whole numbers.
PixelMapping cornersOf(const Canvas& canvas)
{
    const View& view = canvas.view;
    const PixelMapping shown{view.origin, {1 / view.zoom, 0}, {0, 1 / view.zoom}};
    if (!canvas.mapping)
        return shown;
    const PixelMapping toCorners{{0.5, 0.5}};
    const PixelMapping toCentres{{-0.5, -0.5}};
    return toCorners.followedBy(*canvas.mapping).followedBy(toCentres).followedBy(shown);
}

/// As lw_in_range takes them.
KernelArgument levelsArgument(const ViewRange& range, Depth depth)
{
    const Levels& levels = range.levels;
    if (range.map == ViewRange::Map::Labels)
        return floatsArgument({0, unitOf(depth), 0, 1});
    const bool isFlat = levels.span() == 0;
    return floatsArgument({levels.black, isFlat ? 0 : 1 / levels.span(), isFlat ? 0.5 : 0, 1 / range.gamma});
}

} // namespace

QRect sourceOf(const Canvas& canvas, const QRect& part, QSize imageSize)
{
    const PixelMapping mapping = cornersOf(canvas);
    const double flank = 2 + (canvas.mapping ? (mapping.across + mapping.down).manhattanLength() : 0);
    const QRectF corners(part);
    QPointF lowest(INFINITY, INFINITY);
    QPointF highest = -lowest;
    for (const QPointF corner :
         {corners.topLeft(), corners.topRight(), corners.bottomLeft(), corners.bottomRight()}) {
        const QPointF at = mapping.sourceOf(corner);
        lowest = {std::min(lowest.x(), at.x()), std::min(lowest.y(), at.y())};
        highest = {std::max(highest.x(), at.x()), std::max(highest.y(), at.y())};
    }
    const auto inside = [&](double x, double y) {
        return QPoint(int(std::clamp<double>(x, 0, imageSize.width() - 1)),
                      int(std::clamp<double>(y, 0, imageSize.height() - 1)));
    };
    return {inside(std::floor(lowest.x()) - flank, std::floor(lowest.y()) - flank),
            inside(std::ceil(highest.x()) - 1 + flank, std::ceil(highest.y()) - 1 + flank)};
}

void resample(Dispatcher& dispatcher, const DeviceImage& image, double scale, const Canvas& canvas,
              const QRect& part)
{
    if (part.isEmpty())
        return;
    const auto [origin, across, down] =
        PixelMapping{{}, {scale, 0}, {0, scale}}.followedBy(cornersOf(canvas));
    const Storage source = Storage::of(image.format);
    const Storage target = canvas.storage.value_or(Storage());
    // The viewport clips a picture to its own edges, but not to another's.
    const double beyond = canvas.mapping ? 0.5 : 1e30;
    const QSize size = image.format.size;
    const QSize group(32, 4);
    const ViewRange& range = canvas.view.range;
    const QStringList defines =
        canvas.storage || range.isPlain() ? QStringList() : QStringList("LW_HAS_RANGE");
    const ColorStops stops = stopsOf(range.map);
    dispatcher.launchOwn(
        dispatcher.load(ownProgram("resample.cl", {"lw_resample"}, {source}, {}, defines)), 0,
        {blocksIn(part.size(), group).value(),
         group,
         {image.buffer.get(), windowArgument(image.window), byValue<qint32>(source.code()),
          byValue(canvas.storage ? 1.0F : shownWhiteOf(source.depth)),
          floatsArgument({-beyond, -beyond, size.width() - 1 + beyond, size.height() - 1 + beyond}),
          &canvas.buffer, byValue<qint32>(canvas.view.frameSize.width()), byValue<qint32>(target.code()),
          floatsArgument({origin.x(), origin.y()}),
          floatsArgument({across.x(), across.y(), down.x(), down.y()}),
          floatsArgument({std::hypot(across.x(), down.x()), std::hypot(across.y(), down.y())}),
          windowArgument(part),
          byValue<qint32>(!canvas.storage && range.keepsColors() && image.format.encoding.isLinear()),
          levelsArgument(range, source.depth),
          byValue(std::array{quint32(range.channel), quint32(range.map), stops[4], 0U}),
          byValue(std::array{stops[0], stops[1], stops[2], stops[3]})}},
        pixelCount(part.size()));
}

std::pair<DeviceImage, Canvas> reducedImage(BufferPool& pool, ImageFormat format, double scale)
{
    format.size = reducedSize(format.size, scale);
    const DeviceImage image = pool.takeImage(format);
    return {image, {*image.buffer, {format.size, {}, scale}, Storage::of(format)}};
}

float shownWhiteOf(Depth depth)
{
    return isCounted(depth) ? float(highestValue(scalarOf(depth))) : 1;
}

} // namespace lw
