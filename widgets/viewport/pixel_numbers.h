#pragma once

#include "gpu/display/renderer.h"
#include "widgets/viewport/view_transform.h"

#include <QPainter>

namespace lw {

/// Writes each pixel's values on it, once pixels are large enough to hold them.
class PixelNumbers : public QObject {
    Q_OBJECT

public:
    explicit PixelNumbers(Renderer& renderer) : renderer_(renderer) {}

    void follow(const ViewTransform& transform, const View& view, double pixelRatio);
    bool isEmpty() const { return pixels_.bytes.isEmpty(); }
    /// One for each channel that the picture has. Empty for a pixel that is not written on.
    QStringList linesAt(QPoint pixel) const;
    /// From the corners of pixels to the painter's coordinates.
    void paint(QPainter& painter, const QTransform& toScreen) const;

signals:
    void changed();

private:
    Renderer& renderer_;
    QRect area_;
    GridPixels pixels_;
};

} // namespace lw
