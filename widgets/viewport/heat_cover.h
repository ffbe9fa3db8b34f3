#pragma once

#include <QImage>
#include <QPainter>

#include <vector>

namespace lw {

/// A heat map that is shown in place of the picture. Where a pixel of the screen covers several of its own,
/// it shows the one with the largest 0xRRGGBB, so that a single wrong pixel is not averaged away.
class HeatCover {
public:
    HeatCover() = default;
    /// It takes a while for a large one, and may be done on any thread.
    explicit HeatCover(const QImage& map);

    bool isNull() const { return levels_.empty(); }
    void paint(QPainter& painter, const QRect& area, const QTransform& imageToScreen) const;

private:
    /// Each is half as large as the one before.
    std::vector<QImage> levels_;
};

} // namespace lw
