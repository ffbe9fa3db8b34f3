#include "widgets/parameters/slider_scale.h"

#include <algorithm>
#include <cmath>

namespace lw {

SliderScale::SliderScale(Range range, bool wholeNumbers) : range_(range), wholeNumbers_(wholeNumbers)
{
    if (wholeNumbers)
        range_ = {std::ceil(range.lowest), std::floor(range.highest)};
    const Number span = range_.highest - range_.lowest;
    // Angles and code values matter as much at one end as at the other.
    const bool isEvenScale = range.lowest == 0 && (span == 180 || span == 255 || span == 360);
    if (wholeNumbers && span <= 360)
        lastPosition_ = std::max(1, int(span));
    else if (range.lowest > 0 && range.highest >= 100 * range.lowest)
        isLogarithmic_ = true;
    else if (span > 1000)
        exponent_ = 3;
    else if (range.lowest >= 0 && span >= 50 && !isEvenScale)
        exponent_ = 2;
}

Number SliderScale::numberAt(int position) const
{
    if (position <= 0)
        return range_.lowest;
    if (position >= lastPosition_)
        return range_.highest;
    const Number exact = exactlyAt(position);
    const Number step = exactlyAt(position + 1) - exact;
    // No more digits than it takes to tell this position from the next.
    const int power = step > 0 ? int(std::floor(std::log10(step) + 1e-6L)) : 0;
    const Number rounded = roundedToPowerOfTen(exact, wholeNumbers_ ? std::max(power, 0) : power);
    return std::clamp(rounded, range_.lowest, range_.highest);
}

int SliderScale::positionOf(Number number) const
{
    if (number <= range_.lowest)
        return 0;
    if (number >= range_.highest)
        return lastPosition_;
    const Number start = warp(range_.lowest);
    return int(std::lround(lastPosition_ * (warp(number) - start) / (warp(range_.highest) - start)));
}

Number SliderScale::warp(Number number) const
{
    return isLogarithmic_ ? std::log(number)
                          : std::copysign(std::pow(std::abs(number), 1 / exponent_), number);
}

Number SliderScale::exactlyAt(int position) const
{
    const Number warped =
        std::lerp(warp(range_.lowest), warp(range_.highest), Number(position) / lastPosition_);
    return isLogarithmic_ ? std::exp(warped) : std::copysign(std::pow(std::abs(warped), exponent_), warped);
}

Number roundedToPowerOfTen(Number number, int power)
{
    const Number unit = std::pow(10.0L, std::abs(power));
    if (power >= 0)
        return std::round(number / unit) * unit;
    return double(std::round(number * unit) / unit);
}

} // namespace lw
