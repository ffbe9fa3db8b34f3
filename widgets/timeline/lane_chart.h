#pragma once

#include "gpu/run/timeline.h"

#include <QWidget>

namespace lw {

/// Draws uploads, kernels and downloads in three lanes, with a colour for each piece. The wheel zooms.
class LaneChart : public QWidget {
    Q_OBJECT

public:
    explicit LaneChart(QWidget* parent = nullptr);

    /// `milliseconds` is the chart's width, so that several timelines can be shown to one scale.
    void showTimeline(const Timeline& timeline, double milliseconds);
    QRectF boxOf(const Span& span) const;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QRectF lanes() const;
    double positionOf(double milliseconds) const;
    void drawAxis(QPainter& painter) const;

    Timeline timeline_;
    double start_ = 0;
    double fullLength_ = 1;
    /// The stretch in view, in milliseconds from the start.
    double shownFrom_ = 0;
    double shownLength_ = 1;
};

} // namespace lw
