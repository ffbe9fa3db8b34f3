#pragma once

#include "gpu/base/host_image.h"

#include <array>
#include <vector>

namespace lw {

/// The colours at a table's first and last entry.
struct ColorDomain {
    std::array<float, 3> lowest = {0, 0, 0};
    std::array<float, 3> highest = {1, 1, 1};

    bool operator==(const ColorDomain&) const = default;
};

/// What a .cube file holds: a 1D table, a 3D one, or the first as a shaper before the second.
struct ColorTable {
    /// Both have three numbers for each entry.
    std::vector<float> curves;
    std::vector<float> solid;
    int side = 0;
    /// Of the first table, and of a 3D table behind a shaper.
    ColorDomain domain;
    ColorDomain solidDomain;
    /// Black and white are the codes 64 and 940 of 1023.
    bool takesVideoRange = false;
    bool givesVideoRange = false;
};

/// Zeros, in the format that kernels get tables in.
HostImage allocateTable(QSize size);

/// Laid out as `@cube` promises, and from full range to full range.
HostImage imageOf(ColorTable table);

} // namespace lw
