#include "tests/presets/preset_fixture.h"
#include "tests/support/pyramids.h"

namespace lw {
namespace {

using reference::imageOf;
using reference::localLaplacian;
using reference::pictureOf;
using reference::Plane;

Picture inpainted(const Picture& source, QSize size, const std::function<bool(int, int)>& isHole)
{
    const int levels = std::max(int(std::ceil(std::log2(std::max(size.width(), size.height())))), 1) + 1;
    const auto knownOf = [&](int channel) {
        return pyramidOf(Plane(size,
                               [&](int x, int y) {
                                   return isHole(x, y)
                                              ? 0
                                              : source(x, y)[3] * (channel < 3 ? source(x, y)[channel] : 1);
                               }),
                         levels);
    };
    const std::vector<Plane> weights = knownOf(3);
    std::vector<Plane> fills;
    for (int channel = 0; channel < 4; ++channel) {
        const std::vector<Plane> known = knownOf(channel);
        Plane fill({1, 1}, [](int, int) { return 0; });
        for (int level = levels - 1; level > 0; --level)
            fill = Plane(known[level].size, [&](int x, int y) {
                const double enough = std::max(weights[level](x, y), 0.25);
                return known[level](x, y) / enough + (1 - weights[level](x, y) / enough) * fill.doubled(x, y);
            });
        fills.push_back(fill);
    }
    return [=](int x, int y) {
        const double weight = fills[3].doubled(x, y);
        return reference::withColors(source(x, y), [&](int channel, double value) {
            return isHole(x, y) && weight > 0 ? fills[channel].doubled(x, y) / weight : value;
        });
    };
}

class Pyramids : public PresetFixture {};

TEST_P(Pyramids, LevelsHalveRoundingUpAndThoseThatAreMissingReadZero)
{
    const Step step = textStep(R"(
        // @pass @pyramid 0, last
        float4 sides(Image sides_finer, int2 p,
                     int last,  // @default 3
                     int level) // @value level
        { return read(sides_finer, p) + level + 1; }
        // @pass @collapse 1, last
        float4 sum(Image sides, Image sum_coarser, int2 p)
        { return read(sum_coarser, p) + (float4)(convert_float2(size(sides)), read(sides, p).x, 1); }
        float4 filter(Image src, Image sum_coarser, int2 p) { return read(sum_coarser, p); })");
    const HostImage image = reference::noise({{21, 5}, Depth::Float32, true});
    EXPECT_EQ(reference::pixelAt(run(image, {step}), 20, 4), (Pixel{11 + 6 + 3, 3 + 2 + 1, 3 + 6 + 10, 3}));
    EXPECT_EQ(reference::pixelAt(run(image, {{step.source, {{"last", "0"}}}}), 0, 0), Pixel());
    attempt(image, {{step.source, {{"last", "40"}}}});
    EXPECT_THAT(reply.failure().toStdString(), testing::HasSubstr("from 0 to 24"));
}

TEST_P(Pyramids, LocalLaplacian)
{
    for (const auto& [levels, detail, contrast] : {std::tuple(8, 1.0, 1.0), {3, -0.7, 0.4}}) {
        expectMatch(
            presetStep("local-laplacian", {{"levels", QString::number(levels)},
                                           {"detail", QString::number(detail)},
                                           {"contrast", QString::number(contrast)}}),
            [levels = levels, detail = detail, contrast = contrast](const Picture& source, QSize size) {
                return localLaplacian(source, size, levels, detail, contrast);
            },
            0.51, 1);
    }
}

TEST_P(Pyramids, InpaintFillsHolesFromAroundThemAlone)
{
    const auto isHole = [](int x, int y) { return (x > 9 && x < 30 && y > 4) || x == 1; };
    for (const ImageFormat& format : oddFormats()) {
        const HostImage image = reference::noise(format);
        Step step = presetStep("inpaint");
        step.images["holes"] = imageOf(reference::grayFormat(format.size), [&](int x, int y) {
            const double hole = isHole(x, y);
            return Pixel{hole, hole, hole, 1};
        });
        EXPECT_LT(
            reference::largestError(run(image, {step}), inpainted(pictureOf(image), format.size, isHole)),
            0.7);
        EXPECT_EQ(reference::largestError(run(image, {presetStep("inpaint")}), pictureOf(image)), 0);
    }
}

TEST_P(Pyramids, ASecondImageOfAnotherSizeIsRefusedByOpticalFlowAndWarnedOfByOthers)
{
    const HostImage image = reference::noise({{40, 30}});
    const auto attemptWith = [&](const char* preset) {
        Step step = presetStep(preset);
        step.images["other"] = reference::noise({{41, 30}});
        return attempt(image, {step});
    };
    const auto cause = testing::HasSubstr("'other' is 41x30, but the step's input is 40x30");
    EXPECT_TRUE(attemptWith("optical-flow").isNull());
    EXPECT_THAT(reply.failure().toStdString(), cause);
    EXPECT_TRUE(
        attempt(image, {presetStep("pad"), presetStep("optical-flow", {{"other", "@input"}})}).isNull());
    EXPECT_THAT(reply.failure().toStdString(), testing::HasSubstr("'other' is 40x30"));
    for (const char* preset : {"difference", "block-match"}) {
        EXPECT_FALSE(attemptWith(preset).isNull());
        ASSERT_EQ(reply.diagnostics.size(), 1U);
        EXPECT_THAT(reply.diagnostics.front().message.toStdString(), cause);
    }
}

TEST_P(Pyramids, OpticalFlowFindsAKnownMove)
{
    const auto waves = [](QPointF moved) -> Picture {
        return [=](int x, int y) {
            const double u = x - moved.x();
            const double v = y - moved.y();
            const double tone = 0.5 + 0.15 * (std::sin(u / 11 + v / 29) + std::cos(v / 9 - u / 23) +
                                              std::sin(u / 3.1) * std::cos(v / 2.7));
            return Pixel{tone, tone, tone, 1};
        };
    };
    const QPointF move(6.4, -3.25);
    for (const Depth depth : {Depth::UInt8, Depth::UInt16, Depth::Float32}) {
        Step step = presetStep("optical-flow", {{"show", "Vectors"}, {"rounds", "4"}});
        step.images["other"] = imageOf({{151, 103}, depth}, waves(move));
        Job job = jobFor(imageOf({{151, 103}, depth}, waves({})), {step});
        job.depth = Depth::Float32;
        const HostImage flow = attempt(job);
        ASSERT_EQ(reply.failure(), "");
        for (int index = 0; index < 25; ++index) {
            const Pixel found = reference::pixelAt(flow, 30 + 21 * (index % 5), 25 + 13 * (index / 5));
            EXPECT_LT(std::hypot(found[0] - move.x(), found[1] - move.y()), 0.15) << index;
        }
    }
}

LW_RUN_ON_EVERY_BACKEND(Pyramids);

} // namespace
} // namespace lw
