#pragma once

#include "gpu/base/samples.h"

#include <QRandomGenerator>

#include <array>
#include <cmath>
#include <functional>

// What filters should give, worked out on the host in doubles, one pixel at a time, from their definitions.
namespace lw::reference {

using Pixel = std::array<double, 4>;
using Picture = std::function<Pixel(int x, int y)>;

inline double whiteOf(Depth depth)
{
    return depth == Depth::UInt8 ? 255 : depth == Depth::UInt16 ? 65535 : 1;
}

/// The least and the greatest colour value of a whole type.
inline std::pair<double, double> rangeOf(Depth depth)
{
    return withSampleType(depth, [&]<typename Sample>(Sample) {
        return std::pair(std::numeric_limits<Sample>::lowest() / whiteOf(depth),
                         std::numeric_limits<Sample>::max() / whiteOf(depth));
    });
}

/// 0 to 1, or a counted type's own numbers, with the edge repeated. One channel gives an opaque grey. A
/// further band is read through `image.part()`.
inline Pixel pixelAt(const HostImage& image, int x, int y)
{
    const ImageFormat& format = image.format;
    const size_t index = size_t(std::clamp(y, 0, format.size.height() - 1)) * format.size.width() +
                         std::clamp(x, 0, format.size.width() - 1);
    const double white = whiteOf(format.depth);
    return withSampleType(format.depth, [&]<typename Sample>(Sample) {
        const Sample* own = image.samples<Sample>().data() + index * format.channels;
        return format.channels == 1 ? Pixel{*own / white, *own / white, *own / white, 1}
                                    : Pixel{own[0] / white, own[1] / white, own[2] / white,
                                            double(own[3]) / fullScale<Sample>};
    });
}

inline Picture pictureOf(const HostImage& image)
{
    return [image](int x, int y) { return pixelAt(image, x, y); };
}

/// One channel is the picture's red. The picture is asked again for each further band.
inline HostImage imageOf(const ImageFormat& format, const Picture& picture)
{
    HostImage image = HostImage::allocate(format);
    withSampleType(format.depth, [&]<typename Sample>(Sample) {
        Sample* next = image.samples<Sample>().data();
        const auto store = [&](double value, bool isAlpha) {
            const auto [low, high] = isAlpha ? std::pair(0.0, 1.0) : rangeOf(format.depth);
            const double unit = isAlpha ? fullScale<Sample> : whiteOf(format.depth);
            if constexpr (std::is_floating_point_v<Sample>)
                *next++ = float(value);
            else
                *next++ = Sample(std::llround(std::clamp(value, low, high) * unit));
        };
        for (int band = 0; band <= format.furtherBands; ++band) {
            for (int y = 0; y < format.size.height(); ++y) {
                for (int x = 0; x < format.size.width(); ++x) {
                    const Pixel pixel = picture(x, y);
                    for (int k = 0; k < (band == 0 ? format.channels : 1); ++k)
                        store(pixel[k], k == 3);
                }
            }
        }
    });
    return image;
}

/// Of one channel, and any further bands.
inline ImageFormat grayFormat(QSize size, Depth depth = Depth::UInt8, int furtherBands = 0)
{
    return {.size = size, .depth = depth, .isGray = true, .channels = 1, .furtherBands = furtherBands};
}

/// Seeded noise of any format, in which some pixels are pure white and some just short of it. Counted samples
/// cover the whole of their type.
inline HostImage noise(const ImageFormat& format, quint32 seed = 1)
{
    QRandomGenerator random(seed);
    return imageOf(format, [&](int, int) {
        Pixel pixel = {random.generateDouble(), random.generateDouble(), random.generateDouble(),
                       format.hasAlpha ? random.generateDouble() : 1};
        if (const int kind = random.bounded(24); kind < 4) {
            for (int k = 0; k < 3; ++k)
                pixel[k] = k == kind ? 1 - 1 / std::max(whiteOf(format.depth), 255.0) : 1;
        }
        for (int k = 0; k < 3 && isCounted(format.depth); ++k)
            pixel[k] = std::lerp(rangeOf(format.depth).first, rangeOf(format.depth).second, pixel[k]);
        return pixel;
    });
}

/// Changes red, green and blue, given each one's number and value, and keeps alpha.
inline Pixel withColors(Pixel pixel, const std::function<double(int, double)>& change)
{
    for (int k = 0; k < 3; ++k)
        pixel[k] = change(k, pixel[k]);
    return pixel;
}

/// With a grey in place of the colour of each fully transparent pixel.
inline Picture withHiddenAs(const Picture& source, const std::function<double(int, int)>& grey)
{
    return [=](int x, int y) {
        const Pixel pixel = source(x, y);
        return pixel[3] <= 0 ? Pixel{grey(x, y), grey(x, y), grey(x, y), 0} : pixel;
    };
}

inline Picture visible(const Picture& source)
{
    return withHiddenAs(source, [](int, int) { return 0; });
}

/// What a median sorts: hidden colours are the lowest and the highest by turns.
inline Picture withHiddenAtBothEnds(const Picture& source)
{
    return withHiddenAs(source, [](int x, int y) { return (x + y) % 2 == 0 ? -INFINITY : INFINITY; });
}

inline Picture invert(const Picture& source)
{
    return
        [=](int x, int y) { return withColors(source(x, y), [](int, double value) { return 1 - value; }); };
}

inline Picture flashlight(const Picture& source, double atX, double atY, double radius, double ambient,
                          Pixel color)
{
    return [=](int x, int y) {
        const double beam = std::clamp(1 - std::hypot(x - atX, y - atY) / radius, 0.0, 1.0);
        return withColors(source(x, y), [&](int k, double value) {
            return value * (ambient + (1 - ambient) * color[k] * beam);
        });
    };
}

inline Picture classicFlashlight(double atX, double atY)
{
    return [=](int x, int y) {
        const double level = std::clamp(255 - std::hypot(x - atX, y - atY), 0.0, 255.0) / 255;
        return Pixel{level, level, 0, 1};
    };
}

/// The whole square at once, with colours weighed by alpha unless `isPlain`.
inline Picture gaussian(const Picture& source, double sigma, bool isPlain = false)
{
    const int radius = int(std::lround(3 * sigma));
    std::vector<double> bell;
    for (int offset = -radius; offset <= radius; ++offset)
        bell.push_back(radius == 0 ? 1 : std::exp(-offset * offset / (2 * sigma * sigma)));
    return [=](int x, int y) {
        Pixel sum = {};
        double total = 0;
        for (int v = -radius; v <= radius; ++v) {
            for (int u = -radius; u <= radius; ++u) {
                const double weight = bell[u + radius] * bell[v + radius];
                const Pixel pixel = source(x + u, y + v);
                for (int k = 0; k < 4; ++k)
                    sum[k] += weight * pixel[k] * (k < 3 && !isPlain ? pixel[3] : 1);
                total += weight;
            }
        }
        const double divisor = isPlain ? total : sum[3];
        sum[3] /= total;
        return withColors(sum, [&](int, double value) { return divisor > 0 ? value / divisor : 0; });
    };
}

/// Colours are weighed by alpha unless `isPlain`.
inline Picture box(const Picture& source, int radius, bool isPlain = false)
{
    return [=](int x, int y) {
        Pixel sum = {};
        for (int v = -radius; v <= radius; ++v) {
            for (int u = -radius; u <= radius; ++u) {
                const Pixel pixel = source(x + u, y + v);
                for (int k = 0; k < 4; ++k)
                    sum[k] += pixel[k] * (k < 3 && !isPlain ? pixel[3] : 1);
            }
        }
        const double area = std::pow(2 * radius + 1, 2);
        const double divisor = isPlain ? area : sum[3];
        sum[3] /= area;
        return withColors(sum, [&](int, double value) { return divisor > 0 ? value / divisor : 0; });
    };
}

/// Hidden pixels take no part unless `isPlain`.
inline Picture bilateral(const Picture& source, int radius, double sigmaSpace, double sigmaRange,
                         bool isPlain = false)
{
    return [=](int x, int y) {
        const Pixel own = source(x, y);
        if (own[3] <= 0 && !isPlain)
            return own;
        Pixel sum = {};
        for (int v = -radius; v <= radius; ++v) {
            for (int u = -radius; u <= radius; ++u) {
                const Pixel pixel = source(x + u, y + v);
                if (pixel[3] <= 0 && !isPlain)
                    continue;
                const double apart = std::hypot(pixel[0] - own[0], pixel[1] - own[1], pixel[2] - own[2]);
                const double weight = std::exp(
                    -(std::pow(std::hypot(u, v) / sigmaSpace, 2) + std::pow(apart / sigmaRange, 2)) / 2);
                for (int k = 0; k < 4; ++k)
                    sum[k] += weight * (k < 3 ? pixel[k] : 1);
            }
        }
        return withColors(own, [&](int k, double) { return sum[k] / sum[3]; });
    };
}

inline Picture sobel(const Picture& picture, double gain)
{
    return [gain, source = visible(picture)](int x, int y) {
        return withColors(source(x, y), [&](int k, double) {
            double across = 0;
            double down = 0;
            for (int offset = -1; offset <= 1; ++offset) {
                const int weight = offset == 0 ? 2 : 1;
                across += weight * (source(x + 1, y + offset)[k] - source(x - 1, y + offset)[k]);
                down += weight * (source(x + offset, y + 1)[k] - source(x + offset, y - 1)[k]);
            }
            return gain * std::hypot(across, down);
        });
    };
}

/// In code values, or in 65535ths for floats. A counted type's alpha is judged in 255ths. NaN counts as
/// infinite.
inline double errorAt(const HostImage& image, const Picture& expected, int x, int y)
{
    const bool isFloat = image.format.depth == Depth::Float32;
    const Pixel actual = pixelAt(image, x, y);
    const Pixel wanted = expected(x, y);
    double worst = 0;
    for (int k = 0; k < 4; ++k) {
        const auto [low, high] = k < 3 ? rangeOf(image.format.depth) : std::pair(0.0, 1.0);
        const double error = std::abs(actual[k] - (isFloat ? wanted[k] : std::clamp(wanted[k], low, high))) *
                             (k == 3 && isCounted(image.format.depth) ? 255 : 1);
        worst = std::isnan(error) ? INFINITY : std::max(worst, error);
    }
    return worst * (isFloat ? 65535 : whiteOf(image.format.depth));
}

inline double largestError(const HostImage& image, const Picture& expected)
{
    double worst = 0;
    for (int y = 0; y < image.format.size.height(); ++y) {
        for (int x = 0; x < image.format.size.width(); ++x)
            worst = std::max(worst, errorAt(image, expected, x, y));
    }
    return worst;
}

} // namespace lw::reference
