#include "widgets/viewport/range_legend.h"

#include "gpu/base/error.h"
#include "widgets/pixel_text.h"

#include <cmath>

namespace lw {

QString channelName(ViewRange::Channel channel)
{
    return QStringList{Tr::tr("All channels"), Tr::tr("Red"),   Tr::tr("Green"),
                       Tr::tr("Blue"),         Tr::tr("Alpha"), Tr::tr("Luma")}[int(channel)];
}

void RangeLegend::paint(QPainter& painter, const QRect& area) const
{
    constexpr int padding = 6;
    constexpr int barHeight = 8;
    const QFontMetrics metrics = painter.fontMetrics();
    const bool showsLabels = range.map == ViewRange::Map::Labels;
    const QString title = range.channel != ViewRange::Channel::All ? channelName(range.channel)
                          : showsLabels                            ? Tr::tr("Labels")
                                                                   : Tr::tr("View");
    const auto textOf = [&](double value) {
        const bool isShare = range.channel == ViewRange::Channel::Alpha && isCounted(depth);
        return showsLabels ? QString() : levelText(value, isShare ? Depth::Float32 : depth);
    };
    const QString black = textOf(range.levels.black);
    const QString white = textOf(range.levels.white);
    const int ends = std::max(metrics.horizontalAdvance(black), metrics.horizontalAdvance(white));
    const QSize size(
        std::max(2 * ends + metrics.horizontalAdvance(title) + 4 * padding, showsLabels ? 0 : 150),
        metrics.height() + (showsLabels ? 0 : barHeight + 2));
    const QRect box(area.bottomRight() - QPoint(size.width(), size.height()) - QPoint(16, 16), size);
    painter.fillRect(box.adjusted(-padding, -padding, padding, padding - 2), QColor(0, 0, 0, 160));
    painter.setPen(Qt::lightGray);
    painter.drawText(box, Qt::AlignBottom | Qt::AlignHCenter, title);
    if (showsLabels)
        return;
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignBottom | Qt::AlignLeft, black);
    painter.drawText(box, Qt::AlignBottom | Qt::AlignRight, white);
    const ColorStops stops = stopsOf(range.map);
    QLinearGradient colors(box.topLeft(), box.topRight());
    for (size_t stop = 0; stop < stops.size(); ++stop)
        colors.setColorAt(std::pow(double(stop) / double(stops.size() - 1), range.gamma),
                          QColor(stops[stop]));
    painter.fillRect(QRect(box.topLeft(), QSize(box.width(), barHeight)), colors);
}

} // namespace lw
