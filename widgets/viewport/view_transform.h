#pragma once

#include "gpu/run/view.h"

#include <QRectF>

namespace lw {

/// Where an image lies in a viewport. Screen positions are device pixels, and (0, 0) is the top left
/// corner of the first pixel of either.
class ViewTransform {
public:
    static constexpr double highestZoom = 128;

    /// Shows all of it, but no larger than life.
    void setImageSize(QSize size);
    /// Stays fitted, or else keeps the zoom and the part in view.
    void resizeImage(QSize size);
    QSize imageSize() const { return imageSize_; }
    void setScreenSize(QSize size);

    /// Stays fitted while the viewport is resized.
    void fit(double atMostZoom = highestZoom);
    /// The image point under `anchor` stays there.
    void zoomTo(double zoom, QPointF anchor);
    void centreOn(QPointF imagePoint, double zoom);
    void pan(QPointF screenOffset);

    bool isFitted() const { return fitsUpTo_.has_value(); }
    double zoom() const { return zoom_; }
    QPointF screenCentre() const { return QRectF({}, screenSize_).center(); }
    QPointF toImage(QPointF screen) const { return (screen - snappedCorner()) / zoom_; }
    QPointF toScreen(QPointF image) const { return image * zoom_ + snappedCorner(); }

    /// The visible part of the image, with the original left of the screen column `split`.
    View view(double split) const;
    /// Where a frame belongs now, which may have been made for an earlier zoom and pan.
    QRectF placeOf(const View& view) const;

private:
    /// Whole pixels, so that 100% is exact and panning does not change what a reduced image looks like.
    QPointF snappedCorner() const { return corner_.toPoint(); }
    double fittingZoom() const;
    void settle();

    QSize imageSize_{1, 1};
    QSize screenSize_{1, 1};
    double zoom_ = 1;
    QPointF corner_;
    std::optional<double> fitsUpTo_ = 1;
};

} // namespace lw
