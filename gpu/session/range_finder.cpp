#include "gpu/session/range_finder.h"

#include "gpu/base/samples.h"
#include "gpu/graph/graph.h"
#include "gpu/run/resample.h"

namespace lw {
namespace {

constexpr QSize sampleSize(96, 96);

double dimLimitOf(Depth depth)
{
    return depth == Depth::UInt8 ? 0.1 : depth == Depth::UInt16 ? 0.25 : 0.02;
}

/// The colours of some visible pixels.
struct ColorSample {
    std::vector<double> values;
    bool isGrey = true;

    template <typename Pixel>
    void add(const Pixel& pixel)
    {
        if (!(pixel[3] > 0) || !std::isfinite(pixel[0] + pixel[1] + pixel[2]))
            return;
        values.insert(values.end(), pixel.begin(), pixel.begin() + 3);
        isGrey = isGrey && pixel[0] == pixel[1] && pixel[1] == pixel[2];
    }

    /// Without the few that a hot pixel or a highlight gives.
    Levels bulk()
    {
        if (values.empty())
            return {0, 0};
        const auto few = std::ptrdiff_t(values.size() / 2000);
        std::ranges::nth_element(values, values.begin() + few);
        const double lowest = values[size_t(few)];
        std::ranges::nth_element(values, values.end() - 1 - few);
        return {lowest, *(values.end() - 1 - few)};
    }

    /// Fourteen bits in sixteen, or a few labels in bytes.
    bool isDim(Depth depth)
    {
        const double highest = values.empty()          ? 0
                               : depth == Depth::UInt8 ? std::ranges::max(values)
                                                       : bulk().white;
        return highest <= dimLimitOf(depth);
    }

    /// As a dim picture is once it has been inverted.
    bool isPale(Depth depth) { return bulk().black >= 1 - dimLimitOf(depth); }

    /// Zeros are left out, since they are background at any scale.
    bool isOutOfRange() const
    {
        const auto share = [&](auto holds) { return std::ranges::count_if(values, holds); };
        const auto others = share([](double each) { return each != 0; });
        return 2 * share([](double each) { return each > 1.01; }) > others ||
               4 * share([](double each) { return each < 0; }) > others;
    }
};

ColorSample sampleOf(Dispatcher& dispatcher, const ScopedImage& scoped)
{
    const GridPixels pixels = pixelsOn(dispatcher, {scoped.image}, PixelGrid::over(scoped.area, sampleSize));
    ColorSample sample;
    for (size_t index = 0; index < pixels.count(); ++index)
        sample.add(pixels.at(index));
    return sample;
}

ColorSample sampleOf(const HostImage& image)
{
    const PixelGrid grid = PixelGrid::over({{}, image.format.size}, sampleSize);
    std::vector<Rgba> row(size_t(image.format.size.width()));
    ColorSample sample;
    for (int v = 0; v < grid.count.height(); ++v) {
        readPixels(image, grid.places.sourceOf(QPointF(0, v)).toPoint().y(), row);
        for (int u = 0; u < grid.count.width(); ++u)
            sample.add(row[size_t(grid.places.sourceOf(QPointF(u, v)).toPoint().x())]);
    }
    return sample;
}

/// Labels come in flat patches that end abruptly. Measurements have noise, or pass through each number.
bool looksLikeLabels(const HostImage& image)
{
    const ImageFormat& format = image.format;
    if (!format.isGray || (format.depth != Depth::Int32 && format.depth != Depth::UInt32))
        return false;
    const PixelGrid grid = PixelGrid::over({{}, format.size}, sampleSize);
    std::vector<Rgba> row(size_t(format.size.width()));
    qint64 flat = 0;
    qint64 steps = 0;
    qint64 jumps = 0;
    for (int v = 0; v < grid.count.height(); ++v) {
        readPixels(image, grid.places.sourceOf(QPointF(0, v)).toPoint().y(), row);
        for (size_t x = 1; x < row.size(); ++x) {
            const double left = row[x - 1][0];
            const double right = row[x][0];
            if (std::min(left, right) < 0)
                return false;
            if (left == right)
                flat += left != 0 ? 1 : 0;
            else
                ++(std::abs(left - right) > 1 || left * right == 0 ? jumps : steps);
        }
    }
    return jumps > steps && flat > jumps + steps;
}

} // namespace

ViewRange RangeFinder::resolve(Dispatcher& dispatcher, ViewRange wanted, const HostImage& source,
                               const RangeSubject& subject)
{
    const Depth depth = subject.depth;
    using enum ViewRange::Mode;
    using Map = ViewRange::Map;
    ViewRange shown = wanted;
    shown.map = wanted.map == Map::Automatic ? Map::None : wanted.map;
    if (wanted.mode == Manual)
        return shown;
    shown.mode = Full;
    const bool showsAlpha = wanted.channel == ViewRange::Channel::Alpha;
    shown.levels = {0, showsAlpha ? 1 : shownWhiteOf(depth)};
    if (wanted.mode == Automatic)
        judge(source);
    const bool mayBeDim = wanted.mode == Automatic && isSourceDim_;
    if (wanted.mode == Full || showsAlpha ||
        (wanted.mode == Automatic && depth < Depth::Float32 && !mayBeDim))
        return shown;

    ScopedImage scoped;
    try {
        scoped = subject.picture();
    } catch (const OutOfDeviceMemory&) {
        // A picture that fits only in tiles is still worth showing.
        return shown;
    }
    ColorSample sample = sampleOf(dispatcher, scoped);
    if (wanted.mode == Automatic && !isCounted(depth) && !sample.isOutOfRange() &&
        !(mayBeDim && (sample.isDim(depth) || sample.isPale(depth))))
        return shown;
    Levels levels =
        (subject.extremes ? subject.extremes() : extremesOf(dispatcher, scoped)).value_or(Levels{0, 0});
    if (wanted.mode == Automatic) {
        if (levels.span() == 0)
            return shown;
        if (const Levels bulk = sample.bulk(); bulk.span() > 0 && 4 * bulk.span() < levels.span())
            levels = bulk;
    }
    const double farthest = std::max(-levels.black, levels.white);
    const bool isSigned = 4 * std::min(-levels.black, levels.white) >= farthest && farthest > 0;
    if (isSigned && wanted.map == Map::Automatic &&
        (sample.isGrey || wanted.channel != ViewRange::Channel::All))
        shown.map = Map::Diverging;
    else if (wanted.mode == Automatic && wanted.map == Map::Automatic && holdsLabels_ && sample.isGrey &&
             depth == source.format.depth)
        shown.map = Map::Labels;
    shown.mode = Fitted;
    shown.levels = shown.map == Map::Diverging && levels.black <= 0 ? Levels{-farthest, farthest} : levels;
    return shown;
}

Levels RangeFinder::coverage(Dispatcher& dispatcher, const HostImage& source, const ScopedImage& result)
{
    const Depth depth = result.image.format.depth;
    const ViewRange shown = resolve(dispatcher, {}, source, {depth, [&] { return result; }});
    const bool isFull = shown.mode == ViewRange::Mode::Full;
    if (isFull && depth < Depth::Float32)
        return shown.levels;
    const Levels data = extremesOf(dispatcher, result).value_or(shown.levels);
    const Levels all = data.joined(shown.levels);
    // A few stray values must not squeeze all others into one bin.
    const double room = 4 * shown.levels.span();
    return {std::max(all.black, shown.levels.black - room), std::min(all.white, shown.levels.white + room)};
}

void RangeFinder::judge(const HostImage& source)
{
    if (std::exchange(judgedSource_, keyOf(source)) == keyOf(source))
        return;
    ColorSample sample = source.jpeg.isAlone || source.yuv.isUsed() ? ColorSample() : sampleOf(source);
    isSourceBlank_ = std::ranges::adjacent_find(sample.values, std::not_equal_to()) == sample.values.end();
    // A blank picture hides nothing.
    isSourceDim_ = !isSourceBlank_ && sample.isDim(source.format.depth);
    holdsLabels_ = looksLikeLabels(source);
}

} // namespace lw
