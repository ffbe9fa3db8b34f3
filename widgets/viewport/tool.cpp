#include "widgets/viewport/tool.h"

#include "widgets/viewport/overlay.h"

#include <QPainterPath>

namespace lw {

void Tool::paintOutline(QPainter& painter, const QPainterPath& path, int opacity) const
{
    const QPainterPath onScreen = toScreen().map(path);
    painter.strokePath(onScreen, QPen(QColor(0, 0, 0, opacity / 2), 3));
    painter.strokePath(onScreen, QPen(QColor(255, 255, 255, opacity), 0));
}

void Tool::paintGrip(QPainter& painter, QPointF place) const
{
    Overlay::paintGrip(painter, toScreen().map(place), false);
}

} // namespace lw
