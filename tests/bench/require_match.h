#pragma once

#include "gpu/base/error.h"
#include "tests/support/reference.h"

#include <QPoint>

namespace lw {

/// The corners and seeded pixels, since a reference takes minutes for the whole image.
inline std::vector<QPoint> sampledPlaces(QSize size, int samples)
{
    QRandomGenerator random(2);
    std::vector<QPoint> places;
    for (int index = 0; index < samples; ++index) {
        const int x = index < 4 ? index % 2 * (size.width() - 1) : random.bounded(size.width());
        const int y = index < 4 ? index / 2 * (size.height() - 1) : random.bounded(size.height());
        places.emplace_back(x, y);
    }
    return places;
}

inline double sampledError(const HostImage& image, const reference::Picture& expected, int samples = 400)
{
    double worst = 0;
    for (const QPoint place : sampledPlaces(image.format.size, samples))
        worst = std::max(worst, reference::errorAt(image, expected, place.x(), place.y()));
    return worst;
}

inline void requireMatch(const QString& what, const HostImage& image, const reference::Picture& expected,
                         double tolerance, int samples = 400)
{
    if (const double error = sampledError(image, expected, samples); error > tolerance)
        throw Error(QString("%1 is off by %2.").arg(what).arg(error));
}

} // namespace lw
