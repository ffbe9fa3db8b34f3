#include "gpu/engine/tiling.h"

#include "gpu/base/host_image.h"

#include <algorithm>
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

/// With a pixel to spare on each side, for a kernel that works in floats.
QRect mapped(const QRect& area, const StepNeeds& step, QSize imageSize)
{
    const auto& [origin, across, down] = *step.from;
    const auto ends = [&](double start, double perColumn, double perRow, int side) {
        const auto [left, right] = std::minmax({perColumn * area.left(), perColumn * area.right()});
        const auto [top, bottom] = std::minmax({perRow * area.top(), perRow * area.bottom()});
        return std::pair(
            int(std::clamp(std::floor(start + left + top) - step.margin - 1, 0.0, side - 1.0)),
            int(std::clamp(std::ceil(start + right + bottom) + step.margin + 1, 0.0, side - 1.0)));
    };
    const auto [left, right] = ends(origin.x(), across.x(), down.x(), imageSize.width());
    const auto [top, bottom] = ends(origin.y(), across.y(), down.y(), imageSize.height());
    return {QPoint(left, top), QPoint(right, bottom)};
}

QSize largestWindowFor(QSize tile, const StepNeeds& step, QSize resultSize)
{
    const QSize imageSize = step.inputSize.value_or(resultSize);
    if (step.from) {
        constexpr int spare = 5;
        const auto side = [&](double perColumn, double perRow, int most) {
            return int(std::min<double>(std::abs(perColumn) * (tile.width() - 1) +
                                            std::abs(perRow) * (tile.height() - 1) + spare,
                                        most));
        };
        tile = {side(step.from->across.x(), step.from->down.x(), imageSize.width()),
                side(step.from->across.y(), step.from->down.y(), imageSize.height())};
    }
    const QSize window = (tile + 2 * QSize(step.margin, step.margin)).boundedTo(imageSize);
    return {step.takesWholeRows ? imageSize.width() : window.width(), window.height()};
}

bool windowsAreAllowed(const StackNeeds& needs, QSize tile)
{
    return std::all_of(needs.steps.rbegin(), needs.steps.rend(), [&](const StepNeeds& step) {
        tile = largestWindowFor(tile, step, needs.imageSize);
        return tile.boundedTo(step.largestWindow) == tile;
    });
}

} // namespace

int marginFor(double reach, QSize imageSize)
{
    return int(std::clamp<double>(std::ceil(reach), 0, std::max(imageSize.width(), imageSize.height())));
}

QRect windowFor(const QRect& area, const StepNeeds& step, QSize imageSize)
{
    if (step.from)
        return mapped(area, step, imageSize);
    const auto [left, width] = widened(area.left(), area.width(), step, imageSize.width());
    const auto [top, height] = widened(area.top(), area.height(), step, imageSize.height());
    return step.takesWholeRows ? QRect(0, top, imageSize.width(), height) : QRect(left, top, width, height);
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
    bool eachFits = windowsAreAllowed(needs, tile);
    const auto add = [&](QSize size, int bytesPerPixel, int inLargestBuffer) {
        const quint64 pixels = pixelCount(size);
        total += pixels * bytesPerPixel + (bytesPerPixel > 0 ? rounding : 0);
        eachFits =
            eachFits && pixels <= mostPixelsInOnePiece && pixels * inLargestBuffer <= budget.largestBuffer;
    };
    const auto addImages = [&](int bytesPerPixel) {
        add(tile, bytesPerPixel, std::min(bytesPerPixel, deepestPixel));
    };
    for (auto step = needs.steps.rbegin(); step != needs.steps.rend(); ++step) {
        addImages(step->bytesPerPixelMade);
        const QSize made(step->takesWholeRows ? step->inputSize.value_or(needs.imageSize).width()
                                              : tile.width(),
                         tile.height());
        for (const int bytesPerPixel : step->ownImages)
            add(made + step->surround, bytesPerPixel, bytesPerPixel);
        tile = largestWindowFor(tile, *step, needs.imageSize);
        addImages(step->bytesPerPixelRead);
    }
    addImages(needs.bytesPerInputPixel);
    return eachFits && total <= budget.total;
}

std::optional<QSize> largestTile(const StackNeeds& needs, const MemoryBudget& budget)
{
    const QSize size = needs.imageSize;
    qint64 margins = 0;
    for (const StepNeeds& step : needs.steps)
        margins += step.margin;
    const int width = largestThat(size.width(), [&](int each) {
        return windowsAreAllowed(needs, {each, 1});
    });
    if (width == 0)
        return std::nullopt;
    const int rows = largestThat(size.height(), [&](int each) {
        return tileFits(needs, {width, each}, budget);
    });
    // Each square would run such a step on its rows again.
    const bool squaresCostMore = std::ranges::any_of(needs.steps, &StepNeeds::takesWholeRows);
    // A long row that comes from a slant needs far more of the input than a square does.
    const bool slants = std::ranges::any_of(needs.steps, [](const StepNeeds& step) {
        return step.from && step.from->across.y() != 0 && step.from->across.x() != 0;
    });
    if (rows == size.height() || (!slants && rows > (squaresCostMore ? 0 : 16 * margins)))
        return QSize(width, rows);
    const auto square = [&](int side) { return QSize(side, side).boundedTo(size); };
    const int side = largestThat(std::max(size.width(), size.height()),
                                 [&](int each) { return tileFits(needs, square(each), budget); });
    return side > 0 ? std::optional(square(side)) : std::nullopt;
}

} // namespace lw
