#include "widgets/panels/histogram_panel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>
#include <numeric>

namespace lw {
namespace {

constexpr int histogramMargin = 6;
constexpr int lumaChannel = 3;

} // namespace

HistogramPanel::HistogramPanel(QWidget* parent)
    : QWidget(parent), logarithmic_(new QCheckBox(tr("Logarithmic")))
{
    setObjectName("histogram");
    setAccessibleName(tr("Histogram"));
    const QStringList names = {tr("Red"), tr("Green"), tr("Blue"), tr("Luma")};
    auto* switches = new QHBoxLayout;
    switches->setSpacing(2 * histogramMargin);
    for (int channel = 0; channel < channelCount; ++channel) {
        shown_[channel] = new QCheckBox(names[channel]);
        shown_[channel]->setObjectName(QString("histogramChannel%1").arg(channel));
        shown_[channel]->setChecked(true);
        connect(shown_[channel], &QCheckBox::toggled, this, &HistogramPanel::rescale);
        switches->addWidget(shown_[channel]);
    }
    logarithmic_->setObjectName("histogramLogarithmic");
    connect(logarithmic_, &QCheckBox::toggled, this, &HistogramPanel::rescale);
    switches->addStretch();
    switches->addWidget(logarithmic_);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(histogramMargin, 2, histogramMargin, 2);
    layout->addSpacing(3 * fontMetrics().height());
    layout->addStretch();
    layout->addLayout(switches);
}

void HistogramPanel::showCounts(const std::vector<double>& counts, const QString& note)
{
    counts_ = counts.size() == channelCount * binCount ? counts : std::vector<double>();
    note_ = note;
    rescale();
}

double HistogramPanel::heightOf(int channel, int bin) const
{
    const double count = counts_.empty() ? 0 : counts_[channel * binCount + bin];
    return std::min(logarithmic_->isChecked() ? std::log1p(count) / std::log1p(peak_) : count / peak_, 1.0);
}

/// The first and last bins gather all that is clipped, and would flatten the rest.
void HistogramPanel::rescale()
{
    double inner = 0;
    double ends = 1;
    for (int index = 0; index < int(counts_.size()); ++index) {
        double& peak = index % binCount == 0 || index % binCount == binCount - 1 ? ends : inner;
        if (shown_[index / binCount]->isChecked())
            peak = std::max(peak, counts_[index]);
    }
    peak_ = inner > 0 && !logarithmic_->isChecked() ? inner : std::max(inner, ends);
    update();
}

QRect HistogramPanel::chart() const
{
    return {histogramMargin, 2, width() - 2 * histogramMargin, logarithmic_->y() - histogramMargin};
}

void HistogramPanel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QRect area = chart();
    painter.fillRect(area, QColor(30, 31, 34));
    if (counts_.empty()) {
        painter.setPen(Qt::lightGray);
        painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, note_);
        return;
    }
    for (int quarter = 1; quarter < 4; ++quarter)
        painter.fillRect(area.left() + quarter * area.width() / 4, area.top(), 1, area.height(),
                         QColor(58, 60, 64));
    for (int channel = 0; channel < channelCount; ++channel) {
        if (shown_[channel]->isChecked())
            paintChannel(painter, channel);
    }
}

/// The colours add up to grey where they overlap, and luma is a line on top.
void HistogramPanel::paintChannel(QPainter& painter, int channel) const
{
    constexpr std::array<QRgb, lumaChannel> fills = {0xa01410, 0x0c7c14, 0x0a2096};
    const QRectF area = chart() - QMargins(2, 4, 2, 0);
    QPolygonF outline = {area.bottomLeft()};
    for (int bin = 0; bin < binCount; ++bin) {
        const double y = area.bottom() - heightOf(channel, bin) * area.height();
        outline << QPointF(area.left() + bin * area.width() / binCount, y)
                << QPointF(area.left() + (bin + 1) * area.width() / binCount, y);
    }
    outline << area.bottomRight();
    if (channel == lumaChannel) {
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        painter.setPen(QPen(Qt::white, 0));
        painter.drawPolyline(outline);
        return;
    }
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(fills[channel]));
    painter.drawPolygon(outline);
}

bool HistogramPanel::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const bool isOnBar = !counts_.empty() && chart().contains(help->pos());
    QToolTip::showText(
        help->globalPos(),
        isOnBar ? describe((help->x() - chart().left()) * binCount / chart().width()) : QString(), this);
    return true;
}

QString HistogramPanel::describe(int bin) const
{
    const double total = std::max(std::accumulate(counts_.begin(), counts_.begin() + binCount, 0.0), 1.0);
    QStringList lines = {tr("Level %1 of 255").arg(bin)};
    for (int channel = 0; channel < channelCount; ++channel)
        lines << tr("%1: %2%")
                     .arg(shown_[channel]->text())
                     .arg(100 * counts_[channel * binCount + bin] / total, 0, 'f', 2);
    return lines.join('\n');
}

} // namespace lw
