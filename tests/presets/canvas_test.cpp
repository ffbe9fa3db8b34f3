#include "tests/presets/effects.h"

namespace lw::effects {
namespace {

class CanvasPresets : public PresetFixture {
protected:
    void expectTiledEqualsWhole(const Step& step)
    {
        const HostImage image = reference::noise({{303, 251}, Depth::UInt8, true});
        const HostImage whole = run(image, {step});
        Job job = jobFor(image, {step});
        job.memory = 200'000;
        const HostImage tiled = attempt(job);
        ASSERT_EQ(reply.failure(), "");
        EXPECT_TRUE(std::ranges::equal(tiled.bytes(), whole.bytes()));
        EXPECT_THAT(reply.diagnostics, testing::IsEmpty());
    }
};

TEST_P(CanvasPresets, FlipMirrorsLeftAndRightUnlessTold)
{
    for (const QString direction : {"", "vertical", "both"}) {
        const Step step =
            presetStep("flip", direction.isEmpty() ? Values() : Values{{"direction", direction}});
        const auto flipped = [=](const Picture& source, QSize size) {
            return [=](int x, int y) {
                return source(direction == "vertical" ? x : size.width() - 1 - x,
                              direction.isEmpty() ? y : size.height() - 1 - y);
            };
        };
        expectMatch(step, flipped, 1e-9, 1e-9);
        expectTiledEqualsWhole(step);
    }
}

int reflected(int index, int length)
{
    return index < 0        ? reflected(-1 - index, length)
           : index < length ? index
                            : reflected(length - 1 - (index - length), length);
}

TEST_P(CanvasPresets, Pad)
{
    for (const QString fill : {"solid", "repeat", "mirror"}) {
        const Step step = presetStep("pad", {{"left", "5"},
                                             {"top", "0"},
                                             {"right", "2"},
                                             {"bottom", "11"},
                                             {"fill", fill},
                                             {"color", "1,0,0.2,0.4"}});
        expectMatch(step, [=](const Picture& source, QSize size) {
            return [=](int x, int y) {
                if (fill == "mirror")
                    return source(reflected(x - 5, size.width()), reflected(y, size.height()));
                return fill == "repeat" || QRect({5, 0}, size).contains(x, y) ? source(x - 5, y)
                                                                              : Pixel{1, 0, 0.2, 0.4};
            };
        });
        const ImageFormat made = run(reference::noise({{7, 3}}), {step}).format;
        EXPECT_EQ(made.size, QSize(14, 14));
        EXPECT_EQ(made.hasAlpha, fill == "solid");
        expectTiledEqualsWhole(step);
    }
}

LW_RUN_ON_EVERY_BACKEND(CanvasPresets);

} // namespace
} // namespace lw::effects
