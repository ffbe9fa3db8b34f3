#pragma once

#include "gpu/base/host_image.h"

#include <optional>

namespace lw {

/// The numbers of ITU-T H.273, which are also FFmpeg's.
struct VideoColors {
    static constexpr int rgb = 0;
    static constexpr int bt709 = 1;
    static constexpr int unspecified = 2;

    int primaries = unspecified;
    int transfer = unspecified;
    int matrix = unspecified;

    /// The one that players take for a picture of that size.
    int matrixFor(QSize size) const;
    /// Ordinary BT.709 and BT.601 count as sRGB, as screens show them.
    ColorEncoding encoding() const;
};

/// With the shares of red and blue that this matrix has. Nothing where it is not made of such shares.
std::optional<YuvFormat> withMatrix(YuvFormat yuv, int matrix);

} // namespace lw
