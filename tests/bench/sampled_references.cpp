#include "tests/bench/sampled_references.h"

#include <QHash>

#include <complex>
#include <numbers>

namespace lw::sampled {
namespace {

using reference::withColors;

/// With colours weighed by alpha, and by `weightAt`.
Pixel weighedMean(const Picture& source, const QRect& area, const std::function<double(int, int)>& weightAt)
{
    Pixel sum = {};
    double total = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const double weight = weightAt(x, y);
            const Pixel c = source(x, y);
            for (int k = 0; k < 4; ++k)
                sum[k] += weight * c[3] * (k < 3 ? c[k] : 1);
            total += weight;
        }
    }
    if (sum[3] / total <= 1e-6)
        return {};
    return {sum[0] / sum[3], sum[1] / sum[3], sum[2] / sum[3], std::min(sum[3] / total, 1.0)};
}

QRect squareAround(int x, int y, int radius)
{
    return {x - radius, y - radius, 2 * radius + 1, 2 * radius + 1};
}

Pixel inLight(const Pixel& c)
{
    return withColors(
        c, [](int, double v) { return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4); });
}

Pixel inCodes(const Pixel& c)
{
    return withColors(
        c, [](int, double v) { return v <= 0.0031308 ? v * 12.92 : 1.055 * std::pow(v, 1 / 2.4) - 0.055; });
}

double curveAt(const QString& method, double t)
{
    const auto sinc = [](double x) {
        return x == 0 ? 1 : std::sin(std::numbers::pi * x) / (std::numbers::pi * x);
    };
    if (method == "lanczos")
        return t < 3 ? sinc(t) * sinc(t / 3) : 0;
    if (method == "bilinear")
        return std::max(1 - t, 0.0);
    return t < 1 ? (1.5 * t - 2.5) * t * t + 1 : t < 2 ? ((2.5 - 0.5 * t) * t - 4) * t + 2 : 0;
}

Pixel resampled(const Picture& source, double atX, double atY, const QString& method, int stretch)
{
    return weighedMean(source, squareAround(qRound(atX), qRound(atY), 3 * stretch), [&](int x, int y) {
        return curveAt(method, std::abs(x - atX) / stretch) * curveAt(method, std::abs(y - atY) / stretch);
    });
}

} // namespace

double lumaOf(const Pixel& c)
{
    return 0.2126 * c[0] + 0.7152 * c[1] + 0.0722 * c[2];
}

Picture remembered(const Picture& picture, QSize size)
{
    return [=, known = std::make_shared<QHash<QPoint, Pixel>>()](int x, int y) {
        const QPoint place(std::clamp(x, 0, size.width() - 1), std::clamp(y, 0, size.height() - 1));
        const auto found = known->constFind(place);
        return found != known->cend() ? *found : *known->insert(place, picture(place.x(), place.y()));
    };
}

Pixel meanWithin(const Picture& source, const QRect& area)
{
    return weighedMean(source, area, [](int, int) { return 1; });
}

Picture ranked(const Picture& source, int radius, double share)
{
    return [=](int x, int y) {
        std::array<std::vector<double>, 4> channels;
        for (int index = 0, side = 2 * radius + 1; index < side * side; ++index) {
            const Pixel pixel = source(x - radius + index % side, y - radius + index / side);
            for (int k = 0; k < 4; ++k)
                channels[k].push_back(pixel[k]);
        }
        Pixel result;
        for (int k = 0; k < 4; ++k) {
            const auto wanted = channels[k].begin() + qsizetype(share * double(channels[k].size() - 1));
            std::nth_element(channels[k].begin(), wanted, channels[k].end());
            result[k] = *wanted;
        }
        return result;
    };
}

Picture sharpened(const Picture& source)
{
    return [=](int x, int y) {
        Pixel sum = {};
        for (int k = 0; k < 4; ++k)
            sum[k] = 5 * source(x, y)[k] - source(x - 1, y)[k] - source(x + 1, y)[k] - source(x, y - 1)[k] -
                     source(x, y + 1)[k];
        return sum;
    };
}

Picture sharpenedColors(const Picture& source)
{
    return [=](int x, int y) {
        const Picture shown = [&](int u, int v) {
            return source(u, v)[3] > 0 ? source(u, v) : reference::visible(source)(x, y);
        };
        const Pixel sharp = sharpened(shown)(x, y);
        return withColors(source(x, y), [&](int k, double) { return sharp[k]; });
    };
}

Picture bilateralWithAlpha(const Picture& source, int radius, double sigmaSpace, double sigmaRange)
{
    return [=](int x, int y) {
        const Pixel own = source(x, y);
        const Picture alpha = [&](int u, int v) { return Pixel{source(u, v)[3], 0, 0, 1}; };
        Pixel result = reference::bilateral(source, radius, sigmaSpace, sigmaRange, true)(x, y);
        result[3] = weighedMean(alpha, squareAround(x, y, radius), [&](int u, int v) {
            const Pixel c = source(u, v);
            const double apart = std::hypot(c[0] - own[0], c[1] - own[1], c[2] - own[2]);
            return std::exp(
                -(std::pow(std::hypot(u - x, v - y) / sigmaSpace, 2) + std::pow(apart / sigmaRange, 2)) / 2);
        })[0];
        return result;
    };
}

Picture unsharpened(const Picture& source, double sigma)
{
    return [=, blurred = reference::gaussian(source, sigma)](int x, int y) {
        const Pixel soft = blurred(x, y);
        return withColors(source(x, y), [&](int k, double v) { return soft[3] > 0 ? 2 * v - soft[k] : v; });
    };
}

Picture discBlurred(const Picture& source, int radius)
{
    return [=](int x, int y) {
        return inCodes(weighedMean(
            [&](int u, int v) { return inLight(source(u, v)); }, squareAround(x, y, radius),
            [&](int u, int v) { return (u - x) * (u - x) + (v - y) * (v - y) <= radius * radius ? 1 : 0; }));
    };
}

Picture bloomed(const Picture& source, double sigma, double threshold, double intensity)
{
    const Picture excess = [=](int x, int y) {
        const Pixel c = source(x, y);
        const double luma = lumaOf(c);
        const double share = luma > threshold ? c[3] * (1 - threshold / luma) : 0;
        return Pixel{c[0] * share, c[1] * share, c[2] * share, 1};
    };
    return [=, glow = reference::gaussian(excess, sigma, true)](int x, int y) {
        const Pixel light = glow(x, y);
        return withColors(source(x, y), [&](int k, double v) { return v + intensity * light[k]; });
    };
}

Picture exposed(const Picture& source, double stops)
{
    return [=](int x, int y) {
        return inCodes(
            withColors(inLight(source(x, y)), [&](int, double v) { return v * std::exp2(stops); }));
    };
}

Picture vignetted(const Picture& source, QSize size, QPointF centre, double strength)
{
    return [=](int x, int y) {
        const double away =
            std::hypot(x - centre.x(), y - centre.y()) / std::hypot(size.width(), size.height());
        return withColors(source(x, y), [&](int, double v) { return v * (1 - strength * away); });
    };
}

Picture guidedGrey(const Picture& source, QSize size, int radius, double epsilon)
{
    const Picture powers = [=](int x, int y) {
        const double value = source(x, y)[0];
        return Pixel{value, value * value, 0, 1};
    };
    const Picture lines = remembered(
        [=](int x, int y) {
            const Pixel means = meanWithin(powers, squareAround(x, y, radius));
            const double variance = means[1] - means[0] * means[0];
            const double slope = variance / (variance + epsilon);
            return Pixel{slope, (1 - slope) * means[0], 0, 1};
        },
        size);
    return [=](int x, int y) {
        const Pixel line = meanWithin(lines, squareAround(x, y, radius));
        return withColors(source(x, y), [&](int, double v) { return line[0] * v + line[1]; });
    };
}

Picture nonLocalMeans(const Picture& source, int search, int patch, double strength)
{
    return [=](int x, int y) {
        const Pixel own = source(x, y);
        const Pixel mean = weighedMean(source, squareAround(x, y, search), [&](int u, int v) {
            const int side = 2 * patch + 1;
            double sum = 0;
            for (int index = 0; index < side * side; ++index) {
                const Pixel a = source(x - patch + index % side, y - patch + index / side);
                const Pixel b = source(u - patch + index % side, v - patch + index / side);
                for (int k = 0; k < 4; ++k)
                    sum += std::pow(k < 3 ? a[k] * a[3] - b[k] * b[3] : a[3] - b[3], 2);
            }
            return std::exp(-sum / (3 * side * side) / (strength * strength));
        });
        return withColors(own, [&](int k, double v) { return own[3] > 0 ? mean[k] : v; });
    };
}

Picture halved(const HostImage& image, const QString& method)
{
    return [=, source = reference::pictureOf(image)](int x, int y) {
        return resampled(source, 2 * x + 0.5, 2 * y + 0.5, method, 2);
    };
}

Picture turned(const HostImage& image, double degrees, const QString& method)
{
    const QRect bounds({}, image.format.size);
    const Picture framed = [=](int x, int y) {
        return bounds.contains(x, y) ? reference::pixelAt(image, x, y) : Pixel{};
    };
    const std::complex<double> middle(bounds.right() / 2.0, bounds.bottom() / 2.0);
    return [=](int x, int y) {
        const auto at = middle + (std::complex<double>(x, y) - middle) *
                                     std::polar(1.0, -degrees * std::numbers::pi / 180);
        return resampled(framed, at.real(), at.imag(), method, 1);
    };
}

} // namespace lw::sampled
