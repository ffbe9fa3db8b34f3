#include "widgets/editor/editor_look.h"

#include <QPainter>

#include <cmath>

namespace lw {

QColor codeColor(CodeStyle style, const QPalette& palette)
{
    const bool isDark = palette.color(QPalette::Active, QPalette::Base).lightness() < 128;
    const auto pick = [&](QRgb onLight, QRgb onDark) { return QColor(isDark ? onDark : onLight); };
    switch (style) {
    case CodeStyle::Plain:
        break;
    case CodeStyle::Keyword:
    case CodeStyle::Directive:
        return pick(0x8a2bb0, 0xd49cf0);
    case CodeStyle::Type:
        return pick(0x1450b8, 0x7fb6ff);
    case CodeStyle::BuiltIn:
        return pick(0x00707a, 0x5fd4d0);
    case CodeStyle::Number:
        return pick(0xb02a50, 0xf79aac);
    case CodeStyle::String:
        return pick(0x26732b, 0x9fd68a);
    case CodeStyle::LineComment:
    case CodeStyle::BlockComment:
        return pick(0x646c76, 0x9aa3ad);
    case CodeStyle::Annotation:
    case CodeStyle::AnnotationValue:
        return pick(0xa35200, 0xf5b556);
    }
    return palette.color(QPalette::Active, QPalette::Text);
}

QColor severityColor(Severity severity)
{
    return QColor(severity == Severity::Error     ? 0xe5484d
                  : severity == Severity::Warning ? 0xe0a010
                                                  : 0x3f8ae0);
}

QColor tintedBase(const QPalette& palette, const QColor& tint, float share)
{
    const QColor base = palette.color(QPalette::Active, QPalette::Base);
    return QColor::fromRgbF(std::lerp(base.redF(), tint.redF(), share),
                            std::lerp(base.greenF(), tint.greenF(), share),
                            std::lerp(base.blueF(), tint.blueF(), share));
}

QImage severityBadge(Severity severity, int pixels)
{
    QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(pixels / 16.0, pixels / 16.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(severityColor(severity));
    if (severity == Severity::Warning)
        painter.drawPolygon(QPolygonF({{8, 0.5}, {15.8, 14.5}, {0.2, 14.5}}));
    else
        painter.drawEllipse(QRectF(1, 1, 14, 14));

    painter.setPen(
        QPen(severity == Severity::Warning ? Qt::black : Qt::white, 1.8, Qt::SolidLine, Qt::RoundCap));
    if (severity == Severity::Error) {
        painter.drawLine(QLineF(5.5, 5.5, 10.5, 10.5));
        painter.drawLine(QLineF(5.5, 10.5, 10.5, 5.5));
    } else if (severity == Severity::Warning) {
        painter.drawLine(QLineF(8, 5.8, 8, 9.2));
        painter.drawPoint(QPointF(8, 12.2));
    } else {
        painter.drawPoint(QPointF(8, 4.6));
        painter.drawLine(QLineF(8, 7.6, 8, 11.5));
    }
    return image;
}

} // namespace lw
