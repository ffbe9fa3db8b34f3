#include "gpu/debug/pixel_marks.h"

#include <algorithm>
#include <map>
#include <vector>

namespace lw {

QList<QRect> mergedPixels(const QList<QRect>& pixels)
{
    using Run = std::pair<int, int>;
    std::map<int, std::vector<Run>> rows;
    for (const QRect& each : pixels) {
        for (int y = each.top(); y <= each.bottom(); ++y)
            rows[y].emplace_back(each.left(), each.right());
    }
    QList<QRect> merged;
    std::map<Run, qsizetype> newestOf;
    for (auto& [y, runs] : rows) {
        std::ranges::sort(runs);
        for (auto next = runs.begin(); next != runs.end();) {
            Run run = *next;
            for (; next != runs.end() && next->first <= run.second + 1; ++next)
                run.second = std::max(run.second, next->second);
            const auto above = newestOf.find(run);
            if (above != newestOf.end() && merged[above->second].bottom() == y - 1) {
                merged[above->second].setBottom(y);
            } else {
                newestOf[run] = merged.size();
                merged << QRect(QPoint(run.first, y), QPoint(run.second, y));
            }
        }
    }
    return merged;
}

QList<QRect> pixelsInRealImage(const QList<QRect>& pixels, QSize copy, QSize real)
{
    if (copy.isEmpty() || real.isEmpty())
        return {};
    const auto inside = [&](QPoint point) {
        return QPoint(std::clamp(point.x(), 0, copy.width() - 1),
                      std::clamp(point.y(), 0, copy.height() - 1));
    };
    QList<QRect> marked;
    for (const QRect& each : pixels)
        marked << QRect(inside(each.topLeft()), inside(each.bottomRight()));
    marked = mergedPixels(marked);
    if (copy == real)
        return marked;

    // A thicker band more likely follows the picture, or a share of the size.
    const auto thickness = [&](QRect line, QPoint inwards, int side) {
        for (int lines = 0; lines <= side / 3; ++lines, line.translate(inwards)) {
            int covered = 0;
            for (const QRect& each : marked)
                covered += (each & line).width() * (each & line).height();
            if (covered < line.width() * line.height())
                return lines;
        }
        return 0;
    };
    const int left = thickness({0, 0, 1, copy.height()}, {1, 0}, copy.width());
    const int top = thickness({0, 0, copy.width(), 1}, {0, 1}, copy.height());
    const int right = thickness({copy.width() - 1, 0, 1, copy.height()}, {-1, 0}, copy.width());
    const int bottom = thickness({0, copy.height() - 1, copy.width(), 1}, {0, -1}, copy.height());
    QList<QRect> placed = {{0, 0, left, real.height()},
                           {0, 0, real.width(), top},
                           {real.width() - right, 0, right, real.height()},
                           {0, real.height() - bottom, real.width(), bottom}};
    const auto spread = [&](QPoint point) {
        return QPoint(int(qint64(point.x()) * (real.width() - 1) / std::max(copy.width() - 1, 1)),
                      int(qint64(point.y()) * (real.height() - 1) / std::max(copy.height() - 1, 1)));
    };
    for (const QRect& each : marked) {
        if (const QRect rest = each & QRect({}, copy).adjusted(left, top, -right, -bottom); !rest.isEmpty())
            placed << QRect(spread(rest.topLeft()), spread(rest.bottomRight()));
    }
    placed.removeIf([](const QRect& each) { return each.isEmpty(); });
    return mergedPixels(placed);
}

} // namespace lw
