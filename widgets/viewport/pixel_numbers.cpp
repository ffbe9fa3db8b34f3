#include "widgets/viewport/pixel_numbers.h"

#include "widgets/pixel_text.h"

namespace lw {

void PixelNumbers::follow(const ViewTransform& transform, const View& view, double pixelRatio)
{
    constexpr double leastSide = 48;
    const QRectF inView(view.origin, QSizeF(view.frameSize) / view.zoom);
    const QRectF after = inView.adjusted(view.split / view.zoom, 0, 0, 0);
    const QRect area = after.toAlignedRect() & QRect({}, transform.imageSize());
    if (view.zoom / pixelRatio < leastSide || area.isEmpty()) {
        pixels_ = {};
        return renderer_.setScope(this, std::nullopt);
    }
    renderer_.setScope(this, ScopeSetting{{PixelGrid::of(area), true}},
                       [this, area](const ScopeResult& result) {
                           area_ = area;
                           pixels_ = result.pixels.format.size == area.size() ? result.pixels : GridPixels();
                           emit changed();
                       });
}

QStringList PixelNumbers::linesAt(QPoint pixel) const
{
    if (isEmpty() || !area_.contains(pixel))
        return {};
    const QPoint at = pixel - area_.topLeft();
    const std::array<double, 4> values = pixels_.at(size_t(at.y()) * size_t(area_.width()) + size_t(at.x()));
    const ImageFormat& format = pixels_.format;
    QStringList lines;
    for (int channel = 0; channel < (values[0] == values[1] && values[1] == values[2] ? 1 : 3); ++channel)
        lines << levelText(values[channel], format.depth);
    if (values[3] != 1)
        lines << "α " + (isCounted(format.depth) ? sampleText(values[3], format.depth, true)
                                                 : levelText(values[3], format.depth));
    return lines;
}

void PixelNumbers::paint(QPainter& painter, const QTransform& toScreen) const
{
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(std::clamp(int(toScreen.m11() / 5), 9, 14));
    painter.setFont(font);
    painter.setPen(Qt::white);
    for (int y = area_.top(); !isEmpty() && y <= area_.bottom(); ++y) {
        for (int x = area_.left(); x <= area_.right(); ++x) {
            const QString text = linesAt({x, y}).join('\n');
            const QRect cell = toScreen.mapRect(QRectF(x, y, 1, 1)).toRect();
            const QRect words = painter.fontMetrics().boundingRect(cell, Qt::AlignCenter, text);
            if (!cell.contains(words))
                continue;
            painter.fillRect(words.adjusted(-2, 0, 2, 0), QColor(0, 0, 0, 130));
            painter.drawText(cell, Qt::AlignCenter, text);
        }
    }
    painter.restore();
}

} // namespace lw
