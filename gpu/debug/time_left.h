#pragma once

#include <QDeadlineTimer>

#include <algorithm>

namespace lw {

/// Never 0, which a worker takes for no timeout at all.
inline double secondsUntil(const QDeadlineTimer& deadline)
{
    return double(std::max<qint64>(deadline.remainingTime(), 1)) / 1000;
}

} // namespace lw
