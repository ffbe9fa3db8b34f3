#include "widgets/viewport/heat_cover.h"

namespace lw {
namespace {

QImage hottestOfEachFour(const QImage& map)
{
    QImage half((map.width() + 1) / 2, (map.height() + 1) / 2, QImage::Format_RGB32);
    half.fill(Qt::black);
    for (int y = 0; y < map.height() && !half.isNull(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(map.constScanLine(y));
        auto* hottest = reinterpret_cast<QRgb*>(half.scanLine(y / 2));
        for (int x = 0; x < map.width(); ++x)
            hottest[x / 2] = std::max(hottest[x / 2], row[x]);
    }
    return half;
}

} // namespace

HeatCover::HeatCover(const QImage& map) : levels_{map.convertToFormat(QImage::Format_RGB32)}
{
    while (levels_.back().width() > 1 || levels_.back().height() > 1)
        levels_.push_back(hottestOfEachFour(levels_.back()));
}

void HeatCover::paint(QPainter& painter, const QRect& area, const QTransform& imageToScreen) const
{
    const double zoom = imageToScreen.m11() * painter.device()->devicePixelRatioF();
    size_t level = 0;
    while (level + 1 < levels_.size() && zoom * (1 << level) < 1)
        ++level;
    const QTransform toScreen = QTransform::fromScale(1 << level, 1 << level) * imageToScreen;
    const QRect cells = (toScreen.inverted().mapRect(QRectF(area)) & levels_[level].rect()).toAlignedRect();
    if (cells.isEmpty())
        return;
    // A copy, since GL would otherwise be sent the whole map.
    painter.drawImage(toScreen.mapRect(QRectF(cells)), levels_[level].copy(cells));
}

} // namespace lw
