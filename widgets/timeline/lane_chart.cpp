#include "widgets/timeline/lane_chart.h"

#include "widgets/plain_text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace lw {
namespace {

constexpr std::array<Lane, laneCount> chartLanes = {Lane::Upload, Lane::Kernels, Lane::Download};
constexpr int chartGap = 6;

/// Neighbours differ in lightness as well as hue, and all take black text.
QColor colorOfPiece(int piece)
{
    constexpr std::array<QRgb, 4> colors = {0x6fb1e8, 0xf5c16c, 0x5dbb9d, 0xe8b4d8};
    return colors[size_t(piece) % colors.size()];
}

} // namespace

LaneChart::LaneChart(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Timeline"));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
}

void LaneChart::showTimeline(const Timeline& timeline, double milliseconds)
{
    timeline_ = timeline;
    start_ = summarize(timeline).start;
    if (std::exchange(fullLength_, milliseconds) != milliseconds)
        std::tie(shownFrom_, shownLength_) = std::pair(0.0, milliseconds);
    update();
}

QRectF LaneChart::boxOf(const Span& span) const
{
    const double height = lanes().height() / laneCount;
    const double left = positionOf(span.start - start_);
    return {left, lanes().top() + height * int(span.lane) + 1,
            std::max(positionOf(span.end - start_) - left - 0.5, 1.0), height - 2};
}

QSize LaneChart::minimumSizeHint() const
{
    return {200, 4 * fontMetrics().height() + chartGap};
}

bool LaneChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    for (const Span& span : timeline_.spans) {
        if (boxOf(span).adjusted(-1, 0, 1, 0).contains(help->pos())) {
            text = literalToolTip(tr("Piece %1, %2: %3 ms")
                                      .arg(QString::number(span.piece + 1),
                                           span.name.isEmpty() ? laneName(span.lane) : span.name,
                                           QString::number(span.end - span.start, 'f', 3)));
        }
    }
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

void LaneChart::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (timeline_.spans.empty())
        return;
    for (const Lane lane : chartLanes) {
        const QRectF row = boxOf({lane});
        painter.drawText(QRectF(chartGap, row.top(), lanes().left(), row.height()), Qt::AlignVCenter,
                         laneName(lane));
    }
    drawAxis(painter);
    painter.setClipRect(lanes());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::black);
    for (const Span& span : timeline_.spans) {
        const QRectF box = boxOf(span) & lanes();
        painter.fillRect(box, colorOfPiece(span.piece));
        const QString number = QString::number(span.piece + 1);
        const auto fits = [&](const QString& text) {
            return fontMetrics().horizontalAdvance(text) + chartGap < box.width();
        };
        if (fits(number))
            painter.drawText(box, Qt::AlignCenter,
                             !span.name.isEmpty() && fits(span.name) ? span.name : number);
    }
}

void LaneChart::wheelEvent(QWheelEvent* event)
{
    const double place = std::clamp((event->position().x() - lanes().left()) / lanes().width(), 0.0, 1.0);
    const double anchor = shownFrom_ + place * shownLength_ - event->angleDelta().x() * shownLength_ / 1200;
    shownLength_ = std::clamp(shownLength_ * std::exp2(-event->angleDelta().y() / 240.0), fullLength_ / 1e4,
                              fullLength_);
    shownFrom_ = std::clamp(anchor - place * shownLength_, 0.0, fullLength_ - shownLength_);
    update();
}

QRectF LaneChart::lanes() const
{
    int widestName = 0;
    for (const Lane lane : chartLanes)
        widestName = std::max(widestName, fontMetrics().horizontalAdvance(laneName(lane)));
    return rect().adjusted(widestName + 2 * chartGap, chartGap / 2, -chartGap,
                           -fontMetrics().height() - chartGap / 2);
}

double LaneChart::positionOf(double milliseconds) const
{
    return lanes().left() + (milliseconds - shownFrom_) / shownLength_ * lanes().width();
}

void LaneChart::drawAxis(QPainter& painter) const
{
    constexpr double pixelsForEachTick = 80;
    const double leastStep = shownLength_ * pixelsForEachTick / std::max(lanes().width(), 1.0);
    double step = std::pow(10, std::floor(std::log10(leastStep)));
    step *= leastStep <= 2 * step ? 2 : leastStep <= 5 * step ? 5 : 10;
    for (auto tick = qint64(std::ceil(shownFrom_ / step)); double(tick) * step < shownFrom_ + shownLength_;
         ++tick) {
        const double x = positionOf(double(tick) * step);
        const QString label = tr("%1 ms").arg(double(tick) * step);
        painter.setPen(palette().color(QPalette::Mid));
        painter.drawLine(QLineF(x, lanes().top(), x, height()));
        painter.setPen(palette().color(QPalette::Text));
        if (x + fontMetrics().horizontalAdvance(label) + chartGap < width())
            painter.drawText(QPointF(x + 3, lanes().bottom() + fontMetrics().ascent() + 1), label);
    }
}

} // namespace lw
