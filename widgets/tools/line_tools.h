#pragma once

#include "widgets/viewport/tool.h"

namespace lw {

/// A line that is dragged out anywhere, or moved by either end.
class LineTool : public Tool {
public:
    std::optional<QLineF> line;
    /// During the drag, and at its end. Either may be missing.
    std::function<void(const QLineF&)> moved;
    std::function<void(QLineF)> finished;

    std::optional<Qt::CursorShape> cursorAt(QPointF position) const override;
    void press(QPointF position) override;
    void drag(QPointF position) override;
    void release() override;
    void paint(QPainter& painter, std::optional<QPointF> mouse) const override;

private:
    QPointF anchor_;
    bool movesStart_ = false;
    bool hasMoved_ = false;
};

/// Takes one pixel with a click.
class PickTool : public Tool {
public:
    QSize size;
    std::function<void(QPoint)> picked;

    std::optional<Qt::CursorShape> cursorAt(QPointF) const override { return Qt::CrossCursor; }
    void press(QPointF position) override;
};

} // namespace lw
