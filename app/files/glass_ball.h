#pragma once

#include <QPainter>

#include <array>

namespace lw {

/// A marble or a bead of the sample picture, lit through a window at the top left.
struct GlassBall {
    enum class Pattern { Swirl, Feather, Flowers, Eyes };

    QPointF centre;
    double radius = 0;
    Pattern pattern = Pattern::Swirl;
    /// The first is the body's colour, which also tints the shadow.
    std::array<QRgb, 4> colors = {};
    /// Radians by which the pattern is turned in the picture's plane.
    float turn = 0;

    void paintShadow(QPainter& painter) const;
    /// Its offset is its place in the picture.
    QImage image() const;
};

} // namespace lw
