#include "gpu/graph/tile_sizes.h"

namespace lw {
namespace {

/// 0 if there is none. Each try makes a plan, so it stops within a small part of the answer.
int largestThat(int atMost, const std::function<bool(int)>& holds)
{
    if (holds(atMost))
        return atMost;
    int lowest = 0;
    for (--atMost; atMost - lowest > lowest / 64;) {
        const int middle = (lowest + atMost + 1) / 2;
        if (holds(middle))
            lowest = middle;
        else
            atMost = middle - 1;
    }
    return lowest;
}

Demand demandInTheMiddle(const BoundGraph& bound, Goal goal, QSize tile)
{
    const QSize spare = bound.resultOf(goal.node).size.value() - tile;
    goal.area = {QPoint(spare.width() / 2, spare.height() / 2), tile};
    return planFor(bound, goal).demand;
}

} // namespace

bool Room::holds(const Demand& demand) const
{
    return (isTight ? demand.peakBytes : demand.bytes) +
                   quint64(tilesOnTheirWay - 1) * demand.travellingBytes <=
               bytes &&
           demand.largestBuffer <= largestBuffer && demand.mostPixels <= mostPixelsInOnePiece &&
           demand.largestTexture.boundedTo(largestTexture) == demand.largestTexture;
}

bool tileFits(const BoundGraph& bound, Goal goal, QSize tile, const Room& room)
{
    if (!room.holds(demandInTheMiddle(bound, goal, tile)))
        return false;
    // In a corner, a window that wraps is put together from four.
    goal.area = {QPoint(), tile};
    return std::ranges::none_of(bound.calls,
                                [](const Call& call) { return call.kernel->edge == Edge::Wrap; }) ||
           room.holds(planFor(bound, goal).demand);
}

std::optional<QSize> largestTile(const BoundGraph& bound, const Goal& goal, const Room& room)
{
    const QSize size = bound.resultOf(goal.node).size.value();
    const auto fits = [&](QSize tile) { return tileFits(bound, goal, tile, room); };
    const Room forTextures{ULLONG_MAX, ULLONG_MAX, room.largestTexture};
    const int width = largestThat(size.width(), [&](int each) {
        return tileFits(bound, goal, {each, 1}, forTextures);
    });
    if (width == 0)
        return std::nullopt;
    const QSize band(width, largestThat(size.height(), [&](int each) { return fits({width, each}); }));
    if (band.height() == size.height())
        return band;
    const auto squareOf = [&](int side) { return QSize(side, side).boundedTo(size); };
    const QSize square = squareOf(
        largestThat(std::max(size.width(), size.height()), [&](int each) { return fits(squareOf(each)); }));
    if (band.isEmpty() || square.isEmpty())
        return band.isEmpty() && square.isEmpty() ? std::nullopt
                                                  : std::optional(band.isEmpty() ? square : band);
    // Whole rows cross the bus without being gathered first, which is worth some more margin.
    constexpr double advantageOfRows = 1.125;
    const auto pixelsForEachByte = [&](QSize tile) {
        return double(pixelCount(tile)) / double(demandInTheMiddle(bound, goal, tile).bytes);
    };
    return advantageOfRows * pixelsForEachByte(band) >= pixelsForEachByte(square) ? band : square;
}

} // namespace lw
