#include "gpu/engine/tiling.h"

#include "gpu/base/host_image.h"

#include <cmath>
#include <functional>

namespace lw {
namespace {

/// The first pixel and the length.
using Stretch = std::pair<int, int>;

Stretch widened(int first, int length, const StepNeeds& step, int side)
{
    if (!step.wraps) {
        const int start = std::max(first - step.margin, 0);
        return {start, std::min(first + length + step.margin, side) - start};
    }
    if (length + 2 * step.margin >= side)
        return {0, side};
    return {(first - step.margin + side) % side, length + 2 * step.margin};
}

std::vector<Stretch> cutAtEdge(int first, int length, int side)
{
    if (first + length <= side)
        return {{first, length}};
    return {{first, side - first}, {0, first + length - side}};
}

/// 0 if there is none.
int largestThat(int atMost, const std::function<bool(int)>& holds)
{
    int lowest = 0;
    while (lowest < atMost) {
        const int middle = (lowest + atMost + 1) / 2;
        if (holds(middle))
            lowest = middle;
        else
            atMost = middle - 1;
    }
    return lowest;
}

} // namespace

int marginFor(double reach, QSize imageSize)
{
    return int(std::clamp<double>(std::ceil(reach), 0, std::max(imageSize.width(), imageSize.height())));
}

QRect windowFor(const QRect& area, const StepNeeds& step, QSize imageSize)
{
    const auto [left, width] = widened(area.left(), area.width(), step, imageSize.width());
    const auto [top, height] = widened(area.top(), area.height(), step, imageSize.height());
    return {left, top, width, height};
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

/// All steps' buffers count at once, so that the next tile finds them all allocated.
bool tileFits(const StackNeeds& needs, QSize tile, const MemoryBudget& budget)
{
    constexpr int deepestPixel = 16;
    constexpr int rounding = 16;
    quint64 total = 0;
    bool eachFits = true;
    const auto add = [&](int bytesPerPixel) {
        const quint64 pixels = pixelCount(tile);
        total += pixels * bytesPerPixel + (bytesPerPixel > 0 ? rounding : 0);
        eachFits = eachFits && pixels <= mostPixelsInOnePiece &&
                   pixels * std::min(bytesPerPixel, deepestPixel) <= budget.largestBuffer;
    };
    for (auto step = needs.steps.rbegin(); step != needs.steps.rend(); ++step) {
        add(step->bytesPerPixelMade);
        tile = (tile + 2 * QSize(step->margin, step->margin)).boundedTo(needs.imageSize);
        add(step->bytesPerPixelRead);
    }
    add(needs.bytesPerInputPixel);
    return eachFits && total <= budget.total;
}

std::optional<QSize> largestTile(const StackNeeds& needs, const MemoryBudget& budget)
{
    const QSize size = needs.imageSize;
    qint64 margins = 0;
    for (const StepNeeds& step : needs.steps)
        margins += step.margin;
    const int rows = largestThat(size.height(), [&](int each) {
        return tileFits(needs, {size.width(), each}, budget);
    });
    if (rows == size.height() || rows > 16 * margins)
        return QSize(size.width(), rows);
    const auto square = [&](int side) { return QSize(side, side).boundedTo(size); };
    const int side = largestThat(std::max(size.width(), size.height()),
                                 [&](int each) { return tileFits(needs, square(each), budget); });
    return side > 0 ? std::optional(square(side)) : std::nullopt;
}

} // namespace lw
