#include "widgets/viewport/overlay.h"

#include "gpu/base/error.h"

#include <QStyle>

namespace lw {
namespace {

constexpr QColor shade(0, 0, 0, 160);

void paintLabel(QPainter& painter, const QRect& area, Qt::Alignment alignment, const QString& text,
                const QColor& fill = shade, const QColor& ink = Qt::white)
{
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    const QMargins padding(10, 5, 10, 5);
    const QRect room = area - QMargins(10, 10, 10, 10);
    const QSize size =
        painter.fontMetrics().boundingRect(room - padding, flags, text).size().grownBy(padding);
    if (text.isEmpty() || size.width() > room.width())
        return;
    const QRect box = QStyle::alignedRect(Qt::LeftToRight, alignment, size, room);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRect(box);
    painter.setPen(ink);
    painter.drawText(box - padding, flags, text);
}

void paintSplit(QPainter& painter, const QRect& area, int x, bool isPinned)
{
    painter.fillRect(QRect(x - 2, 0, 4, area.height()), shade);
    painter.fillRect(QRect(x - 1, 0, 2, area.height()), Qt::white);
    const QRect grip(x - 4, area.center().y() - 18, 8, 36);
    painter.fillRect(grip.adjusted(-1, -1, 1, 1), shade);
    painter.fillRect(grip, Qt::white);
    const QRect below = area.adjusted(0, 36, 0, 0);
    paintLabel(painter, below.adjusted(0, 0, x - area.width(), 0), Qt::AlignTop | Qt::AlignRight,
               isPinned ? Tr::tr("Reference") : Tr::tr("Before"));
    paintLabel(painter, below.adjusted(x, 0, 0, 0), Qt::AlignTop | Qt::AlignLeft,
               isPinned ? Tr::tr("Now") : Tr::tr("After"));
}

void paintHandle(QPainter& painter, const Overlay::Handle& handle)
{
    Overlay::paintGrip(painter, handle.at, handle.isActive);
    // Towards the middle, so that a point in a corner keeps its label in view.
    const QPoint towards = painter.window().center() - handle.at.toPoint();
    const QRect room(handle.at.toPoint() - QPoint(towards.x() < 0 ? 296 : 4, towards.y() < 0 ? 56 : 4),
                     QSize(300, 60));
    paintLabel(painter, room,
               (towards.y() < 0 ? Qt::AlignBottom : Qt::AlignTop) |
                   (towards.x() < 0 ? Qt::AlignRight : Qt::AlignLeft),
               handle.name);
}

/// Around the pixels rather than over them, and large enough to be seen at any zoom.
void paintFrame(QPainter& painter, const QRect& area, const QRectF& pixels, int leastSide,
                const QColor& color)
{
    const QSizeF size = pixels.size().expandedTo(QSizeF(leastSide, leastSide));
    const QRectF around(pixels.center() - QPointF(size.width(), size.height()) / 2, size);
    const QRect inner = (around & QRectF(area.adjusted(-8, -8, 8, 8))).toRect();
    if (inner.isEmpty())
        return;
    const QRegion hole(inner);
    for (const auto& [width, ink] : {std::pair(3, shade), std::pair(2, color)}) {
        for (const QRect& side : QRegion(inner.adjusted(-width, -width, width, width)) - hole)
            painter.fillRect(side, ink);
    }
}

} // namespace

void Overlay::paintGrip(QPainter& painter, QPointF at, bool isActive)
{
    const QRect mark(at.toPoint() - QPoint(4, 4), QSize(9, 9));
    painter.fillRect(mark.adjusted(-1, -1, 1, 1), shade);
    painter.fillRect(mark, isActive ? QColor(255, 196, 64) : QColor(Qt::white));
}

void Overlay::paint(QPainter& painter, const QRect& area) const
{
    for (const QRectF& pixels : faults)
        paintFrame(painter, area, pixels, 3, QColor(255, 48, 32));
    if (found)
        paintFrame(painter, area, *found, 13, QColor(255, 196, 64));
    if (legend)
        legend->paint(painter, area);
    if (pick)
        paintFrame(painter, area, *pick, 9, Qt::white);
    if (split)
        paintSplit(painter, area, qRound(*split), isPinned);
    for (const Handle& handle : handles)
        paintHandle(painter, handle);
    paintLabel(painter, area, Qt::AlignTop | Qt::AlignHCenter, warning, QColor(255, 196, 64), Qt::black);
    paintLabel(painter, area.adjusted(0, warning.isEmpty() ? 0 : 36, 0, 0), Qt::AlignTop | Qt::AlignLeft,
               caption);
    paintLabel(painter, area, Qt::AlignCenter, message);
    paintLabel(painter, area.adjusted(0, 0, 0, legend ? -48 : 0), Qt::AlignBottom | Qt::AlignHCenter, hint);
}

} // namespace lw
