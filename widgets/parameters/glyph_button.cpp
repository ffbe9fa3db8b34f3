#include "widgets/parameters/glyph_button.h"

#include <QPainter>

namespace lw {

GlyphButton::GlyphButton(Glyph glyph) : glyph_(glyph)
{
    setAutoRaise(true);
}

void GlyphButton::setGlyph(Glyph glyph)
{
    if (std::exchange(glyph_, glyph) != glyph)
        update();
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
    if (glyph_ != Glyph::Reset) {
        const QBrush mark = glyph_ == Glyph::NoKey ? ink : palette().highlight();
        painter.setOpacity(glyph_ == Glyph::NoKey ? 0.45 : 1);
        painter.setPen(QPen(mark, 1.5));
        painter.setBrush(glyph_ == Glyph::Key ? mark : QBrush());
        painter.drawPolygon(QPolygonF({{0, -5}, {5, 0}, {0, 5}, {-5, 0}}));
        return;
    }
    painter.setPen(QPen(ink, 1.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(QRectF(-5, -5, 10, 10), 135 * 16, -295 * 16);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawPolygon(QPolygonF({{-6, -6}, {-6, -1}, {-1, -1}}));
}

} // namespace lw
