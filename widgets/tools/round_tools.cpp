#include "widgets/tools/round_tools.h"

#include <QPainterPath>

#include <cmath>

namespace lw {
namespace {

QPainterPath ellipseAround(QPointF centre, double across, double down)
{
    QPainterPath path;
    path.addEllipse(centre, across, down);
    return path;
}

} // namespace

std::optional<Qt::CursorShape> CircleTool::cursorAt(QPointF position) const
{
    QLineF spoke(centre, placeAt(position));
    spoke.setLength(radius);
    // A small circle leaves its middle to the point.
    if (!isNear(position, spoke.p2()) || isNear(position, centre))
        return std::nullopt;
    return std::abs(spoke.dx()) > std::abs(spoke.dy()) ? Qt::SizeHorCursor : Qt::SizeVerCursor;
}

void CircleTool::drag(QPointF position)
{
    moved(QLineF(centre, placeAt(position)).length());
}

void CircleTool::paint(QPainter& painter, std::optional<QPointF> mouse) const
{
    if (mouse)
        paintOutline(painter, ellipseAround(centre, radius, radius), 170);
}

EllipseTool::Part EllipseTool::partAt(QPointF position) const
{
    if (!box)
        return Part::Outside;
    const QPointF across(box->width() / 2, 0);
    const QPointF down(0, box->height() / 2);
    if (isNear(position, box->center() + across) || isNear(position, box->center() - across))
        return Part::Width;
    if (isNear(position, box->center() + down) || isNear(position, box->center() - down))
        return Part::Height;
    return ellipseAround(box->center(), across.x(), down.y()).contains(placeAt(position)) ? Part::Inside
                                                                                          : Part::Outside;
}

std::optional<Qt::CursorShape> EllipseTool::cursorAt(QPointF position) const
{
    return std::array{Qt::CrossCursor, Qt::SizeAllCursor, Qt::SizeHorCursor,
                      Qt::SizeVerCursor}[size_t(partAt(position))];
}

void EllipseTool::press(QPointF position)
{
    part_ = partAt(position);
    pressed_ = placeAt(position);
    before_ = part_ == Part::Outside ? QRectF(pressed_, pressed_) : *box;
}

void EllipseTool::drag(QPointF position)
{
    const QPointF place = placeAt(position);
    const bool isNew = part_ == Part::Outside;
    if (place == pressed_ || (isNew && isNear(position, pressed_)))
        return;
    part_ = isNew ? Part::Both : part_;
    const QPointF arm = place - before_.center();
    QRectF made = before_;
    if (part_ == Part::Width || part_ == Part::Both)
        made.setWidth(std::max(2 * std::abs(arm.x()), 2.0));
    if (part_ == Part::Height || part_ == Part::Both)
        made.setHeight(std::max(2 * std::abs(arm.y()), 2.0));
    made.moveCenter(before_.center() + (part_ == Part::Inside ? place - pressed_ : QPointF()));
    moved(made, isNew);
}

void EllipseTool::paint(QPainter& painter, std::optional<QPointF>) const
{
    if (!box)
        return;
    const QPointF centre = box->center();
    paintOutline(painter, ellipseAround(centre, box->width() / 2, box->height() / 2));
    for (const QPointF arm : {QPointF(box->width() / 2, 0), QPointF(0, box->height() / 2)}) {
        paintGrip(painter, centre + arm);
        paintGrip(painter, centre - arm);
    }
}

void BrushTool::drag(QPointF position)
{
    // The last point follows the mouse until it is far enough to stay, so a wide stroke needs few.
    const bool isNew = stroke_.empty();
    const qsizetype count = stroke_.size();
    if (count > 1 && QLineF(stroke_[count - 2], stroke_[count - 1]).length() < radius / 4)
        stroke_.removeLast();
    stroke_ << placeAt(position);
    painted(stroke_, isNew);
}

void BrushTool::paint(QPainter& painter, std::optional<QPointF> mouse) const
{
    if (mouse)
        paintOutline(painter, ellipseAround(placeAt(*mouse), radius, radius), 200);
}

} // namespace lw
