#pragma once

#include "widgets/viewport/tool.h"

namespace lw {

/// The rim of a circle, which shows while the mouse is over the picture. Its centre is a point of its own.
class CircleTool : public Tool {
public:
    QPointF centre;
    double radius = 0;
    std::function<void(double radius)> moved;

    std::optional<Qt::CursorShape> cursorAt(QPointF position) const override;
    void drag(QPointF position) override;
    void paint(QPainter& painter, std::optional<QPointF> mouse) const override;
};

/// An ellipse with a grip at each end of its axes. A drag inside moves it, and one outside draws another
/// from its centre.
class EllipseTool : public Tool {
public:
    std::optional<QRectF> box;
    /// `isNew` holds for the first call about another ellipse.
    std::function<void(const QRectF& box, bool isNew)> moved;

    std::optional<Qt::CursorShape> cursorAt(QPointF position) const override;
    void press(QPointF position) override;
    void drag(QPointF position) override;
    void paint(QPainter& painter, std::optional<QPointF> mouse) const override;

private:
    enum class Part { Outside, Inside, Width, Height, Both };

    Part partAt(QPointF position) const;

    Part part_ = Part::Outside;
    QPointF pressed_;
    QRectF before_;
};

/// Leaves strokes, and shows its size around the mouse.
class BrushTool : public Tool {
public:
    double radius = 1;
    /// With all of the stroke so far. `isNew` holds for its first point.
    std::function<void(const QPolygonF& stroke, bool isNew)> painted;

    std::optional<Qt::CursorShape> cursorAt(QPointF) const override { return Qt::CrossCursor; }
    void press(QPointF) override { stroke_.clear(); }
    void drag(QPointF position) override;
    void paint(QPainter& painter, std::optional<QPointF> mouse) const override;
    bool isCursor() const override { return true; }

private:
    QPolygonF stroke_;
};

} // namespace lw
