#pragma once

#include "widgets/parameters/table_editor.h"

#include <QPolygonF>

namespace lw {

/// Points on a smooth curve, over a histogram. A click adds one, and a right click or Delete removes it.
class CurveEditor : public TableEditor {
    Q_OBJECT

public:
    CurveEditor();

    bool showRows(const Rows& rows) override;
    /// The number that stands for white in the rows.
    void setWhite(double white);
    /// Of tones from black to white, in equal steps.
    void showCounts(const std::vector<double>& counts);
    /// Of a point from 0 to 1.
    QPointF positionOf(QPointF point) const;

    QSize sizeHint() const override { return {200, 170}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plot() const;
    QPointF pointAt(QPointF position) const;
    void moveCurrent(QPointF point);
    void removeCurrent();
    void offer();

    Rows rows_;
    double white_ = 1;
    /// From 0 to 1, in the order of their inputs.
    QPolygonF points_;
    qsizetype current_ = -1;
    std::vector<double> counts_;
};

} // namespace lw
