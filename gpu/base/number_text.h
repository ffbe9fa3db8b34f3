#pragma once

#include <QByteArray>
#include <QSize>
#include <QString>

#include <array>
#include <charconv>

namespace lw {

/// With the fewest digits that tell it from every other number of its type.
template <typename Value>
void appendShortest(QByteArray& text, Value number)
{
    std::array<char, 32> digits;
    text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr - digits.data());
}

/// As in `640x480`.
inline QString speltSize(QSize size)
{
    return QString("%1x%2").arg(size.width()).arg(size.height());
}

} // namespace lw
