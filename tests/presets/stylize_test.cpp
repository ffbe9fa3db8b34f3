#include "tests/presets/effects.h"

namespace lw::effects {
namespace {

class StylizePresets : public PresetFixture {};

/// With dots 5 pixels apart.
double paperAt(int x, int y, double tone, double degrees)
{
    const double turn = radians(degrees);
    const double along = x * std::cos(turn) - y * std::sin(turn);
    const double across = x * std::sin(turn) + y * std::cos(turn);
    const double hill = 0.5 + (std::cos(radians(along * 360 / 5)) + std::cos(radians(across * 360 / 5))) / 4;
    return unit(tone + (tone - hill) * 5 / 2);
}

TEST_P(StylizePresets, Kuwahara)
{
    const Definition square = eachColor([](int, double v) { return v * v; });
    expectMatch(presetStep("kuwahara", {{"radius", "2"}, {"sharpness", "3"}}),
                [=](const Picture& source, QSize size) {
                    return [=, squares = stored(square(source, size), size)](int x, int y) {
                        const Pixel c = source(x, y);
                        if (c[3] == 0)
                            return c;
                        Mean mix;
                        for (const QPoint corner :
                             {QPoint(x - 2, y - 2), QPoint(x, y - 2), QPoint(x - 2, y), QPoint(x, y)}) {
                            const Pixel mean = meanOver(source, {corner, QSize(3, 3)});
                            const Pixel meanSquare = meanOver(squares, {corner, QSize(3, 3)});
                            double variance = 0.001;
                            for (int k = 0; k < 3; ++k)
                                variance += meanSquare[k] - mean[k] * mean[k];
                            mix.add({mean[0], mean[1], mean[2], 1}, std::pow(variance, -3));
                        }
                        return withColors(c, [&](int k, double) { return mix.value()[k]; });
                    };
                });
}

TEST_P(StylizePresets, Pixelate)
{
    expectMatch(presetStep("pixelate", {{"size", "6"}}), [](const Picture& source, QSize size) {
        return [=](int x, int y) {
            return meanOver(source, QRect(x / 6 * 6, y / 6 * 6, 6, 6) & QRect({}, size));
        };
    });
}

TEST_P(StylizePresets, PixelateWithCellsWiderThanAGroup)
{
    const HostImage image = reference::noise({{701, 303}, Depth::UInt16, true});
    const HostImage result = run(image, {presetStep("pixelate", {{"size", "300"}})});
    for (const auto& [x, y] : {std::pair{0, 0}, {299, 299}, {300, 7}, {570, 301}, {700, 302}}) {
        const Pixel mean = meanOver(reference::pictureOf(image),
                                    QRect(x / 300 * 300, y / 300 * 300, 300, 300) & QRect(0, 0, 701, 303));
        EXPECT_LT(reference::errorAt(
                      result, [&](int, int) { return mean; }, x, y),
                  0.7)
            << x << ',' << y;
    }
}

TEST_P(StylizePresets, Halftone)
{
    for (const bool color : {false, true}) {
        expectMatch(
            presetStep("halftone", {{"size", "5"}, {"angle", "20"}, {"color", color ? "true" : "false"}}),
            [=](const Picture& source, QSize) {
                return [=](int x, int y) {
                    const Pixel c = source(x, y);
                    return withColors(c, [&](int k, double v) {
                        return color ? paperAt(x, y, v, Pixel{-10, 50, 20}[k]) : paperAt(x, y, luma(c), 20);
                    });
                };
            },
            0.53, 1);
    }
}

TEST_P(StylizePresets, FilmGrain)
{
    const auto grainAt = [](double x, double y, int byte) {
        double sum = 0;
        double power = 0;
        for (const int row : {int(y), int(y) + 1}) {
            for (const int column : {int(x), int(x) + 1}) {
                const double weight = (1 - std::abs(x - column)) * (1 - std::abs(y - row));
                sum += weight * (((hashOf(column, row, 7) >> 8 * byte) & 255) / 127.5 - 1);
                power += weight * weight;
            }
        }
        return sum / std::sqrt(power);
    };
    expectMatch(
        presetStep("film-grain", {{"amount", "0.2"}, {"size", "2.5"}, {"color", "0.3"}, {"seed", "7"}}),
        [=](const Picture& source, QSize) {
            return [=](int x, int y) {
                const Pixel c = source(x, y);
                return withColors(c, [&](int k, double v) {
                    const double grain =
                        std::lerp(grainAt(x / 2.5, y / 2.5, 3), grainAt(x / 2.5, y / 2.5, k), 0.3);
                    return v + 0.2 * 4 * luma(c) * (1 - luma(c)) * grain;
                });
            };
        });
}

LW_RUN_ON_EVERY_BACKEND(StylizePresets);

} // namespace
} // namespace lw::effects
