#include "tests/presets/effects.h"

#include <map>

namespace lw::effects {
namespace {

class ColourPresets : public PresetFixture {};

/// By way of HSV and its six sectors.
Pixel withHueTurned(const Pixel& c, double degrees)
{
    const auto [low, high] = std::minmax({c[0], c[1], c[2]});
    const double chroma = high - low;
    if (chroma == 0)
        return c;
    const int top = int(std::max_element(c.begin(), c.begin() + 3) - c.begin());
    const double hue =
        std::fmod(2 * top + (c[(top + 1) % 3] - c[(top + 2) % 3]) / chroma + degrees / 60 + 12, 6);
    const double rising = low + chroma * (hue - std::floor(hue));
    const double falling = high + low - rising;
    const std::array<Pixel, 6> sectors = {{{high, rising, low, c[3]},
                                           {falling, high, low, c[3]},
                                           {low, high, rising, c[3]},
                                           {low, falling, high, c[3]},
                                           {rising, low, high, c[3]},
                                           {high, low, falling, c[3]}}};
    return sectors.at(int(hue));
}

TEST_P(ColourPresets, Exposure)
{
    expectMatch(presetStep("exposure", {{"stops", "-1.5"}, {"offset", "0.02"}}),
                inLinearLight(eachColor([](int, double v) { return v / std::sqrt(8.0) + 0.02; })));
}

TEST_P(ColourPresets, Levels)
{
    const Values values = {{"black", "0.2"},
                           {"white", "0.9"},
                           {"gamma", "1.6"},
                           {"output_black", "0.1"},
                           {"output_white", "0.8"}};
    expectMatch(presetStep("levels", values), eachColor([](int, double v) {
                    return 0.1 + 0.7 * std::pow(unit((v - 0.2) / 0.7), 1 / 1.6);
                }));
    expectMatch(presetStep("levels", {{"black", "0.2"}, {"white", "0.2"}}),
                eachColor([](int, double v) { return v > 0.2 ? 1 : 0; }));
}

TEST_P(ColourPresets, HueAndSaturation)
{
    for (const double sign : {-1, 1}) {
        const Values values = {{"hue", QString::number(sign * 100)},
                               {"saturation", "0.7"},
                               {"lightness", QString::number(sign / 4)}};
        expectMatch(presetStep("hue-saturation", values), eachPixel([=](const Pixel& c) {
                        const Pixel turned = withHueTurned(c, sign * 100);
                        return withColors(turned, [&](int, double v) {
                            return std::lerp(std::lerp(luma(turned), v, 0.7), sign > 0 ? 1.0 : 0.0, 0.25);
                        });
                    }));
    }
}

TEST_P(ColourPresets, WhiteBalance)
{
    const auto radiance = [](double nanometres, double kelvin) {
        return std::pow(nanometres, -5) / std::expm1(14387769 / (nanometres * kelvin));
    };
    Pixel gains = withColors({610, 550, 465, 1}, [&](int, double wavelength) {
        return radiance(wavelength, 6500) / radiance(wavelength, 4000);
    });
    gains[1] /= std::exp2(0.25);
    expectMatch(presetStep("white-balance", {{"temperature", "4000"}, {"tint", "0.25"}}),
                inLinearLight(eachColor([=](int k, double v) { return v * gains[k] / luma(gains); })));
}

TEST_P(ColourPresets, ColorMatrix)
{
    const Values values = {
        {"red", "0.5,0.25,-0.1"}, {"green", "0,0.3,1"}, {"blue", "-1,0.2,0.7"}, {"offset", "0.1,-0.2,0.6"}};
    expectMatch(presetStep("color-matrix", values), eachPixel([](const Pixel& c) {
                    return Pixel{0.5 * c[0] + 0.25 * c[1] - 0.1 * c[2] + 0.1, 0.3 * c[1] + c[2] - 0.2,
                                 -c[0] + 0.2 * c[1] + 0.7 * c[2] + 0.6, c[3]};
                }));
}

TEST_P(ColourPresets, ToneMap)
{
    const std::map<QString, double (*)(double)> curves = {
        {"reinhard", [](double x) { return x / (1 + x); }},
        {"aces", [](double x) { return (2.51 * x * x + 0.03 * x) / (2.43 * x * x + 0.59 * x + 0.14); }},
        {"hable", [](double x) {
             return (x * (0.15 * x + 0.1 * 0.5) + 0.2 * 0.02) / (x * (0.15 * x + 0.5) + 0.2 * 0.3) -
                    0.02 / 0.3;
         }}};
    for (const auto& method : curves) {
        SCOPED_TRACE(method.first.toStdString());
        const auto curve = method.second;
        expectMatch(presetStep("tone-map", {{"method", method.first}, {"exposure", "3"}, {"white", "6"}}),
                    inLinearLight(eachColor([=](int, double v) { return unit(curve(8 * v) / curve(6)); })));
    }
}

TEST_P(ColourPresets, Threshold)
{
    expectMatch(presetStep("threshold", {{"threshold", "0.43"}}),
                eachPixel([](const Pixel& c) { return grey(luma(c) > 0.43 ? 1 : 0, c[3]); }));
    expectMatch(presetStep("threshold", {{"threshold", "1"}}),
                eachPixel([](const Pixel& c) { return grey(0, c[3]); }));
}

TEST_P(ColourPresets, ChromaKey)
{
    const auto chroma = [](const Pixel& c) {
        return QPointF((c[2] - luma(c)) / 1.8556, (c[0] - luma(c)) / 1.5748);
    };
    const Pixel screen = {0.1, 0.8, 0.3, 1};
    const QPointF key = chroma(screen);
    const double square = QPointF::dotProduct(key, key);
    const Values values = {
        {"color", "0.1,0.8,0.3"}, {"tolerance", "0.4"}, {"softness", "0.5"}, {"spill", "0.8"}};
    expectMatch(presetStep("chroma-key", values), eachPixel([=](const Pixel& c) {
                    const QPointF apart = chroma(c) - key;
                    const double share = std::max(QPointF::dotProduct(chroma(c), key) / square, 0.0);
                    Pixel keyed = withColors(
                        c, [&](int k, double v) { return v - 0.8 * share * (screen[k] - luma(screen)); });
                    keyed[3] *= unit((std::sqrt(QPointF::dotProduct(apart, apart) / square) - 0.4) / 0.5);
                    return keyed;
                }));
}

LW_RUN_ON_EVERY_BACKEND(ColourPresets);

} // namespace
} // namespace lw::effects
