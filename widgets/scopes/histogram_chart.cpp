#include "widgets/scopes/histogram_chart.h"

#include "widgets/chart_colors.h"
#include "widgets/pixel_text.h"
#include "widgets/viewport/range_legend.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>
#include <numeric>

namespace lw {

HistogramChart::HistogramChart()
{
    setObjectName("histogram");
    setAccessibleName(tr("Histogram"));
    setCursor(Qt::SizeHorCursor);
}

void HistogramChart::showHistogram(const Histogram& histogram, Depth depth)
{
    histogram_ = histogram;
    depth_ = depth;
    setNote({});
}

void HistogramChart::showRange(const ViewRange& range)
{
    if (std::exchange(range_, range) != range)
        update();
}

void HistogramChart::setLogarithmic(bool isLogarithmic)
{
    isLogarithmic_ = isLogarithmic;
    update();
}

/// The count that reaches the top. The first and last bins gather all that is clipped, and would flatten the
/// rest.
double HistogramChart::peak() const
{
    const int bins = histogram_.binCount();
    double inner = 0;
    double ends = 1;
    for (int index = 0; index < int(histogram_.counts.size()); ++index) {
        double& most = index % bins == 0 || index % bins == bins - 1 ? ends : inner;
        if (channels()[size_t(index / bins)])
            most = std::max(most, double(histogram_.counts[size_t(index)]));
    }
    return inner > 0 && !isLogarithmic_ ? inner : std::max(inner, ends);
}

double HistogramChart::heightOf(int channel, int bin, double peak) const
{
    const int bins = histogram_.binCount();
    const double count =
        bin < bins ? double(histogram_.counts[size_t(channel) * size_t(bins) + size_t(bin)]) : 0;
    return std::min(isLogarithmic_ ? std::log1p(count) / std::log1p(peak) : count / peak, 1.0);
}

double HistogramChart::columnOf(double value) const
{
    return plot().left() + plot().width() * (value - histogram_.edges.black) / histogram_.edges.span();
}

double HistogramChart::valueAt(double column) const
{
    const double share = std::clamp((column - plot().left()) / plot().width(), 0.0, 1.0);
    const double value = histogram_.edges.black + share * histogram_.edges.span();
    // The outer edges lie half a step beyond the values.
    const double inwards = (0.5 - share) * 1e-3;
    return depth_ == Depth::Float32 ? QString::number(value, 'g', 4).toDouble()
                                    : std::round(value * unitOf(depth_) + inwards) / unitOf(depth_);
}

std::array<double, 3> HistogramChart::markerColumns() const
{
    const Levels& levels = range_.levels;
    std::array values = {levels.black, levels.black + std::pow(0.5, range_.gamma) * levels.span(),
                         levels.white};
    for (double& value : values)
        value = std::clamp<double>(columnOf(value), plot().left(), plot().right() + 1);
    return values;
}

void HistogramChart::paintPlot(QPainter& painter) const
{
    const QRect area = plot();
    for (int quarter = 1; quarter < 4; ++quarter)
        painter.fillRect(area.left() + quarter * area.width() / 4, area.top(), 1, area.height(), plotGrid);
    for (int channel = 0; channel < Histogram::channelCount; ++channel) {
        if (channels()[size_t(channel)])
            paintChannel(painter, channel);
    }
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    paintAxis(painter, levelText(valueAt(area.left()), depth_), levelText(valueAt(area.right() + 1), depth_));

    const auto [black, grey, white] = markerColumns();
    const QColor veil(30, 31, 34, 150);
    painter.fillRect(QRectF(QPointF(area.left(), 0), QPointF(std::min(black, white), area.bottom() + 2)),
                     veil);
    painter.fillRect(QRectF(QPointF(std::max(black, white), 0), QPointF(width(), area.bottom() + 2)), veil);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::lightGray);
    for (const auto& [column, fill] :
         {std::pair(black, Qt::black), {grey, Qt::darkGray}, {white, Qt::white}}) {
        const QPointF tip(column, area.bottom() + 1);
        painter.setBrush(fill);
        painter.drawPolygon(QPolygonF({tip, tip + QPointF(-5, 9), tip + QPointF(5, 9)}));
    }
}

/// The colours add up to grey where they overlap, and luma is a line on top.
void HistogramChart::paintChannel(QPainter& painter, int channel) const
{
    constexpr std::array<QRgb, luma> fills = {0xa01410, 0x0c7c14, 0x0a2096};
    const QRectF area = plot();
    const int bins = histogram_.binCount();
    const double most = peak();
    QPolygonF outline = {area.bottomLeft()};
    for (int bin = 0; bin < bins; ++bin) {
        const double y = area.bottom() - heightOf(channel, bin, most) * area.height();
        outline << QPointF(area.left() + bin * area.width() / bins, y)
                << QPointF(area.left() + (bin + 1) * area.width() / bins, y);
    }
    outline << area.bottomRight();
    if (channel == luma) {
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        painter.setPen(QPen(Qt::white, 0));
        painter.drawPolyline(outline);
        return;
    }
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(fills[size_t(channel)]));
    painter.drawPolygon(outline);
}

void HistogramChart::mousePressEvent(QMouseEvent* event)
{
    constexpr double greyReach = 7;
    const auto [black, grey, white] = markerColumns();
    const double column = event->position().x();
    const bool isOnGrey = std::abs(column - grey) < greyReach && event->position().y() > plot().bottom();
    dragged_ = isOnGrey ? Grey : std::abs(column - black) < std::abs(column - white) ? Black : White;
}

void HistogramChart::mouseMoveEvent(QMouseEvent* event)
{
    if (histogram_.counts.empty())
        return;
    const double value = valueAt(event->position().x());
    Levels levels = range_.levels;
    if (dragged_ == Grey) {
        const double share = std::clamp((value - levels.black) / levels.span(), 0.001, 0.93);
        if (levels.span() != 0)
            emit gammaDragged(std::round(-100 * std::log2(share)) / 100);
        return;
    }
    (dragged_ == Black ? levels.black : levels.white) = value;
    if (levels.span() > 0)
        emit levelsDragged(levels);
}

void HistogramChart::mouseDoubleClickEvent(QMouseEvent*)
{
    emit resetWanted();
}

bool HistogramChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return ScopeChart::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const bool isOnBar = !histogram_.counts.empty() && plot().contains(help->pos());
    QToolTip::showText(
        help->globalPos(),
        isOnBar ? describe((help->x() - plot().left()) * histogram_.binCount() / plot().width())
                : tr("Drag the markers to set the view's black, grey and white. A double click resets them."),
        this);
    return true;
}

QString HistogramChart::describe(int bin) const
{
    using Channel = ViewRange::Channel;
    const auto bins = size_t(histogram_.binCount());
    const auto counts = std::span(histogram_.counts);
    const double total = std::max(std::accumulate(counts.begin(), counts.begin() + int(bins), 0.0), 1.0);
    const double middle = histogram_.edges.black + (bin + 0.5) * histogram_.edges.span() / double(bins);
    QStringList lines = {tr("Around %1").arg(levelText(middle, depth_))};
    for (const Channel channel : {Channel::Red, Channel::Green, Channel::Blue, Channel::Luma}) {
        const quint64 count = counts[size_t(lines.size() - 1) * bins + size_t(bin)];
        lines << tr("%1: %2%").arg(channelName(channel)).arg(100 * double(count) / total, 0, 'f', 2);
    }
    return lines.join('\n');
}

} // namespace lw
