#pragma once

#include "gpu/run/scopes.h"
#include "widgets/scopes/scope_chart.h"

namespace lw {

/// How the values are spread, with markers for the view's black, middle grey and white that can be dragged.
class HistogramChart : public ScopeChart {
    Q_OBJECT

public:
    HistogramChart();

    void showHistogram(const Histogram& histogram, Depth depth);
    /// As a frame resolved it.
    void showRange(const ViewRange& range);
    void setLogarithmic(bool isLogarithmic);

    /// Of that bar, from 0 to 1.
    double heightOf(int channel, int bin) const { return heightOf(channel, bin, peak()); }
    double columnOf(double value) const;

signals:
    void levelsDragged(const lw::Levels& levels);
    void gammaDragged(double gamma);
    /// By a double click.
    void resetWanted();

protected:
    void paintPlot(QPainter& painter) const override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    enum Marker { Black, Grey, White };

    double peak() const;
    double heightOf(int channel, int bin, double peak) const;
    double valueAt(double column) const;
    std::array<double, 3> markerColumns() const;
    void paintChannel(QPainter& painter, int channel) const;
    QString describe(int bin) const;

    Histogram histogram_;
    Depth depth_ = Depth::UInt8;
    ViewRange range_;
    bool isLogarithmic_ = false;
    Marker dragged_ = Black;
};

} // namespace lw
