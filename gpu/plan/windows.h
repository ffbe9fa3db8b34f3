#pragma once

#include "gpu/base/pixel_mapping.h"

#include <QRect>

#include <optional>
#include <vector>

// The arithmetic of parts of an image. A window is a rectangle of an image that may run past its right and
// bottom edges, and then goes on at the opposite side.
namespace lw {

/// Kernels index pixels with an int, which is measurably faster than a long.
constexpr quint64 mostPixelsInOnePiece = 2'000'000'000;

/// Which pixels of its input a kernel reads for those that it makes.
struct Footprint {
    /// In columns and in rows.
    QSize margin{0, 0};
    bool wraps = false;
    /// It reads the image's whole width, whatever it makes.
    bool takesWholeRows = false;
    /// Of a result of another size.
    std::optional<PixelMapping> from;
};

/// In whole pixels, and no wider than the image.
int marginFor(double reach, QSize imageSize);

/// The window of its input that a kernel must be given to make `area`.
QRect windowFor(const QRect& area, const Footprint& footprint, QSize imageSize);

struct WindowPiece {
    /// Within the image.
    QRect area;
    /// From the window's top left corner.
    QPoint offset;
};

/// Up to four.
std::vector<WindowPiece> piecesOf(const QRect& window, QSize imageSize);

QSize reducedSize(QSize size, double scale);

/// `group`, with its longer side halved until it has at most that many work-items.
QSize groupWithin(QSize group, int mostItems);

inline int divideRoundingUp(qint64 count, int divisor)
{
    return int((count + divisor - 1) / divisor);
}

} // namespace lw
