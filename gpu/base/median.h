#pragma once

#include <algorithm>
#include <vector>

namespace lw {

/// The value that this share of them is below.
inline double quantile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values[size_t(share * double(values.size() - 1))];
}

inline double medianOf(const std::vector<double>& values)
{
    return quantile(values, 0.5);
}

} // namespace lw
