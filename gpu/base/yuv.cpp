#include "gpu/base/host_image.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace lw {
namespace {

using Row = std::array<double, 3>;

/// The codes of black and of no colour, and how many span black to white and all of a chroma.
struct Codes {
    explicit Codes(const YuvFormat& yuv)
    {
        const double step = 1 << (yuv.bits - 8);
        const double all = (1 << yuv.bits) - 1;
        zeros = {yuv.isFullRange ? 0 : 16 * step, 128 * step, 128 * step};
        spans = yuv.isFullRange ? Row{all, all, all} : Row{219 * step, 224 * step, 224 * step};
    }

    Row zeros;
    Row spans;
};

qint64 fixed(double value)
{
    return std::llround(std::ldexp(value, YuvMatrix::shift));
}

/// The two samples of chroma around a pixel, and the quarters that the second has.
struct ChromaTaps {
    ChromaTaps(int pixel, int step, bool isOnFirst, int samples)
    {
        const int quarters = step == 1 ? 4 * pixel : std::max(2 * pixel - (isOnFirst ? 0 : 1), 0);
        first = quarters / 4;
        second = std::min(first + 1, samples - 1);
        share = quarters % 4;
    }

    int first;
    int second;
    int share;
};

template <typename Sample>
void fillPixels(const HostImage& image, Sample* pixel)
{
    constexpr int white = std::numeric_limits<Sample>::max();
    const YuvFormat& yuv = image.yuv;
    const QSize size = image.format.size;
    const QSize chroma = yuv.chromaSize(size);
    const YuvMatrix matrix = matrixToRgb(yuv, white);
    const Sample* luma = image.planes().samples<Sample>().data();
    const Sample* blues = luma + pixelCount(size);
    for (int y = 0; y < size.height(); ++y) {
        const ChromaTaps down(y, yuv.chromaStep.height(), yuv.isChromaTop, chroma.height());
        for (int x = 0; x < size.width(); ++x) {
            const ChromaTaps across(x, yuv.chromaStep.width(), yuv.isChromaLeft, chroma.width());
            const auto chromaIn = [&](const Sample* plane) {
                const auto along = [&](int row) {
                    const Sample* line = plane + size_t(row) * chroma.width();
                    return (4 - across.share) * line[across.first] + across.share * line[across.second];
                };
                return (4 - down.share) * along(down.first) + down.share * along(down.second);
            };
            const std::array<int, 3> given = {YuvMatrix::gain * *luma++, chromaIn(blues),
                                              chromaIn(blues + pixelCount(chroma))};
            for (const auto& row : matrix.rows) {
                const qint64 sum = row[0] * given[0] + row[1] * given[1] + row[2] * given[2] + row[3];
                *pixel++ = Sample(std::clamp<qint64>(sum >> YuvMatrix::shift, 0, white));
            }
            *pixel++ = white;
        }
    }
}

} // namespace

YuvMatrix matrixToRgb(const YuvFormat& yuv, int white)
{
    const Codes codes(yuv);
    const double green = 1 - yuv.red - yuv.blue;
    const double ofRed = 2 * (1 - yuv.red);
    const double ofBlue = 2 * (1 - yuv.blue);
    const std::array<Row, 3> factors = {
        {{1, 0, ofRed}, {1, -ofBlue * yuv.blue / green, -ofRed * yuv.red / green}, {1, ofBlue, 0}}};
    YuvMatrix matrix;
    for (size_t colour = 0; colour < 3; ++colour) {
        auto& row = matrix.rows[colour];
        row[3] = fixed(0.5);
        for (size_t plane = 0; plane < 3; ++plane) {
            row[plane] = fixed(factors[colour][plane] * white / codes.spans[plane] / YuvMatrix::gain);
            row[3] -= row[plane] * YuvMatrix::gain * qint64(codes.zeros[plane]);
        }
    }
    return matrix;
}

YuvMatrix matrixFromRgb(const YuvFormat& yuv, int white)
{
    const Codes codes(yuv);
    const Row luma = {yuv.red, 1 - yuv.red - yuv.blue, yuv.blue};
    YuvMatrix matrix;
    for (size_t plane = 0; plane < 3; ++plane) {
        // The colour whose distance from luma this plane holds.
        const size_t own = plane == 1 ? 2 : 0;
        for (size_t colour = 0; colour < 3; ++colour) {
            const double factor =
                plane == 0 ? luma[colour] : ((colour == own ? 1 : 0) - luma[colour]) / (2 * (1 - luma[own]));
            matrix.rows[plane][colour] = fixed(factor * codes.spans[plane] / white / YuvMatrix::gain);
        }
        matrix.rows[plane][3] = fixed(codes.zeros[plane] + 0.5);
    }
    return matrix;
}

HostImage withPixels(const HostImage& image)
{
    if (!image.yuv.isUsed())
        return image;
    const HostImage made = HostImage::allocate(image.format);
    if (image.format.depth == Depth::UInt8)
        fillPixels(image, made.samples<quint8>().data());
    else
        fillPixels(image, made.samples<quint16>().data());
    return made;
}

} // namespace lw
