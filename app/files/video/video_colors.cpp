#include "app/files/video/video_colors.h"

#include "gpu/color/profiles.h"

#include <QList>

namespace lw {

int VideoColors::matrixFor(QSize size) const
{
    constexpr int bt601 = 6;
    if (matrix != unspecified && matrix != rgb)
        return matrix;
    return size.width() < 1280 && size.height() <= 576 ? bt601 : bt709;
}

ColorEncoding VideoColors::encoding() const
{
    const bool hasUsualPrimaries = QList{0, 1, 2, 3, 4, 5, 6, 7}.contains(primaries);
    const bool hasUsualCurve = QList{0, 1, 2, 3, 4, 5, 6, 7, 13, 14, 15}.contains(transfer);
    return hasUsualPrimaries && hasUsualCurve ? ColorEncoding() : encodingOf(Cicp{primaries, transfer});
}

std::optional<YuvFormat> withMatrix(YuvFormat yuv, int matrix)
{
    struct Shares {
        int matrix;
        double red;
        double blue;
    };
    for (const Shares& each : {Shares{1, 0.2126, 0.0722}, Shares{4, 0.30, 0.11}, Shares{5, 0.299, 0.114},
                               Shares{6, 0.299, 0.114}, Shares{7, 0.212, 0.087}, Shares{9, 0.2627, 0.0593}}) {
        if (each.matrix == matrix) {
            yuv.red = each.red;
            yuv.blue = each.blue;
            return yuv;
        }
    }
    return {};
}

} // namespace lw
