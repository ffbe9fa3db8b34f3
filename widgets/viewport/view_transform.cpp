#include "widgets/viewport/view_transform.h"

#include <cmath>

namespace lw {

void ViewTransform::setImageSize(QSize size)
{
    imageSize_ = size;
    fit(1);
}

void ViewTransform::resizeImage(QSize size)
{
    if (size == imageSize_)
        return;
    const QPointF toCentre = screenCentre() - corner_;
    corner_ = screenCentre() - QPointF(toCentre.x() * size.width() / imageSize_.width(),
                                       toCentre.y() * size.height() / imageSize_.height());
    imageSize_ = size;
    settle();
}

void ViewTransform::setScreenSize(QSize size)
{
    const QPointF oldCentre = screenCentre();
    screenSize_ = size.expandedTo({1, 1});
    corner_ += screenCentre() - oldCentre;
    settle();
}

void ViewTransform::fit(double atMostZoom)
{
    fitsUpTo_ = atMostZoom;
    settle();
}

void ViewTransform::zoomTo(double zoom, QPointF anchor)
{
    const QPointF fixed = (anchor - corner_) / zoom_;
    zoom_ = std::clamp(zoom, std::min(fittingZoom(), 1.0) / 4, highestZoom);
    corner_ = anchor - fixed * zoom_;
    fitsUpTo_.reset();
    settle();
}

void ViewTransform::centreOn(QPointF imagePoint, double zoom)
{
    zoomTo(zoom, screenCentre());
    pan(screenCentre() - imagePoint * zoom_ - corner_);
}

void ViewTransform::pan(QPointF screenOffset)
{
    corner_ += screenOffset;
    fitsUpTo_.reset();
    settle();
}

View ViewTransform::view(double split) const
{
    const QSize covered(std::max(qRound(imageSize_.width() * zoom_), 1),
                        std::max(qRound(imageSize_.height() * zoom_), 1));
    const QRect visible = QRect(corner_.toPoint(), covered) & QRect({}, screenSize_);
    return {visible.size().expandedTo({1, 1}), toImage(visible.topLeft()), zoom_,
            std::clamp(qRound(split) - visible.left(), 0, visible.width())};
}

QRectF ViewTransform::placeOf(const View& view) const
{
    return {toScreen(view.origin), QSizeF(view.frameSize) * zoom_ / view.zoom};
}

double ViewTransform::fittingZoom() const
{
    return std::min(double(screenSize_.width()) / imageSize_.width(),
                    double(screenSize_.height()) / imageSize_.height());
}

void ViewTransform::settle()
{
    if (fitsUpTo_) {
        zoom_ = std::min(fittingZoom(), *fitsUpTo_);
        corner_ = screenCentre() - QRectF({}, imageSize_).center() * zoom_;
    }
    // Some of the image always stays in view.
    const auto kept = [](double corner, double covered, double screen) {
        const double margin = std::min({32.0, covered, screen});
        return std::clamp(corner, margin - covered, screen - margin);
    };
    corner_ = {kept(corner_.x(), imageSize_.width() * zoom_, screenSize_.width()),
               kept(corner_.y(), imageSize_.height() * zoom_, screenSize_.height())};
}

} // namespace lw
