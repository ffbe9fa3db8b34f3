#pragma once

#include "widgets/viewport/tool.h"

namespace lw {

/// A rectangle with grips on its corners and sides. A drag inside moves it, and one outside draws another.
class RectangleTool : public Tool {
public:
    QRectF rectangle;
    /// It stays within these.
    QRectF bounds;
    /// Width over height, or 0 for any.
    double aspect = 0;
    std::function<void(const QRectF&)> moved;

    /// About as large as it is, with that aspect, around the same centre as far as the bounds allow.
    QRectF withAspect() const;

    std::optional<Qt::CursorShape> cursorAt(QPointF position) const override;
    void press(QPointF position) override;
    void drag(QPointF position) override;
    void paint(QPainter& painter, std::optional<QPointF> mouse) const override;

private:
    /// Each way, -1 for the left or top side, 1 for the other, and 0 for neither. Nothing outside.
    std::optional<QPoint> gripAt(QPointF position) const;
    QRectF withinBounds(QRectF moving) const;
    QRectF stretchedTo(QPointF place) const;

    std::optional<QPoint> grip_;
    QPointF pressed_;
    QRectF before_;
};

} // namespace lw
