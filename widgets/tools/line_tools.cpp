#include "widgets/tools/line_tools.h"

#include <QPainterPath>

#include <cmath>

namespace lw {

std::optional<Qt::CursorShape> LineTool::cursorAt(QPointF position) const
{
    return line && (isNear(position, line->p1()) || isNear(position, line->p2())) ? Qt::SizeAllCursor
                                                                                  : Qt::CrossCursor;
}

void LineTool::press(QPointF position)
{
    const bool movesEnd = line && isNear(position, line->p2());
    movesStart_ = line && !movesEnd && isNear(position, line->p1());
    anchor_ = movesEnd ? line->p1() : movesStart_ ? line->p2() : placeAt(position);
    hasMoved_ = false;
}

void LineTool::drag(QPointF position)
{
    if (isNear(position, anchor_))
        return;
    hasMoved_ = true;
    const QLineF made = movesStart_ ? QLineF(placeAt(position), anchor_) : QLineF(anchor_, placeAt(position));
    line = made;
    if (moved)
        moved(made);
}

void LineTool::release()
{
    if (hasMoved_ && line && finished)
        finished(*line);
}

void LineTool::paint(QPainter& painter, std::optional<QPointF>) const
{
    if (!line)
        return;
    QPainterPath path(line->p1());
    path.lineTo(line->p2());
    paintOutline(painter, path);
    paintGrip(painter, line->p1());
    paintGrip(painter, line->p2());
}

void PickTool::press(QPointF position)
{
    // At 100% a position means the pixel whose corner it is.
    const QPointF at = placeAt(position + QPointF(0.25, 0.25));
    if (const QPoint pixel(int(std::floor(at.x())), int(std::floor(at.y()))); QRect({}, size).contains(pixel))
        picked(pixel);
}

} // namespace lw
