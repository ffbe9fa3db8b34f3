#include "tests/presets/preset_fixture.h"
#include "tests/support/frames.h"

namespace lw {
namespace {

/// What a preset should make of frame `index` of a clip.
using ClipDefinition = std::function<Pixel(const std::vector<HostImage>& frames, int index, int x, int y)>;

Pixel weighedAt(const HostImage& image, int x, int y)
{
    const Pixel c = reference::pixelAt(image, x, y);
    return reference::withColors(c, [&](int, double v) { return v * c[3]; });
}

Pixel divided(const Pixel& c)
{
    return reference::withColors(c, [&](int, double v) { return c[3] > 0 ? v / c[3] : 0; });
}

class TimePresets : public PresetFixture {
protected:
    void expectMatchInTime(const Step& step, const ClipDefinition& definition, double deepTolerance = 0.7)
    {
        for (const ImageFormat& format :
             {ImageFormat{{37, 21}, Depth::UInt8, true}, reference::grayFormat({19, 5}, Depth::UInt16),
              ImageFormat{{9, 17}, Depth::Float32, true}}) {
            const std::vector<HostImage> frames = noiseFrames(format, 4);
            const quint64 take = newTestTake();
            for (int index = 0; index < 4; ++index) {
                const HostImage result =
                    run(frames[size_t(index)], stackAtFrame({step}, frames, index, take));
                EXPECT_LT(reference::largestError(result, std::bind_front(definition, frames, index)),
                          format.depth == Depth::UInt8 ? 0.51 : deepTolerance)
                    << "frame " << index << ", depth " << int(format.depth);
            }
        }
    }
};

TEST_P(TimePresets, Trails)
{
    for (const bool lightens : {true, false}) {
        expectMatchInTime(
            presetStep("trails", {{"mode", lightens ? "Lighten" : "Blend"}, {"persistence", "0.8"}}),
            [=](const std::vector<HostImage>& frames, int index, int x, int y) {
                Pixel trail = weighedAt(frames[0], x, y);
                for (const HostImage& frame : std::span(frames).subspan(1, size_t(index))) {
                    const Pixel now = weighedAt(frame, x, y);
                    for (int k = 0; k < 4; ++k)
                        trail[k] =
                            lightens ? std::max(now[k], 0.8 * trail[k]) : 0.2 * now[k] + 0.8 * trail[k];
                }
                return divided(trail);
            });
    }
}

TEST_P(TimePresets, Project)
{
    for (const QString mode : {"Maximum", "Minimum", "Mean"}) {
        expectMatchInTime(presetStep("project", {{"mode", mode}}), [=](const std::vector<HostImage>& frames,
                                                                       int index, int x, int y) {
            Pixel sum = {};
            std::optional<Pixel> extreme;
            for (const HostImage& frame : std::span(frames).first(size_t(index) + 1)) {
                const Pixel c = reference::pixelAt(frame, x, y);
                for (int k = 0; k < 4 && c[3] > 0; ++k) {
                    sum[k] += weighedAt(frame, x, y)[k] / (index + 1);
                    extreme = extreme.value_or(c);
                    double& held = (*extreme)[k];
                    held = mode == "Minimum" && k < 3 ? std::min(held, c[k]) : std::max(held, c[k]);
                }
            }
            return mode == "Mean" ? divided(sum) : extreme.value_or(Pixel());
        });
    }
}

TEST_P(TimePresets, FrameDifference)
{
    expectMatchInTime(presetStep("frame-difference", {{"gain", "0.7"}}),
                      [](const std::vector<HostImage>& frames, int index, int x, int y) {
                          const auto shown = [&](int frame) {
                              return reference::visible(reference::pictureOf(frames[size_t(frame)]))(x, y);
                          };
                          return reference::withColors(shown(index), [&](int k, double v) {
                              return 0.7 * std::abs(v - shown(std::max(index - 1, 0))[k]);
                          });
                      });
}

TEST_P(TimePresets, TemporalDenoise)
{
    expectMatchInTime(
        presetStep("temporal-denoise", {{"strength", "0.2"}}),
        [](const std::vector<HostImage>& frames, int index, int x, int y) {
            const HostImage& own = frames[size_t(index)];
            Pixel sum = {};
            for (int near = index - 2; near <= index + 2; ++near) {
                const HostImage& other = frames[size_t(std::clamp(near, 0, 3))];
                double meanSquare = 0;
                for (int tap = 0; tap < 27; ++tap) {
                    const QPoint at(x + tap % 3 - 1, y + tap / 3 % 3 - 1);
                    meanSquare += std::pow(weighedAt(own, at.x(), at.y())[tap / 9] -
                                               weighedAt(other, at.x(), at.y())[tap / 9],
                                           2) /
                                  27;
                }
                for (int k = 0; k < 4; ++k)
                    sum[k] += std::min(std::exp(1 - meanSquare / 0.08), 1.0) * weighedAt(other, x, y)[k];
            }
            const Pixel c = reference::pixelAt(own, x, y);
            return reference::withColors(c, [&](int k, double) { return c[3] > 0 ? divided(sum)[k] : 0; });
        });
}

TEST_P(TimePresets, ReactionDiffusionFollowsGrayAndScott)
{
    const std::vector<HostImage> frames = noiseFrames({{41, 35}, Depth::Float32}, 3);
    const ImageFormat format = frames[0].format;
    const Step step = presetStep("reaction-diffusion", {{"steps", "5"}, {"influence", "1"}});
    const quint64 take = newTestTake();
    // The first result has the seeds, and gives u and v by the documented colours.
    const HostImage first = run(frames[0], stackAtFrame({step}, frames, 0, take));
    HostImage amounts = reference::imageOf(format, [&](int x, int y) {
        const Pixel c = reference::pixelAt(first, x, y);
        return Pixel{1.25 - 2 * c[2], c[0] / 2.5, 0, 1};
    });
    EXPECT_GT(std::ranges::count_if(first.samples<float>(), [](float v) { return v > 0.5 && v < 1; }), 50);
    for (int index = 1; index < 3; ++index) {
        for (int turn = 0; turn < 5; ++turn) {
            amounts = reference::imageOf(format, [&](int x, int y) {
                const auto spread = [&](int k) {
                    const auto at = [&](int u, int v) {
                        return reference::pixelAt(amounts, x + u, y + v)[k];
                    };
                    return 0.2 * (at(1, 0) + at(-1, 0) + at(0, 1) + at(0, -1)) +
                           0.05 * (at(1, 1) + at(-1, 1) + at(1, -1) + at(-1, -1)) - at(0, 0);
                };
                const Pixel c = reference::pixelAt(frames[size_t(index)], x, y);
                const double kill = 0.06 + 0.016 * (0.5 - 0.2126 * c[0] - 0.7152 * c[1] - 0.0722 * c[2]);
                const double u = reference::pixelAt(amounts, x, y)[0];
                const double v = reference::pixelAt(amounts, x, y)[1];
                return Pixel{u + spread(0) - u * v * v + 0.037 * (1 - u),
                             v + spread(1) / 2 + u * v * v - (0.037 + kill) * v, 0, 1};
            });
        }
        EXPECT_LT(reference::largestError(
                      run(frames[size_t(index)], stackAtFrame({step}, frames, index, take)),
                      [&](int x, int y) {
                          const Pixel a = reference::pixelAt(amounts, x, y);
                          return Pixel{2.5 * a[1], 1.5 * a[1] + (1 - a[0]) / 4, 0.625 - a[0] / 2, 1};
                      }),
                  1)
            << index;
    }
}

LW_RUN_ON_EVERY_BACKEND(TimePresets);

} // namespace
} // namespace lw
