#pragma once

#include "gpu/base/host_image.h"

#include <QList>
#include <QPointF>

#include <array>

// A mask that is kept as shapes, so that it suits any resolution. All numbers are percentages: places of the
// width and the height, a brush's radius of the shorter side, and values of white.
namespace lw {

struct Stroke {
    bool erases = false;
    double radius = 0;
    QList<QPointF> points;

    bool operator==(const Stroke&) const = default;
};

struct MaskShape {
    /// The first three add to what is before them. The ranges keep a part of that, or else of everything.
    enum class Kind { Brush, Gradient, Ellipse, Brightness, Color };

    Kind kind = Kind::Brush;
    /// A gradient's start and end, an ellipse's centre and radii, the lowest and highest luma, or a colour
    /// and its tolerance.
    std::array<double, 4> numbers = {};
    std::vector<Stroke> strokes;
    double feather = 0;
    /// A brush inverts what is before it too.
    bool isInverted = false;

    bool operator==(const MaskShape&) const = default;
};

using Drawing = std::vector<MaskShape>;

/// What a picture's value starts with where it is a drawing. Alone, it covers nothing.
inline const QString drawingPrefix = "draw:";

inline bool isDrawing(const QString& value)
{
    return value.startsWith(drawingPrefix);
}

/// The prefix may be missing. Throws an Error that says what is wrong.
Drawing parseDrawing(const QString& value);
QString formatDrawing(const Drawing& drawing);

/// As kernels/prelude/drawing.cl reads it.
HostImage tableOfDrawing(const Drawing& drawing);

} // namespace lw
