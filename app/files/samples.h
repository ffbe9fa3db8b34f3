#pragma once

#include "gpu/base/host_image.h"

#include <limits>
#include <type_traits>

namespace lw {

/// The sample that means white, or opaque.
template <typename Sample>
constexpr Sample fullScale = std::is_floating_point_v<Sample> ? Sample(1)
                                                              : std::numeric_limits<Sample>::max();

/// Calls `function` with a zero of the type that holds one sample.
template <typename Function>
auto withSampleType(Depth depth, const Function& function)
{
    if (depth == Depth::UInt8)
        return function(quint8());
    if (depth == Depth::UInt16)
        return function(quint16());
    return function(float());
}

/// Whether an EXIF orientation makes columns of a file's rows.
constexpr bool swapsSides(int orientation)
{
    return orientation >= 5;
}

/// Stores a file's row `y`, which lacks the channels that the image's format leaves out, where an EXIF
/// orientation puts it.
template <typename Sample>
void storeRow(const Sample* source, const HostImage& image, int y, int orientation = 1)
{
    const qint64 width = image.format.size.width();
    const qint64 height = image.format.size.height();
    const bool fromRight = orientation == 2 || orientation == 3 || orientation == 6 || orientation == 7;
    const bool fromBottom = orientation == 3 || orientation == 4 || orientation == 7 || orientation == 8;
    const qint64 corner = (fromRight ? width - 1 : 0) + (fromBottom ? (height - 1) * width : 0);
    qint64 pixelStep = fromRight ? -1 : 1;
    qint64 rowStep = fromBottom ? -width : width;
    if (swapsSides(orientation))
        std::swap(pixelStep, rowStep);

    const qint64 count = swapsSides(orientation) ? height : width;
    const bool hasAlpha = image.format.hasAlpha;
    const int colorStep = image.format.isGray ? 0 : 1;
    const int channels = 1 + 2 * colorStep + (hasAlpha ? 1 : 0);
    Sample* first = image.samples<Sample>().data() + 4 * (corner + y * rowStep);
    for (qint64 x = 0; x < count; ++x, source += channels) {
        Sample* target = first + 4 * x * pixelStep;
        target[0] = source[0];
        target[1] = source[colorStep];
        target[2] = source[2 * colorStep];
        target[3] = hasAlpha ? source[channels - 1] : fullScale<Sample>;
    }
    image.pixels->noteUse(4 * sizeof(Sample) * size_t(count));
}

} // namespace lw
