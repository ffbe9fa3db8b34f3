// The references that may depend on any pixel of the image.

#include "tests/bench/sampled_references.h"

#include "tests/support/regions.h"

#include <QSet>

#include <numbers>
#include <numeric>

namespace lw::sampled {
namespace {

/// In 65535ths, of a pixel's bytes.
int wholeLuma(const quint8* pixel, int channels)
{
    return channels == 1 ? 257 * pixel[0]
                         : int((257LL * (2126 * pixel[0] + 7152 * pixel[1] + 722 * pixel[2]) + 5000) / 10000);
}

Pixel greyPixel(double value)
{
    return {value, value, value, 1};
}

/// A blur along one axis, in whole numbers.
Picture softened(const Picture& source, QSize size, double sigma, QPoint along)
{
    return remembered(
        [=](int x, int y) {
            double sum = 0;
            double total = 0;
            for (int radius = qRound(3 * sigma), k = -radius; k <= radius; ++k) {
                const double weight = std::round(1024 * std::exp(-k * k / (2 * sigma * sigma)));
                sum += weight * source(x + k * along.x(), y + k * along.y())[0];
                total += weight;
            }
            return greyPixel(std::round(sum / total));
        },
        size);
}

QPointF sobelAt(const Picture& source, QPoint p)
{
    QPointF sum;
    for (int v = -1; v <= 1; ++v) {
        for (int u = -1; u <= 1; ++u)
            sum += source(p.x() + u, p.y() + v)[0] * QPointF(u * (2 - v * v), v * (2 - u * u));
    }
    return sum;
}

} // namespace

Picture equalized(const HostImage& image)
{
    constexpr int lastBin = 4080;
    const int channels = image.format.channels;
    const quint8* first = image.samples<quint8>().data();
    std::vector<double> curve(lastBin + 1);
    double* counts = curve.data();
    for (const quint8 *pixel = first, *end = first + image.format.byteCount(); pixel != end;
         pixel += channels)
        counts[(wholeLuma(pixel, channels) * lastBin + 32767) / 65535] +=
            channels == 1 || pixel[3] > 0 ? 1 : 0;
    std::partial_sum(curve.begin(), curve.end(), curve.begin());
    const double darkest = *std::ranges::upper_bound(curve, 0.0);
    return [=](int x, int y) {
        const double luma =
            wholeLuma(first + (qsizetype(y) * image.format.size.width() + x) * channels, channels) / 65535.0;
        const int bin = std::min(int(luma * lastBin), lastBin - 1);
        const double below = std::lerp(std::max(curve[bin] - darkest, 0.0),
                                       std::max(curve[bin + 1] - darkest, 0.0), luma * lastBin - bin);
        return reference::withColors(reference::pixelAt(image, x, y), [&](int, double v) {
            return v + below / (curve.back() - darkest) - luma;
        });
    };
}

Picture locallyEqualized(const HostImage& image, int tiles, double clipLimit)
{
    const int width = image.format.size.width();
    const int height = image.format.size.height();
    const quint8* codes = image.samples<quint8>().data();
    std::vector<std::array<double, 256>> cells(size_t(tiles) * tiles);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x)
            ++cells[y * tiles / height * tiles + x * tiles / width][codes[qsizetype(y) * width + x]];
    }
    for (auto& bins : cells) {
        const double total = std::reduce(bins.begin(), bins.end());
        for (double& bin : bins)
            bin = std::min(bin / total, clipLimit / 256);
        const double excess = 1 - std::reduce(bins.begin(), bins.end());
        for (double& bin : bins)
            bin += excess / 256;
        std::partial_sum(bins.begin(), bins.end(), bins.begin());
    }
    return [=](int x, int y) {
        const double u = std::clamp((x + 0.5) * tiles / width - 0.5, 0.0, tiles - 1.0);
        const double v = std::clamp((y + 0.5) * tiles / height - 0.5, 0.0, tiles - 1.0);
        const auto alongRow = [&](int row) {
            const quint8 code = image.samples<quint8>()[size_t(y) * width + x];
            return std::lerp(cells[row * tiles + int(u)][code], cells[row * tiles + qCeil(u)][code],
                             u - int(u));
        };
        return greyPixel(std::lerp(alongRow(int(v)), alongRow(qCeil(v)), v - int(v)));
    };
}

Picture cannyEdges(const HostImage& image, double sigma, double low, double high)
{
    const QSize size = image.format.size;
    const Picture whole = [=](int x, int y) {
        return greyPixel(std::round(65535 * reference::pixelAt(image, x, y)[0]));
    };
    const Picture soft = softened(softened(whole, size, sigma, {1, 0}), size, sigma, {0, 1});
    const auto slope = [=](QPoint p) {
        const QPointF gradient = sobelAt(soft, p);
        return std::sqrt(QPointF::dotProduct(gradient, gradient)) / 65535;
    };
    const auto isRidge = [=](QPoint p) {
        const std::array<QPoint, 4> directions = {{{1, 0}, {1, 1}, {0, 1}, {-1, 1}}};
        const QPointF gradient = sobelAt(soft, p);
        const QPoint across =
            directions[std::lround(std::atan2(gradient.y(), gradient.x()) * 4 / std::numbers::pi + 4) % 4];
        const double own = slope(p);
        return QRect({}, size).contains(p) && own > low && own > slope(p - across) &&
               own >= slope(p + across);
    };
    // From the pixel along its ridge, until that is steep enough.
    return [=](int x, int y) {
        QSet<QPoint> seen;
        for (QList<QPoint> open = {{x, y}}; !open.isEmpty();) {
            const QPoint p = open.takeFirst();
            if (seen.contains(p))
                continue;
            seen << p;
            if (!isRidge(p))
                continue;
            if (slope(p) > high)
                return greyPixel(1);
            for (int k = 0; k < 9; ++k)
                open << p + QPoint(k % 3 - 1, k / 3 - 1);
        }
        return greyPixel(0);
    };
}

Picture distancesToWhite(const HostImage& image, int farthest)
{
    return [=](int x, int y) {
        double least = farthest;
        for (int ring = 0; ring < least; ++ring) {
            for (int along = -ring; along <= ring; ++along) {
                for (const QPoint arm :
                     {QPoint(along, ring), QPoint(along, -ring), QPoint(ring, along), QPoint(-ring, along)}) {
                    // A repeated edge is never nearer than the edge itself.
                    if (reference::pixelAt(image, x + arm.x(), y + arm.y())[0] == 1)
                        least = std::min(least, std::hypot(arm.x(), arm.y()));
                }
            }
        }
        return greyPixel(least / farthest);
    };
}

Picture labelled(const HostImage& image, bool diagonally)
{
    const int width = image.format.size.width();
    const quint8* codes = image.samples<quint8>().data();
    const auto isWhite = [=](QPoint p) { return codes[qsizetype(p.y()) * width + p.x()] > 127; };
    std::vector<quint32> labels(pixelCount(image.format.size));
    quint32 count = 0;
    for (const reference::Region& region : reference::regionsOf(image.format.size, isWhite, diagonally)) {
        ++count;
        for (const QPoint p : region)
            labels[size_t(p.y()) * width + p.x()] = count;
    }
    return [width, labels = std::move(labels)](int x, int y) {
        const quint32 label = labels[size_t(y) * width + x];
        const double hue = (label * 2654435769U >> 16) * 6 / 65536.0;
        const auto shade = [&](double pure) {
            return label > 0 ? 0.25 + 0.75 * std::clamp(pure, 0.0, 1.0) : 0;
        };
        return Pixel{shade(std::abs(hue - 3) - 1), shade(2 - std::abs(hue - 2)), shade(2 - std::abs(hue - 4)),
                     1};
    };
}

} // namespace lw::sampled
