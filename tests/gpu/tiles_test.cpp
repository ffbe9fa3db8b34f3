#include "gpu/plan/windows.h"
#include "tests/support/worker_fixture.h"

namespace lw {
namespace {

/// Uses its position, the image's size, and the far corners of its reach.
Step shiftingStep(const QString& edge, int reach)
{
    return textStep("// @reach r @edge " + edge + R"(
        float4 filter(Image src, int2 p, int r) {
            float4 far = read(src, p + (int2)(r, -r)) + sample(src, convert_float2(p) + (float2)(-0.9f * r, r));
            return 0.3f * far + (float)(p.x + 2 * p.y) / (9 * (size(src).x + size(src).y)); })",
                    {{"r", QString::number(reach)}});
}

Step twoPassStep(const QString& edge)
{
    return textStep("// @reach 5 @edge " + edge + R"(
        // @pass
        float4 first(Image src, int2 p) { return read(src, p + (int2)(2, -3)) * 0.7f + p.x * 0.002f; }
        // @group 4 2
        float4 filter(Image first, Image src, int2 p) {
            return read(first, p + (int2)(3, -2)) - 0.1f * get_local_id(0) * read(src, p - 5); })");
}

class Tiles : public InWorker {
protected:
    HostImage runWithin(quint64 memory, const HostImage& image, const Stack& stack)
    {
        Job job = jobFor(image, stack);
        job.memory = memory;
        return attempt(job);
    }

    /// Gives the number of tiles.
    int expectTiledEqualsWhole(quint64 memory, const HostImage& image, const Stack& stack)
    {
        const HostImage whole = run(image, stack);
        EXPECT_EQ(reply.tiles, 1);
        const HostImage tiled = runWithin(memory, image, stack);
        EXPECT_EQ(reply.failure(), "");
        EXPECT_LE(reply.deviceBytes, memory);
        EXPECT_TRUE(!tiled.isNull() && std::ranges::equal(tiled.pixels->bytes(), whole.pixels->bytes()));
        return reply.tiles;
    }
};

TEST_P(Tiles, EqualTheWholeForSeededSizesBudgetsAndStacks)
{
    QRandomGenerator random(4);
    const QStringList edges = {"repeat", "mirror", "wrap", "zero"};
    const auto anyStep = [&] {
        const int kind = random.bounded(8);
        if (kind < 4)
            return shiftingStep(edges[kind], random.bounded(5));
        return std::array{twoPassStep("wrap"), twoPassStep("mirror"), presetStep("vignette"),
                          presetStep("gaussian", {{"sigma", "1.3"}})}[kind - 4];
    };
    int tiledRuns = 0;
    for (int round = 0; round < 60; ++round) {
        const int width = round % 10 == 0 ? 1 : random.bounded(1, 140);
        const int height = round % 5 == 0 && round % 20 != 10 ? 1 : random.bounded(1, 110);
        Stack stack(random.bounded(1, 4));
        std::generate(stack.begin(), stack.end(), anyStep);
        const quint64 memory = (12'000 + random.bounded(30'000)) * stack.size() * stack.size();
        SCOPED_TRACE(testing::Message()
                     << "round " << round << ": " << width << 'x' << height << " in " << memory);
        const HostImage image = reference::noise({{width, height}, Depth::Float32, true}, round);
        tiledRuns += expectTiledEqualsWhole(memory, image, stack) > 1 ? 1 : 0;
    }
    EXPECT_GT(tiledRuns, 20);
}

TEST_P(Tiles, GoDownToOneVectorOfPixels)
{
    EXPECT_EQ(
        expectTiledEqualsWhole(40, reference::noise({{7, 5}, Depth::Float32}), {presetStep("vignette")}), 35);
    EXPECT_GE(expectTiledEqualsWhole(40, reference::noise({{7, 5}}), {presetStep("vignette")}), 9);
    EXPECT_EQ(reply.compiled, 0);
    EXPECT_GT(expectTiledEqualsWhole(200, reference::noise({{101, 1}}), {presetStep("flashlight")}), 4);
    EXPECT_GT(expectTiledEqualsWhole(9'000, reference::noise({{203, 57}}), {presetStep("vignette")}), 8);
}

TEST_P(Tiles, CutASecondImageOfTheSameSizeAndKeepASmallOneWhole)
{
    Step step = textStep("// @reach 1\nfloat4 filter(Image src, Image other, Image table, int2 p) {\n"
                         "    return read(other, p + 1) * read(table, convert_int2(read(src, p).xy * 8)); }");
    step.images = {{"other", reference::noise({{90, 70}}, 2)}, {"table", reference::noise({{8, 8}}, 3)}};
    EXPECT_GT(expectTiledEqualsWhole(10'000, reference::noise({{90, 70}}), {step}), 4);
}

TEST_P(Tiles, WhatCannotBeTiledSaysWhatToAdd)
{
    const HostImage image = reference::noise({{90, 70}});
    Step step = textStep("float4 filter(Image src, int2 p) { return read(src, p + 2); }");
    EXPECT_TRUE(runWithin(10'000, image, {step}).isNull());
    EXPECT_THAT(reply.failure().toStdString(), testing::HasSubstr("// @reach"));
    step.reach = 2;
    EXPECT_GT(expectTiledEqualsWhole(10'000, image, {step}), 4);
    EXPECT_TRUE(runWithin(10'000, image, {presetStep("gaussian", {{"sigma", "20"}})}).isNull());
    EXPECT_THAT(reply.failure().toStdString(), testing::HasSubstr("--memory"));
    EXPECT_TRUE(
        runWithin(10'000, image, {presetStep(LAMPWORK_SOURCE_DIR "/resources/templates/2-opencl-kernel.cl")})
            .isNull());
    EXPECT_THAT(reply.failure().toStdString(), testing::HasSubstr("how many pixels from its own"));
}

TEST_P(Tiles, AFailedAllocationIsRetriedWithSmallerOnes)
{
    // The plan knows nothing of this table, which takes most of the memory.
    const Step step = textStep("// @reach 0\nfloat4 filter(Image src, int2 p,\n"
                               "    __global const float* table) // @count 4000 @value i / 4000\n"
                               "{ return read(src, p) * table[p.x + 40 * p.y]; }");
    EXPECT_GT(expectTiledEqualsWhole(20'000, reference::noise({{90, 70}}), {step}), 10);
}

TEST_P(Tiles, AFrameFromTilesIsTheSameFrame)
{
    const HostImage image = reference::noise({{403, 301}});
    const Stack stack = {presetStep("sobel")};
    for (const View& view :
         {View{{61, 45}, {}, 0.15, 20}, View{{50, 40}, {353, 261}, 1}, View{{70, 50}, {100.5, 7}, 2.5, 9}}) {
        const HostImage whole = render(image, stack, view);
        const HostImage tiled = HostImage::allocate(whole.format);
        reply = worker.run({{GetParam()}, image, stack, 60'000}, RenderRequest{view, false, {tiled.pixels}});
        EXPECT_EQ(reply.failure(), "");
        EXPECT_GT(reply.tiles, 0);
        EXPECT_TRUE(std::ranges::equal(tiled.pixels->bytes(), whole.pixels->bytes())) << view.zoom;
    }
}

LW_RUN_ON_EVERY_BACKEND(Tiles);

TEST(Tiling, WindowsHoldEveryPixelInReachOnce)
{
    QRandomGenerator random(5);
    for (int round = 0; round < 500; ++round) {
        const QSize size(random.bounded(1, 20), random.bounded(1, 20));
        const QPoint corner(random.bounded(size.width()), random.bounded(size.height()));
        const QRect area(corner, QPoint(random.bounded(corner.x(), size.width()),
                                        random.bounded(corner.y(), size.height())));
        const Footprint step{{random.bounded(8), random.bounded(8)}, random.bounded(2) == 1};
        const std::vector<WindowPiece> pieces = piecesOf(windowFor(area, step, size), size);
        const auto folded = [&](int i, int side) {
            return step.wraps ? (i + 8 * side) % side : std::clamp(i, 0, side - 1);
        };
        for (int y = area.top() - step.margin.height(); y <= area.bottom() + step.margin.height(); ++y) {
            for (int x = area.left() - step.margin.width(); x <= area.right() + step.margin.width(); ++x) {
                const QPoint pixel(folded(x, size.width()), folded(y, size.height()));
                ASSERT_EQ(std::ranges::count_if(
                              pieces, [&](const WindowPiece& each) { return each.area.contains(pixel); }),
                          1)
                    << round;
            }
        }
    }
}

} // namespace
} // namespace lw
