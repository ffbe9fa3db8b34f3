#include "tests/presets/effects.h"

#include <set>

namespace lw::effects {
namespace {

class AdjustmentPresets : public PresetFixture {};

double withOddsTimes(double tone, double gain)
{
    return 1 - 1 / (1 + gain * tone / (1 - tone));
}

TEST_P(AdjustmentPresets, BrightnessAndContrast)
{
    for (const double sign : {-1, 1}) {
        const Values values = {{"brightness", QString::number(sign / 3, 'f', 9)},
                               {"contrast", QString::number(-sign / 2)}};
        expectMatch(presetStep("brightness-contrast", values), eachColor([=](int, double v) {
                        const double away = 2 * withOddsTimes(v, std::exp2(sign)) - 1;
                        return 0.5 + std::copysign(withOddsTimes(std::abs(away), std::exp2(-sign)), away) / 2;
                    }));
    }
}

TEST_P(AdjustmentPresets, ShadowsAndHighlights)
{
    const Values values = {{"sigma", "2.5"}, {"shadows", "0.7"}, {"highlights", "-0.4"}};
    expectMatch(presetStep("shadows-highlights", values), [](const Picture& source, QSize size) {
        const Picture around = reference::gaussian(stored(source, size), 2.5);
        return [=](int x, int y) {
            const double light = luma(around(x, y));
            const double gain = std::pow(8, 0.7 * std::pow(1 - light, 2) - 0.4 * light * light);
            return withColors(source(x, y), [&](int, double v) { return withOddsTimes(v, gain); });
        };
    });
}

TEST_P(AdjustmentPresets, Vibrance)
{
    expectMatch(presetStep("vibrance", {{"amount", "1.5"}}), eachPixel([](const Pixel& c) {
                    const auto [low, high] = std::minmax({c[0], c[1], c[2]});
                    const double saturation = 1 + 1.5 * std::pow(1 - high + low, 2);
                    return withColors(c, [&](int, double v) { return std::lerp(luma(c), v, saturation); });
                }));
}

TEST_P(AdjustmentPresets, ChannelMixer)
{
    Step step = presetStep("channel-mixer", {{"red", "1,0.5,0.5"}, {"green", "0,0,1"}, {"blue", "1,-1,0"}});
    expectMatch(step, eachPixel([](const Pixel& c) {
                    return Pixel{c[0] / 2 + c[1] / 4 + c[2] / 4, c[2], c[0] - c[1], c[3]};
                }));
    step.values.insert({{"monochrome", "true"}, {"keep_greys", "false"}});
    expectMatch(step, eachPixel([](const Pixel& c) { return grey(c[0] + c[1] / 2 + c[2] / 2, c[3]); }));
}

TEST_P(AdjustmentPresets, ColorBalance)
{
    const Values values = {{"shadows", "0,0.5,1"},
                           {"midtones", "0.4,0.7,0.4"},
                           {"highlights", "1,0.5,0.2"},
                           {"strength", "0.5"}};
    expectMatch(presetStep("color-balance", values), eachPixel([](const Pixel& c) {
                    const Pixel tint = withColors({0.4, 0.7, 0.4}, [&](int k, double middle) {
                        return std::lerp(std::lerp(Pixel{0, 0.5, 1}[k], middle, luma(c)),
                                         std::lerp(middle, Pixel{1, 0.5, 0.2}[k], luma(c)), luma(c));
                    });
                    return withColors(c, [&](int k, double v) { return v + (tint[k] - luma(tint)) / 2; });
                }));
}

TEST_P(AdjustmentPresets, GradientMap)
{
    const Values values = {
        {"dark", "0,0,1"}, {"middle", "1,0,0"}, {"light", "1,1,0.5"}, {"midpoint", "0.25"}};
    expectMatch(presetStep("gradient-map", values), eachPixel([](const Pixel& c) {
                    const double lower = unit(4 * luma(c));
                    const double upper = unit((4 * luma(c) - 1) / 3);
                    return Pixel{lower, upper, 1 - lower + upper / 2, c[3]};
                }));
}

/// By the recursion that doubles the matrix.
int bayerRank(int x, int y, int side)
{
    const int half = side / 2;
    return side == 1
               ? 0
               : 4 * bayerRank(x % half, y % half, half) + std::array{0, 2, 3, 1}[y / half * 2 + x / half];
}

TEST_P(AdjustmentPresets, DitherKeepsFewLevelsAndTheMeanTone)
{
    expectMatch(presetStep("dither", {{"levels", "4"}}), [](const Picture& source, QSize) {
        return [=](int x, int y) {
            const double lift = (bayerRank(x % 8, y % 8, 8) + 0.5) / 64;
            return withColors(source(x, y), [&](int, double v) { return std::floor(3 * v + lift) / 3; });
        };
    });
    expectMatch(presetStep("dither", {{"levels", "4"}, {"pattern", "none"}}),
                eachColor([](int, double v) { return std::round(3 * v) / 3; }));

    const HostImage flat =
        reference::imageOf(reference::grayFormat({101, 99}), [](int, int) { return grey(0.3, 1); });
    const HostImage result = run(flat, {presetStep("dither", {{"levels", "2"}, {"pattern", "scattered"}})});
    const std::span<quint8> codes = result.samples<quint8>();
    EXPECT_THAT(std::set(codes.begin(), codes.end()), testing::ElementsAre(0, 255));
    EXPECT_NEAR(meanOver(reference::pictureOf(result), {0, 0, 101, 99})[0], 0.3, 0.01);
}

LW_RUN_ON_EVERY_BACKEND(AdjustmentPresets);

} // namespace
} // namespace lw::effects
