#pragma once

#include <QColor>

namespace lw {

/// Plots of pixel values are dark in both themes, since their traces are light that adds up.
inline constexpr QColor plotBackground(30, 31, 34);
inline constexpr QColor plotGrid(58, 60, 64);

} // namespace lw
