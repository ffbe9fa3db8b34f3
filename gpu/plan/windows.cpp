#include "gpu/plan/windows.h"

#include "gpu/base/host_image.h"

#include <algorithm>
#include <cmath>

namespace lw {
namespace {

/// The first pixel and the length.
using Stretch = std::pair<int, int>;

Stretch widened(int first, int length, int margin, bool wraps, int side)
{
    if (!wraps) {
        const int start = std::max(first - margin, 0);
        return {start, std::min(first + length + margin, side) - start};
    }
    if (length + 2 * margin >= side)
        return {0, side};
    return {(first - margin + side) % side, length + 2 * margin};
}

std::vector<Stretch> cutAtEdge(int first, int length, int side)
{
    if (first + length <= side)
        return {{first, length}};
    return {{first, side - first}, {0, first + length - side}};
}

/// With a pixel to spare on each side, for a kernel that works in floats.
QRect mapped(const QRect& area, const Footprint& footprint, QSize imageSize)
{
    const auto& [origin, across, down] = *footprint.from;
    const auto ends = [&](double start, double perColumn, double perRow, int margin, int side) {
        const auto [left, right] = std::minmax({perColumn * area.left(), perColumn * area.right()});
        const auto [top, bottom] = std::minmax({perRow * area.top(), perRow * area.bottom()});
        return std::pair(int(std::clamp(std::floor(start + left + top) - margin - 1, 0.0, side - 1.0)),
                         int(std::clamp(std::ceil(start + right + bottom) + margin + 1, 0.0, side - 1.0)));
    };
    const auto [left, right] =
        ends(origin.x(), across.x(), down.x(), footprint.margin.width(), imageSize.width());
    const auto [top, bottom] =
        ends(origin.y(), across.y(), down.y(), footprint.margin.height(), imageSize.height());
    return {QPoint(left, top), QPoint(right, bottom)};
}

} // namespace

int marginFor(double reach, QSize imageSize)
{
    return int(std::clamp<double>(std::ceil(reach), 0, std::max(imageSize.width(), imageSize.height())));
}

QRect windowFor(const QRect& area, const Footprint& footprint, QSize imageSize)
{
    if (footprint.from)
        return mapped(area, footprint, imageSize);
    const auto [left, width] =
        widened(area.left(), area.width(), footprint.margin.width(), footprint.wraps, imageSize.width());
    const auto [top, height] =
        widened(area.top(), area.height(), footprint.margin.height(), footprint.wraps, imageSize.height());
    return footprint.takesWholeRows ? QRect(0, top, imageSize.width(), height)
                                    : QRect(left, top, width, height);
}

std::vector<WindowPiece> piecesOf(const QRect& window, QSize imageSize)
{
    std::vector<WindowPiece> pieces;
    int down = 0;
    for (const auto& [top, height] : cutAtEdge(window.top(), window.height(), imageSize.height())) {
        int across = 0;
        for (const auto& [left, width] : cutAtEdge(window.left(), window.width(), imageSize.width())) {
            pieces.push_back({{left, top, width, height}, {across, down}});
            across += width;
        }
        down += height;
    }
    return pieces;
}

QSize reducedSize(QSize size, double scale)
{
    return {int(std::ceil(size.width() * scale)), int(std::ceil(size.height() * scale))};
}

QSize groupWithin(QSize group, int mostItems)
{
    while (qint64(pixelCount(group)) > std::max(mostItems, 1))
        (group.width() > group.height() ? group.rwidth() : group.rheight()) /= 2;
    return group;
}

} // namespace lw
