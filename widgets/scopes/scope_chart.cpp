#include "widgets/scopes/scope_chart.h"

#include "widgets/chart_colors.h"

#include <QPainter>

namespace lw {
namespace {

constexpr QColor faintInk(170, 172, 178);

} // namespace

ScopeChart::ScopeChart() : note_(tr("Counting..."))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ScopeChart::setChannels(const Channels& channels)
{
    channels_ = channels;
    update();
}

void ScopeChart::setNote(const QString& note)
{
    note_ = note;
    update();
}

QRect ScopeChart::plot() const
{
    return rect().adjusted(7, 4, -7, -fontMetrics().height() - 2);
}

QColor ScopeChart::inkOf(int channel)
{
    return std::array<QRgb, 4>{0xff5848, 0x40d858, 0x5890ff, 0xffffff}[size_t(channel)];
}

void ScopeChart::paintAxis(QPainter& painter, const QString& left, const QString& right) const
{
    const QRect line = rect().adjusted(14, 0, -14, -1);
    painter.setPen(faintInk);
    painter.drawText(line, Qt::AlignBottom | Qt::AlignLeft, left);
    painter.drawText(line, Qt::AlignBottom | Qt::AlignRight, right);
}

void ScopeChart::paintScale(QPainter& painter, const QString& top, const QString& bottom) const
{
    for (const auto& [text, side] : {std::pair(top, Qt::AlignTop), std::pair(bottom, Qt::AlignBottom)}) {
        const QRect words = fontMetrics().boundingRect(plot(), side | Qt::AlignLeft, text);
        QColor veil = plotBackground;
        veil.setAlpha(190);
        painter.fillRect(words, veil);
        painter.setPen(faintInk);
        painter.drawText(plot(), side | Qt::AlignLeft, text);
    }
}

void ScopeChart::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), plotBackground);
    if (note_.isEmpty())
        return paintPlot(painter);
    painter.setPen(Qt::lightGray);
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, note_);
}

} // namespace lw
