#include "app/python/foreign_array.h"

#include <algorithm>

namespace lw {
namespace {

/// The bytes between the neighbours along each axis, and how many there are.
std::array<std::pair<qint64, int>, 3> axesOf(const ArrayLayout& layout)
{
    const auto bytes = [&](size_t axis) {
        return std::abs(layout.strides[axis]) * bytesPerSample(layout.depth);
    };
    return {{{bytes(0), layout.size.height()}, {bytes(1), layout.size.width()}, {bytes(2), layout.channels}}};
}

/// How far its samples spread from its lowest, if addresses that differ by `period` count as one.
qint64 spreadOf(const ArrayLayout& layout, qint64 period)
{
    qint64 spread = bytesPerSample(layout.depth);
    for (const auto& [step, count] : axesOf(layout))
        spread += step % period == 0 ? 0 : step * (count - 1);
    return spread;
}

} // namespace

bool ForeignArray::overlaps(const ForeignArray& other) const
{
    const auto distance = qint64(other.lowestAddress() - lowestAddress());
    const auto isApartWithin = [&](qint64 period) {
        const qint64 ahead = (distance % period + period) % period;
        return ahead >= spreadOf(layout, period) && period - ahead >= spreadOf(other.layout, period);
    };
    // Wholly apart, side by side in the rows of one array, or in different channels of it.
    constexpr qint64 allMemory = qint64(1) << 61;
    const auto axes = axesOf(layout);
    return device == other.device &&
           std::ranges::none_of(std::array{allMemory, axes[0].first, axes[1].first},
                                [&](qint64 period) { return period > 0 && isApartWithin(period); });
}

bool ForeignArray::overlapsItself() const
{
    auto axes = axesOf(layout);
    std::ranges::sort(axes);
    qint64 spread = bytesPerSample(layout.depth);
    for (const auto& [step, count] : axes) {
        if (count > 1 && step < spread)
            return true;
        spread += step * (count - 1);
    }
    return false;
}

} // namespace lw
