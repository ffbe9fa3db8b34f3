#pragma once

#include "gpu/run/scopes.h"
#include "widgets/scopes/scope_chart.h"

namespace lw {

/// Plots some pixels of the result.
class SampleChart : public ScopeChart {
    Q_OBJECT

public:
    void showPixels(const GridPixels& pixels, const PixelGrid& grid);
    /// The values that the view shows as black and as white.
    void setLevels(const Levels& levels);

protected:
    /// Red, green, blue and luma of each place, or NaN where it is hidden.
    std::vector<std::array<double, 4>> values_;
    PixelGrid grid_;
    Depth depth_ = Depth::UInt8;
    Levels levels_;
};

/// For each column of the picture, how its values are spread from bottom to top.
class WaveformChart : public SampleChart {
    Q_OBJECT

public:
    WaveformChart();
    /// A column for each of the grid's.
    QImage trace(int height) const;

protected:
    void paintPlot(QPainter& painter) const override;
};

/// Hue as an angle, and saturation as the distance from the middle.
class VectorscopeChart : public SampleChart {
    Q_OBJECT

public:
    VectorscopeChart();
    QImage trace(int side) const;
    /// Where a colour from 0 to 1 lies, in a square from 0 to 1.
    static QPointF placeOf(double red, double green, double blue);

protected:
    void paintPlot(QPainter& painter) const override;
};

/// The values along a line.
class ProfileChart : public SampleChart {
    Q_OBJECT

public:
    ProfileChart();
    /// The place and the values that lie this share of the way along.
    QString describe(double share) const;

protected:
    void paintPlot(QPainter& painter) const override;
    bool event(QEvent* event) override;
};

} // namespace lw
