#pragma once

#include "tests/support/reference.h"

#include <QRect>

namespace lw::reference {

using Region = std::vector<QPoint>;

/// By flooding from each pixel in reading order.
inline std::vector<Region> regionsOf(QSize size, const std::function<bool(QPoint)>& belongs, bool diagonally)
{
    std::vector<Region> regions;
    std::vector<bool> seen(pixelCount(size));
    Region region;
    const auto take = [&](QPoint p) {
        if (QRect({}, size).contains(p) && !seen[size_t(p.y()) * size.width() + p.x()] && belongs(p)) {
            seen[size_t(p.y()) * size.width() + p.x()] = true;
            region.push_back(p);
        }
    };
    for (int index = 0; index < size.width() * size.height(); ++index) {
        take({index % size.width(), index / size.width()});
        for (size_t next = 0; next != region.size();) {
            const QPoint from = region[next++];
            for (int near = diagonally ? 0 : 1; near < 9; near += diagonally ? 1 : 2)
                take(from + QPoint(near % 3 - 1, near / 3 - 1));
        }
        if (!region.empty())
            regions.push_back(std::exchange(region, {}));
    }
    return regions;
}

} // namespace lw::reference
