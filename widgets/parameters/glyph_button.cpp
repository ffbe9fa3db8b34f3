#include "widgets/parameters/glyph_button.h"

#include <QPainter>

namespace lw {

GlyphButton::GlyphButton(Glyph glyph) : glyph_(glyph)
{
    setAutoRaise(true);
}

QSize GlyphButton::sizeHint() const
{
    const int side = fontMetrics().height() + 7;
    return {side, side};
}

void GlyphButton::paintEvent(QPaintEvent* event)
{
    QToolButton::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 0.85 : 0.6);
    painter.translate(QRectF(rect()).center());
    painter.scale(height() / 22.0, height() / 22.0);
    const QBrush ink = palette().buttonText();
    if (glyph_ == Glyph::Reset) {
        painter.setPen(QPen(ink, 1.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawArc(QRectF(-5, -5, 10, 10), 135 * 16, -295 * 16);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    if (glyph_ == Glyph::Reset) {
        painter.drawPolygon(QPolygonF({{-6, -6}, {-6, -1}, {-1, -1}}));
    } else if (isChecked()) {
        painter.drawRect(QRectF(-4, -5, 3, 10));
        painter.drawRect(QRectF(1, -5, 3, 10));
    } else {
        painter.drawPolygon(QPolygonF({{-3.5, -5.5}, {5.5, 0}, {-3.5, 5.5}}));
    }
}

} // namespace lw
