#include "tests/presets/effects.h"

namespace lw::effects {
namespace {

class LightPresets : public PresetFixture {};

using Direction = std::array<double, 3>;

Direction towards(double x, double y, double z)
{
    const double length = std::hypot(x, y, z);
    return {x / length, y / length, z / length};
}

double facing(const Direction& a, const Direction& b)
{
    return std::max(a[0] * b[0] + a[1] * b[1] + a[2] * b[2], 0.0);
}

TEST_P(LightPresets, Relight)
{
    const Values values = {{"pos", "20,7.5"},       {"elevation", "15"},  {"relief", "3"},
                           {"color", "1,0.5,0.25"}, {"intensity", "0.9"}, {"ambient", "0.1"},
                           {"specular", "0.3"}};
    expectMatch(presetStep("relight", values), [](const Picture& source, QSize) {
        return [=](int x, int y) {
            const QPointF slope = 3 * slopeAt(source, x, y);
            const Direction normal = towards(-slope.x(), -slope.y(), 1);
            const Direction lamp = towards(20 - x, 7.5 - y, 15);
            const double gloss = 0.3 * std::pow(facing(normal, towards(lamp[0], lamp[1], lamp[2] + 1)), 32);
            return withColors(source(x, y), [&](int k, double v) {
                return 0.1 * v + 0.9 / (1 << k) * (v * facing(normal, lamp) + gloss);
            });
        };
    });
}

TEST_P(LightPresets, Bloom)
{
    const Definition excess = eachPixel([](const Pixel& c) {
        return withColors(c,
                          [&](int, double v) { return luma(c) > 0.4 ? v * c[3] * (1 - 0.4 / luma(c)) : 0; });
    });
    expectMatch(presetStep("bloom", {{"threshold", "0.4"}, {"sigma", "1.4"}, {"intensity", "2"}}),
                [=](const Picture& source, QSize size) {
                    const Picture glow = reference::gaussian(stored(excess(source, size), size), 1.4, true);
                    return [=](int x, int y) {
                        const Pixel light = glow(x, y);
                        return withColors(source(x, y), [&](int k, double v) { return v + 2 * light[k]; });
                    };
                });
}

TEST_P(LightPresets, Emboss)
{
    expectMatch(
        presetStep("emboss", {{"angle", "120"}, {"strength", "2"}, {"keep", "0.25"}}),
        [](const Picture& source, QSize) {
            return [=](int x, int y) {
                const double rise = QPointF::dotProduct(slopeAt(source, x, y), {-0.5, -std::sqrt(0.75)});
                return withColors(source(x, y),
                                  [&](int, double v) { return std::lerp(0.5, v, 0.25) - 2 * rise; });
            };
        });
}

LW_RUN_ON_EVERY_BACKEND(LightPresets);

} // namespace
} // namespace lw::effects
