#pragma once

#include "gpu/base/host_image.h"

#include <QPoint>

// Both images have the same size, depth and number of further bands. A code value of a float image is
// 1/65535.
namespace lw {

struct ImageDifference {
    /// In code values, over the samples whose difference is finite. Further bands count, and alpha where
    /// either image has it.
    double largest = 0;
    double mean = 0;
    QPoint largestAt;
    quint64 pixels = 0;
    quint64 differingPixels = 0;
    /// Those of them with a NaN or an infinity that the other image lacks.
    quint64 notFinitePixels = 0;

    bool isWithin(double tolerance) const { return notFinitePixels == 0 && largest <= tolerance; }
};

ImageDifference measureDifference(const HostImage& first, const HostImage& second);

/// RGBA8: black where they are equal, blue through red to yellow at `largest`, and white where the difference
/// is not finite. Each pixel shows the worst of a square with sides of `reduction`, so that none is lost.
HostImage drawHeatMap(const HostImage& first, const HostImage& second, double largest, int reduction = 1);

} // namespace lw
