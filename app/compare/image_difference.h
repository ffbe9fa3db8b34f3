#pragma once

#include "gpu/base/host_image.h"

#include <QJsonObject>
#include <QPoint>

// Images are compared by their numbers, whatever their colour profiles say. One without alpha is opaque, and
// grey stands for all three colours. A code value of a float image is 1/65535.
namespace lw {

constexpr double usualTolerance = 1;

/// Whose code values count: the coarser, to which the other image is rounded. Whole numbers that stand for
/// themselves are compared with the other's own numbers.
Depth comparedDepth(Depth first, Depth second);

struct ImageDifference {
    /// In code values, over the samples whose difference is finite. Further bands count, and alpha where
    /// either image has it.
    double largest = 0;
    double mean = 0;
    double meanSquare = 0;
    QPoint largestAt;
    quint64 pixels = 0;
    quint64 differingPixels = 0;
    /// Those of them with a NaN or an infinity that the other image lacks.
    quint64 notFinitePixels = 0;
    QPoint firstNotFiniteAt;
    /// Pixels with a NaN in the same sample of both, which is no difference but worth knowing.
    quint64 sharedNanPixels = 0;
    /// Further bands that only one image has.
    int leftOutBands = 0;
    Depth depth = Depth::UInt8;
    bool depthsDiffer = false;

    bool isWithin(double tolerance) const { return notFinitePixels == 0 && largest <= tolerance; }
    QPoint worstPixel() const { return notFinitePixels > 0 ? firstNotFiniteAt : largestAt; }
    /// In decibels, with white as the peak. Infinite for equal images, and NaN where a difference is not
    /// finite.
    double psnr() const;

    /// As the command line and the window both spell them.
    struct Texts {
        QString largest;
        QString mean;
        QString psnr;
        QString differingPixels;
    };
    Texts texts() const;
    /// A name and a value for each figure.
    QList<QStringList> figures() const;
    QJsonObject toJson(double tolerance) const;
};

/// Throws an Error where the sizes differ.
ImageDifference measureDifference(const HostImage& result, const HostImage& reference);

/// RGBA8: black where they are equal, blue through red to yellow at `largest`, and white where the difference
/// is not finite. Each pixel shows the worst of a square with sides of `reduction`, so that none is lost. Of
/// two colours, the worse has the larger number as 0xRRGGBB. The sizes must be the same.
HostImage drawHeatMap(const HostImage& first, const HostImage& second, double largest, int reduction = 1);

} // namespace lw
