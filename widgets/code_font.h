#pragma once

#include <QFontDatabase>
#include <QFontInfo>

namespace lw {

/// The system's fixed font, or any fixed one where the system's is only an alias that nothing defines.
inline QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    if (QFontInfo(font).fixedPitch())
        return font;
    const QStringList families = QFontDatabase::families();
    const auto fixed = std::find_if(families.begin(), families.end(), [](const QString& family) {
        return QFontDatabase::isFixedPitch(family);
    });
    if (fixed != families.end())
        font.setFamily(*fixed);
    return font;
}

} // namespace lw
