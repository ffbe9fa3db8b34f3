#include "tests/presets/effects.h"

namespace lw::effects {
namespace {

class DetailPresets : public PresetFixture {};

/// The scales of an undecimated wavelet transform, from the picture itself to the coarsest.
std::vector<Picture> scalesOf(const Picture& source, QSize size)
{
    std::vector<Picture> scales = {source};
    for (const int gap : {1, 2, 4, 8}) {
        const auto coarser = [gap, finer = scales.back()](int x, int y) {
            Mean mean;
            for (int index = 0; index < 9; ++index)
                mean.add(finer(x + gap * (index % 3 - 1), y + gap * (index / 3 - 1)),
                         std::array{1, 2, 1}[index % 3] * std::array{1, 2, 1}[index / 3]);
            return mean.value();
        };
        scales.push_back(stored(coarser, size));
    }
    return scales;
}

TEST_P(DetailPresets, WaveletDenoiseShrinksEachScalesDetail)
{
    const auto shrunk = [](double detail, double by) {
        return std::copysign(std::max(std::abs(detail) - by, 0.0), detail);
    };
    const auto denoised = [=](const Picture& source, QSize size) {
        return [=, scales = scalesOf(source, size)](int x, int y) {
            Pixel sum = scales[4](x, y);
            sum[3] = source(x, y)[3];
            for (int scale = 0; scale < 4; ++scale) {
                const double share = std::array{0.8, 0.273, 0.12, 0.058}[scale];
                const Pixel detail = withColors(
                    scales[scale](x, y), [&](int k, double v) { return v - scales[scale + 1](x, y)[k]; });
                sum = withColors(sum, [&](int k, double v) {
                    return v + shrunk(luma(detail), 0.1 * share) +
                           shrunk(detail[k] - luma(detail), 0.25 * share);
                });
            }
            return sum[3] > 0 ? sum : source(x, y);
        };
    };
    expectMatch(presetStep("wavelet-denoise", {{"brightness_noise", "0.1"}, {"color_noise", "0.25"}}),
                denoised);
}

Pixel whiteIfHidden(const Pixel& c)
{
    return c[3] > 0 ? c : grey(1, 0);
}

Picture darkChannel(const Picture& source, int radius)
{
    return [=](int x, int y) {
        double least = 1;
        for (int v = -radius; v <= radius; ++v) {
            for (int u = -radius; u <= radius; ++u) {
                const Pixel c = whiteIfHidden(source(x + u, y + v));
                least = std::min({least, c[0], c[1], c[2]});
            }
        }
        return grey(std::round(least * 65535) / 65535, 1);
    };
}

/// The mean colour of the haziest thousandth, with haze in 256 steps.
Pixel airlight(const Picture& source, const Picture& haze, QSize size)
{
    std::vector<std::pair<int, Pixel>> pixels;
    for (int index = 0; index < size.width() * size.height(); ++index) {
        const int x = index % size.width();
        const int y = index / size.width();
        if (const Pixel c = source(x, y); c[3] > 0)
            pixels.emplace_back(std::lround(haze(x, y)[0] * 65535) / 256, Pixel{c[0], c[1], c[2], 1});
    }
    std::ranges::sort(pixels, std::greater());
    Mean mean;
    for (const auto& each : pixels) {
        if (each.first >= pixels[(pixels.size() - 1) / 1000].first)
            mean.add(each.second);
    }
    return mean.value();
}

Picture dehazed(const Picture& source, QSize size)
{
    constexpr int radius = 1;
    const Picture haze = stored(darkChannel(source, radius), size);
    const auto guide = [=](int x, int y) { return luma(whiteIfHidden(source(x, y))); };
    const auto blurred = [=](const Picture& picture) {
        return stored(reference::gaussian(stored(picture, size), radius, true), size);
    };
    const Picture moments = blurred([=](int x, int y) {
        return Pixel{guide(x, y), haze(x, y)[0], std::pow(guide(x, y), 2), guide(x, y) * haze(x, y)[0]};
    });
    const Picture lines = blurred([=](int x, int y) {
        const Pixel m = moments(x, y);
        const double slope = (m[3] - m[0] * m[1]) / (m[2] - m[0] * m[0] + 0.01);
        return Pixel{slope, m[1] - slope * m[0]};
    });
    return [=, air = airlight(source, haze, size)](int x, int y) {
        const double thickness = std::max(lines(x, y)[0] * guide(x, y) + lines(x, y)[1], 0.0);
        const double through = 1 - 0.6 * thickness / std::max(std::min({air[0], air[1], air[2]}), 0.1);
        return withColors(source(x, y),
                          [&](int k, double v) { return air[k] + (v - air[k]) / std::max(through, 0.1); });
    };
}

TEST_P(DetailPresets, Dehaze)
{
    expectMatch(presetStep("dehaze", {{"radius", "1"}, {"amount", "0.6"}}), dehazed, 0.52, 2);
}

TEST_P(DetailPresets, DehazeRecoversASceneWithDarkChannels)
{
    const Pixel air = {0.8, 0.8, 0.9, 1};
    const auto scene = [](int x, int y) {
        return withColors(grey(0.6, 1), [&](int k, double v) { return (x + y) % 3 == k ? 0 : v; });
    };
    const HostImage hazy = reference::imageOf({{64, 90}, Depth::Float32}, [&](int x, int y) {
        return y < 20 ? air : withColors(scene(x, y), [&](int k, double v) { return (v + air[k]) / 2; });
    });
    const HostImage result = run(hazy, {presetStep("dehaze", {{"radius", "2"}, {"amount", "1"}})});
    for (int x = 0; x < 64; ++x)
        EXPECT_LT(reference::errorAt(result, scene, x, 70), 0.002 * 65535);
}

LW_RUN_ON_EVERY_BACKEND(DetailPresets);

} // namespace
} // namespace lw::effects
