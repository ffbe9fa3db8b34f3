#include "widgets/scopes/sample_charts.h"

#include "gpu/base/samples.h"
#include "widgets/chart_colors.h"
#include "widgets/pixel_text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

#include <cmath>

namespace lw {
namespace {

/// As on a phosphor screen, a few hits show, and many do not burn out.
int glowOf(double hits, double usual)
{
    return hits > 0 ? int(50 + 205 * (1 - std::exp(-hits / usual))) : 0;
}

} // namespace

void SampleChart::showPixels(const GridPixels& pixels, const PixelGrid& grid)
{
    if (pixels.count() != pixelCount(grid.count))
        return;
    values_.resize(pixels.count());
    for (size_t index = 0; index < values_.size(); ++index) {
        const auto [red, green, blue, alpha] = pixels.at(index);
        values_[index] = {red, green, blue, lumaOfColor(red, green, blue)};
        if (!(alpha > 0))
            values_[index].fill(NAN);
    }
    grid_ = grid;
    depth_ = pixels.format.depth;
    setNote({});
}

void SampleChart::setLevels(const Levels& levels)
{
    if (levels.span() != 0 && std::exchange(levels_, levels) != levels)
        update();
}

WaveformChart::WaveformChart()
{
    setObjectName("waveform");
    setAccessibleName(tr("Waveform"));
}

QImage WaveformChart::trace(int height) const
{
    const int width = grid_.count.width();
    // Beside colours, luma would only wash them out.
    const bool hasColors = channels()[0] || channels()[1] || channels()[2];
    std::vector<std::array<int, 3>> hits(pixelCount({width, height}));
    for (size_t index = 0; index < values_.size(); ++index) {
        for (size_t lane = 0; lane < 3; ++lane) {
            const size_t channel = hasColors ? lane : luma;
            const double share = (values_[index][channel] - levels_.black) / levels_.span();
            if (channels()[channel] && !std::isnan(share))
                ++hits[size_t(std::lround((1 - std::clamp(share, 0.0, 1.0)) * (height - 1))) * size_t(width) +
                       index % size_t(width)][lane];
        }
    }
    QImage image(width, height, QImage::Format_RGB32);
    const double usual = 5.0 * grid_.count.height() / height;
    for (size_t index = 0; index < hits.size(); ++index) {
        const auto [red, green, blue] = hits[index];
        image.setPixel(int(index % size_t(width)), int(index / size_t(width)),
                       qRgb(glowOf(red, usual), glowOf(green, usual), glowOf(blue, usual)));
    }
    return image;
}

void WaveformChart::paintPlot(QPainter& painter) const
{
    const QRect area = plot();
    for (int quarter = 0; quarter <= 4; ++quarter)
        painter.fillRect(area.left(), area.top() + quarter * (area.height() - 1) / 4, area.width(), 1,
                         plotGrid);
    painter.setCompositionMode(QPainter::CompositionMode_Lighten);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(area, trace(std::clamp(area.height(), 2, 128)));
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    paintScale(painter, levelText(levels_.white, depth_), levelText(levels_.black, depth_));
    paintAxis(painter, tr("left"), tr("right"));
}

VectorscopeChart::VectorscopeChart()
{
    setObjectName("vectorscope");
    setAccessibleName(tr("Vectorscope"));
}

/// Rec. 709's colour differences, scaled so that pure green and magenta are just inside.
QPointF VectorscopeChart::placeOf(double red, double green, double blue)
{
    const double light = lumaOfColor(red, green, blue);
    return QPointF(0.5, 0.5) + 0.8 * QPointF((blue - light) / 1.8556, (light - red) / 1.5748);
}

QImage VectorscopeChart::trace(int side) const
{
    struct Spot {
        int hits = 0;
        QColor color;
    };
    std::vector<Spot> spots(pixelCount({side, side}));
    for (std::array<double, 4> values : values_) {
        if (std::isnan(values[luma]))
            continue;
        for (double& value : values)
            value = std::clamp((value - levels_.black) / levels_.span(), 0.0, 1.0);
        const QPointF at = placeOf(values[0], values[1], values[2]) * side;
        Spot& spot = spots[size_t(at.y()) * size_t(side) + size_t(at.x())];
        if (spot.hits++ == 0)
            spot.color = QColor::fromRgbF(float(values[0]), float(values[1]), float(values[2]));
    }
    QImage image(side, side, QImage::Format_ARGB32);
    const double usual = 30.0 * double(values_.size()) / double(spots.size());
    for (size_t index = 0; index < spots.size(); ++index) {
        const auto& [hits, color] = spots[index];
        image.setPixelColor(
            int(index % size_t(side)), int(index / size_t(side)),
            QColor::fromHsv(color.hue(), color.saturation() * 2 / 3, 255, glowOf(hits, usual)));
    }
    return image;
}

void VectorscopeChart::paintPlot(QPainter& painter) const
{
    const int side = std::max(std::min(width(), height()) - 6, 8);
    const QRectF square(rect().center() - QPoint(side, side) / 2, QSize(side, side));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(70, 72, 78));
    painter.drawEllipse(square);
    painter.drawLine(QLineF(square.left(), square.center().y(), square.right(), square.center().y()));
    painter.drawLine(QLineF(square.center().x(), square.top(), square.center().x(), square.bottom()));
    for (const QColor pure : {Qt::red, Qt::yellow, Qt::green, Qt::cyan, Qt::blue, Qt::magenta}) {
        painter.setPen(pure.lighter(130));
        painter.drawEllipse(square.topLeft() + side * placeOf(pure.redF(), pure.greenF(), pure.blueF()), 3,
                            3);
    }
    painter.drawImage(square, trace(std::min(side, 256)));
}

ProfileChart::ProfileChart()
{
    setObjectName("lineProfile");
    setAccessibleName(tr("Line profile"));
}

QString ProfileChart::describe(double share) const
{
    if (values_.empty())
        return {};
    const double along = std::round(std::clamp(share, 0.0, 1.0) * double(values_.size() - 1));
    const QPoint pixel = grid_.places.sourceOf({along, 0}).toPoint();
    const auto& [red, green, blue, light] = values_[size_t(along)];
    QStringList numbers;
    for (const double value : red == green && green == blue ? QList{red} : QList{red, green, blue})
        numbers << (std::isnan(value) ? "–" : sampleText(value, depth_));
    return tr("%1, %2: %3").arg(pixel.x()).arg(pixel.y()).arg(numbers.join(' '));
}

void ProfileChart::paintPlot(QPainter& painter) const
{
    Levels extremes{INFINITY, -INFINITY};
    for (const std::array<double, 4>& values : values_) {
        for (size_t channel = 0; channel < values.size(); ++channel) {
            if (channels()[channel] && std::isfinite(values[channel]))
                extremes = extremes.joined({values[channel], values[channel]});
        }
    }
    if (extremes.span() < 0)
        return;
    const QRectF area = plot();
    painter.setRenderHint(QPainter::Antialiasing);
    for (size_t channel = 0; channel < channels().size(); ++channel) {
        QPainterPath path;
        bool isJoined = false;
        for (size_t index = 0; channels()[channel] && index < values_.size(); ++index) {
            const double value = values_[index][channel];
            const double share = extremes.span() > 0 ? (value - extremes.black) / extremes.span() : 0.5;
            const QPointF at(area.left() + area.width() * double(index) /
                                               double(std::max<size_t>(values_.size(), 2) - 1),
                             area.bottom() - share * area.height());
            if (std::isfinite(value))
                isJoined ? path.lineTo(at) : path.moveTo(at);
            isJoined = std::isfinite(value);
        }
        painter.strokePath(path, QPen(inkOf(int(channel)), 0));
    }
    paintScale(painter, levelText(extremes.white, depth_), levelText(extremes.black, depth_));
    const double length = QLineF({}, grid_.places.across).length() * double(values_.size() - 1);
    paintAxis(painter, "0", tr("%1 pixels").arg(length, 0, 'f', 1));
}

bool ProfileChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return SampleChart::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), describe(double(help->x() - plot().left()) / plot().width()), this);
    return true;
}

} // namespace lw
