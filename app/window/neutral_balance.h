#pragma once

#include "gpu/kernel/kernel.h"

#include <array>

namespace lw {

/// The values of a `@neutral` parameter and its partner, within their usual ranges, whose gains bring that
/// colour nearest to grey. Throws an Error where a channel has no light to balance.
Values neutralValues(const Kernel& kernel, const Parameter& parameter, Values values, QSize imageSize,
                     const std::array<double, 3>& color);

} // namespace lw
