#include "tests/presets/effects.h"

namespace lw::effects {
namespace {

class SmoothingPresets : public PresetFixture {};

Definition discBlur(double radius)
{
    return [=](const Picture& source, QSize) {
        return [=](int x, int y) {
            Mean mean;
            for (int v = -int(radius); v <= radius; ++v) {
                for (int u = -int(radius); u <= radius; ++u) {
                    if (u * u + v * v <= radius * radius)
                        mean.add(source(x + u, y + v));
                }
            }
            return mean.value();
        };
    };
}

/// At an epsilon of 0.05.
Definition guided(int radius)
{
    const auto window = [=](int x, int y) {
        return QRect(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1);
    };
    const Definition square = eachColor([](int, double v) { return v * v; });
    return [=](const Picture& source, QSize size) {
        const Picture means = stored([&](int x, int y) { return meanOver(source, window(x, y)); }, size);
        const Picture squares = stored(square(source, size), size);
        const Picture slopes = stored(
            [&](int x, int y) {
                const Pixel meanSquare = meanOver(squares, window(x, y));
                return withColors(source(x, y), [&](int k, double) {
                    const double variance = meanSquare[k] - std::pow(means(x, y)[k], 2);
                    return variance / (variance + 0.05);
                });
            },
            size);
        const Picture offsets = stored(
            [&](int x, int y) {
                return withColors(slopes(x, y),
                                  [&](int k, double slope) { return means(x, y)[k] * (1 - slope); });
            },
            size);
        return [=](int x, int y) {
            const Pixel slope = meanOver(slopes, window(x, y));
            const Pixel offset = meanOver(offsets, window(x, y));
            return withColors(source(x, y), [&](int k, double v) { return slope[k] * v + offset[k]; });
        };
    };
}

/// Between the patches of that radius around two places.
double meanSquareDifference(const Picture& source, QPoint first, QPoint second, int patch)
{
    double sum = 0;
    for (int v = -patch; v <= patch; ++v) {
        for (int u = -patch; u <= patch; ++u) {
            const Pixel a = source(first.x() + u, first.y() + v);
            const Pixel b = source(second.x() + u, second.y() + v);
            for (int k = 0; k < 4; ++k)
                sum += std::pow(k < 3 ? a[k] * a[3] - b[k] * b[3] : a[3] - b[3], 2);
        }
    }
    return sum / (3 * std::pow(2 * patch + 1, 2));
}

/// At a strength of 0.3.
Picture nonLocalMeans(const Picture& source, int search, int patch)
{
    return [=](int x, int y) {
        Mean mean;
        for (int v = y - search; v <= y + search; ++v) {
            for (int u = x - search; u <= x + search; ++u)
                mean.add(source(u, v), std::exp(-meanSquareDifference(source, {x, y}, {u, v}, patch) / 0.09));
        }
        const Pixel c = source(x, y);
        return withColors(c, [&](int k, double v) { return c[3] > 0 ? mean.value()[k] : v; });
    };
}

TEST_P(SmoothingPresets, MotionBlur)
{
    const Definition smear = [](const Picture& source, QSize) {
        return [=](int x, int y) {
            Mean mean;
            for (const double along : {-2.25, -1.35, -0.45, 0.45, 1.35, 2.25})
                mean.addBilinear(source, x + along * std::sqrt(0.75), y - along / 2);
            return mean.value();
        };
    };
    expectMatch(presetStep("motion-blur", {{"length", "4.5"}, {"angle", "30"}}), smear);
    expectMatch(presetStep("motion-blur", {{"length", "4.5"}, {"angle", "30"}, {"linear", "true"}}),
                inLinearLight(smear));
}

TEST_P(SmoothingPresets, MotionBlurAtEverySteepness)
{
    const HostImage image = reference::noise({{37, 27}, Depth::UInt16, true});
    for (const double angle : {0.0, 2.0, 45.0, 71.0, 89.0, 90.0, 180.0, -110.0}) {
        const Picture expected = [&](int x, int y) {
            Mean mean;
            for (int k = 0; k <= 21; ++k) {
                const double along = (k / 21.0 - 0.5) * 20.5;
                mean.addBilinear(reference::pictureOf(image), x + along * std::cos(radians(angle)),
                                 y - along * std::sin(radians(angle)));
            }
            return mean.value();
        };
        const Step step = presetStep("motion-blur", {{"length", "20.5"}, {"angle", QString::number(angle)}});
        EXPECT_LT(reference::largestError(run(image, {step}), expected), 0.7) << angle;
    }
}

TEST_P(SmoothingPresets, LensBlur)
{
    const Definition brighten = eachPixel([](const Pixel& c) {
        const double glare = unit((std::max({c[0], c[1], c[2]}) - 0.8) / 0.2);
        return withColors(c, [&](int, double v) { return v * (1 + 0.5 * glare); });
    });
    expectMatch(presetStep("lens-blur", {{"radius", "2.5"}, {"highlights", "0.5"}}),
                inLinearLight([=](const Picture& source, QSize size) {
                    return discBlur(2.5)(stored(brighten(source, size), size), size);
                }));

    // A disc that is higher than the image, and more than one block each way.
    for (const auto& [radius, size] : {std::pair{20.0, QSize(45, 5)}, {7.5, QSize(37, 147)}}) {
        const HostImage image = reference::noise({size, Depth::UInt8, true});
        EXPECT_LT(reference::largestError(
                      run(image, {presetStep("lens-blur", {{"radius", QString::number(radius)}})}),
                      inLinearLight(discBlur(radius))(reference::pictureOf(image), size)),
                  0.51);
    }
}

TEST_P(SmoothingPresets, Guided)
{
    expectMatch(presetStep("guided", {{"radius", "2"}, {"epsilon", "0.05"}}), guided(2));
}

/// From a radius of 2 on, the windows of a run share rows.
TEST_P(SmoothingPresets, GuidedOnGreysAndWithWideWindows)
{
    for (const ImageFormat& format :
         {reference::grayFormat({37, 27}, Depth::UInt16), ImageFormat{{37, 27}, Depth::UInt16, true}}) {
        const HostImage image = reference::noise(format);
        for (const int radius : {1, 3, 8}) {
            const Step step =
                presetStep("guided", {{"radius", QString::number(radius)}, {"epsilon", "0.05"}});
            EXPECT_LT(reference::largestError(run(image, {step}),
                                              guided(radius)(reference::pictureOf(image), format.size)),
                      0.7)
                << radius;
        }
    }
}

TEST_P(SmoothingPresets, NonLocalMeans)
{
    expectMatch(
        presetStep("nl-means", {{"strength", "0.3"}, {"search", "2"}, {"patch", "1"}}),
        [](const Picture& original, QSize size) { return nonLocalMeans(stored(original, size), 2, 1); });
}

TEST_P(SmoothingPresets, NonLocalMeansAtItsWidest)
{
    const HostImage image = reference::noise({{135, 27}, Depth::UInt8, true});
    const HostImage result =
        run(image, {presetStep("nl-means", {{"strength", "0.3"}, {"search", "10"}, {"patch", "4"}})});
    const Picture expected = nonLocalMeans(stored(reference::pictureOf(image), image.format.size), 10, 4);
    for (const auto& [x, y] : {std::pair{0, 0}, {119, 11}, {120, 12}, {7, 15}, {31, 23}, {134, 26}})
        EXPECT_LT(reference::errorAt(result, expected, x, y), 0.51) << x << ',' << y;
}

LW_RUN_ON_EVERY_BACKEND(SmoothingPresets);

} // namespace
} // namespace lw::effects
