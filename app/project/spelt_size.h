#pragma once

#include <QRegularExpression>
#include <QSize>

#include <optional>

namespace lw {

/// Reads `640x480`. Nothing for any other text.
inline std::optional<QSize> sizeSpeltAs(const QString& text)
{
    static const QRegularExpression form(R"(^([1-9]\d{0,6})[xX]([1-9]\d{0,6})$)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return QSize(match.captured(1).toInt(), match.captured(2).toInt());
}

} // namespace lw
