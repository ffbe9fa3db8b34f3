#pragma once

#include <QString>

namespace lw {

enum class Scalar { Bool, Char, UChar, Short, UShort, Int, UInt, Long, ULong, Half, Float, Double };

/// Wide enough to hold every 64-bit integer exactly.
using Number = long double;

struct Choice {
    QString name;
    Number value = 0;

    bool operator==(const Choice&) const = default;
};

constexpr bool isFloating(Scalar scalar)
{
    return scalar == Scalar::Half || scalar == Scalar::Float || scalar == Scalar::Double;
}

/// As OpenCL C spells it.
QString scalarName(Scalar scalar);
int scalarSize(Scalar scalar);
Number lowestValue(Scalar scalar);
Number highestValue(Scalar scalar);
/// Rounds to the nearest value that the type holds, and writes its scalarSize() bytes.
void storeScalar(Scalar scalar, Number value, char* target);

} // namespace lw
