#include "widgets/tools/rectangle_tool.h"

#include <QPainterPath>

#include <cmath>

namespace lw {
namespace {

QPointF placeOfGrip(const QRectF& rectangle, QPoint grip)
{
    return rectangle.center() + QPointF(grip.x() * rectangle.width(), grip.y() * rectangle.height()) / 2;
}

} // namespace

QRectF RectangleTool::withAspect() const
{
    const double width = std::min({std::sqrt(rectangle.width() * rectangle.height() * aspect), bounds.width(),
                                   bounds.height() * aspect});
    QRectF shaped(0, 0, width, width / aspect);
    shaped.moveCenter(rectangle.center());
    return withinBounds(shaped);
}

std::optional<QPoint> RectangleTool::gripAt(QPointF position) const
{
    const QPointF at = placeAt(position);
    const double near = QLineF(at, placeAt(position + QPointF(reach, 0))).length();
    if (!rectangle.adjusted(-near, -near, near, near).contains(at))
        return std::nullopt;
    const auto side = [&](double place, double first, double last) {
        return std::min(place - first, last - place) > near ? 0 : place - first < last - place ? -1 : 1;
    };
    return QPoint(side(at.x(), rectangle.left(), rectangle.right()),
                  side(at.y(), rectangle.top(), rectangle.bottom()));
}

std::optional<Qt::CursorShape> RectangleTool::cursorAt(QPointF position) const
{
    const std::optional<QPoint> grip = gripAt(position);
    return !grip                    ? Qt::CrossCursor
           : grip->isNull()         ? Qt::SizeAllCursor
           : grip->y() == 0         ? Qt::SizeHorCursor
           : grip->x() == 0         ? Qt::SizeVerCursor
           : grip->x() == grip->y() ? Qt::SizeFDiagCursor
                                    : Qt::SizeBDiagCursor;
}

void RectangleTool::press(QPointF position)
{
    grip_ = gripAt(position);
    pressed_ = placeAt(position);
    before_ = grip_ ? rectangle : withinBounds({pressed_, pressed_});
}

void RectangleTool::drag(QPointF position)
{
    const QPointF place = placeAt(position);
    // A stray click must not shrink it to nothing.
    if (place == pressed_ || (!grip_ && isNear(position, pressed_)))
        return;
    const QPoint grip = grip_.value_or(QPoint(1, 1));
    rectangle = grip.isNull() ? withinBounds(before_.translated(place - pressed_))
                              : stretchedTo(grip_ ? placeOfGrip(before_, grip) + place - pressed_ : place);
    moved(rectangle);
}

QRectF RectangleTool::withinBounds(QRectF moving) const
{
    moving.moveTo(std::max(std::min(moving.left(), bounds.right() - moving.width()), bounds.left()),
                  std::max(std::min(moving.top(), bounds.bottom() - moving.height()), bounds.top()));
    return moving;
}

/// The opposite grip stays where it is.
QRectF RectangleTool::stretchedTo(QPointF place) const
{
    const QPoint grip = grip_.value_or(QPoint(1, 1));
    const QPointF anchor = placeOfGrip(before_, -grip);
    const QPointF way = place - anchor;
    const QPoint heading(grip.x() == 0 ? 0 : way.x() < 0 ? -1 : 1, grip.y() == 0 ? 0 : way.y() < 0 ? -1 : 1);
    const auto room = [](int towards, double from, double first, double last) {
        return towards < 0 ? from - first : towards > 0 ? last - from : last - first;
    };
    const QSizeF most(room(heading.x(), anchor.x(), bounds.left(), bounds.right()),
                      room(heading.y(), anchor.y(), bounds.top(), bounds.bottom()));
    QSizeF size(grip.x() == 0 ? before_.width() : std::abs(way.x()),
                grip.y() == 0 ? before_.height() : std::abs(way.y()));
    if (aspect > 0) {
        const double wanted =
            std::max(grip.x() == 0 ? 0 : size.width(), grip.y() == 0 ? 0 : size.height() * aspect);
        const double width = std::min({wanted, most.width(), most.height() * aspect});
        size = {width, width / aspect};
    }
    QRectF made({}, size.boundedTo(most).expandedTo({1, 1}));
    made.translate(anchor - placeOfGrip(made, -heading));
    return withinBounds(made);
}

void RectangleTool::paint(QPainter& painter, std::optional<QPointF>) const
{
    QPainterPath outline;
    outline.addRect(rectangle);
    QPainterPath outside = outline;
    outside.addRect(bounds);
    painter.fillPath(toScreen().map(outside), QColor(0, 0, 0, 140));
    QPainterPath thirds;
    for (const double share : {1.0 / 3, 2.0 / 3}) {
        const QPointF at = rectangle.topLeft() + share * (rectangle.bottomRight() - rectangle.topLeft());
        thirds.moveTo(at.x(), rectangle.top());
        thirds.lineTo(at.x(), rectangle.bottom());
        thirds.moveTo(rectangle.left(), at.y());
        thirds.lineTo(rectangle.right(), at.y());
    }
    paintOutline(painter, thirds, 70);
    paintOutline(painter, outline);
    for (int index = 0; index < 9; ++index) {
        if (const QPoint grip(index % 3 - 1, index / 3 - 1); !grip.isNull())
            paintGrip(painter, placeOfGrip(rectangle, grip));
    }
}

} // namespace lw
