#pragma once

#include <QRegularExpression>

namespace lw {

/// What web pages have for a space: one that does not break, one of another width or none, a mark of
/// direction.
inline const QRegularExpression& pastedSpace()
{
    static const QRegularExpression space(R"((?! )[\p{Z}\x{180E}\x{200B}\x{200E}\x{200F}\x{2060}\x{FEFF}])");
    return space;
}

} // namespace lw
