#pragma once

#include "gpu/base/error.h"
#include "tests/support/reference.h"

namespace lw {

/// Over the corners and seeded pixels, since the reference takes minutes for the whole image.
inline void requireMatch(const QString& what, const HostImage& image, const reference::Picture& expected,
                         double tolerance)
{
    const QSize size = image.format.size;
    QRandomGenerator random(2);
    for (int index = 0; index < 400; ++index) {
        const int x = index < 4 ? index % 2 * (size.width() - 1) : random.bounded(size.width());
        const int y = index < 4 ? index / 2 * (size.height() - 1) : random.bounded(size.height());
        if (const double error = reference::errorAt(image, expected, x, y); error > tolerance)
            throw Error(QString("%1 is off by %2 at %3, %4.").arg(what).arg(error).arg(x).arg(y));
    }
}

} // namespace lw
