#pragma once

#include "gpu/base/error.h"
#include "tests/support/reference.h"

namespace lw {

/// Over the corners and seeded pixels, since a reference takes minutes for the whole image.
inline double sampledError(const HostImage& image, const reference::Picture& expected, int samples = 400)
{
    const QSize size = image.format.size;
    QRandomGenerator random(2);
    double worst = 0;
    for (int index = 0; index < samples; ++index) {
        const int x = index < 4 ? index % 2 * (size.width() - 1) : random.bounded(size.width());
        const int y = index < 4 ? index / 2 * (size.height() - 1) : random.bounded(size.height());
        worst = std::max(worst, reference::errorAt(image, expected, x, y));
    }
    return worst;
}

inline void requireMatch(const QString& what, const HostImage& image, const reference::Picture& expected,
                         double tolerance, int samples = 400)
{
    if (const double error = sampledError(image, expected, samples); error > tolerance)
        throw Error(QString("%1 is off by %2.").arg(what).arg(error));
}

} // namespace lw
