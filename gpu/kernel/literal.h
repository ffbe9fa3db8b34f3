#pragma once

#include "gpu/kernel/parameter.h"

#include <cmath>

namespace lw {

/// The number as a literal that OpenCL C and CUDA read alike, with no bit lost.
inline QString exactLiteral(Scalar scalar, Number number)
{
    const QString digits =
        isFloating(scalar) ? QString::number(double(number), 'e', 17) : formatNumber(std::round(number));
    return digits + (scalar == Scalar::Float ? "f" : scalar == Scalar::ULong ? "ul" : "");
}

} // namespace lw
