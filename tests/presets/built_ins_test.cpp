#include "tests/presets/effects.h"

namespace lw::effects {
namespace {

class BuiltIns : public PresetFixture {};

TEST_P(BuiltIns, LumaIsRec709AndLeavesAGreyAsItIs)
{
    const Step step = textStep(R"(float4 filter(Image src, int2 p) {
        float3 rgb = read(src, p).xyz;
        float luma = luma(rgb);
        return (float4)(luma, luma, luma, 1); })");
    expectMatch(step, eachPixel([](const Pixel& c) { return grey(luma(c), 1); }));
    const HostImage greys = reference::noise(reference::grayFormat({67, 45}, Depth::Float32));
    EXPECT_TRUE(std::ranges::equal(run(greys, {step}).bytes(), greys.bytes()));
}

TEST_P(BuiltIns, AnAuthorsOwnFunctionsAndVariablesKeepTheirNames)
{
    const Step step = textStep(R"(
        float luma(float4 c, float by) { return c.y * by; }
        float prefix_sum(float a) { return a + 0.25f; }
        float4 filter(Image src, int2 p) {
            float begin_histogram = 0.5f, end_histogram = 1, read_codes4 = 0;
            return (float4)(prefix_sum(luma(read(src, p), begin_histogram)), read_codes4, 0, end_histogram); })");
    expectMatch(step, eachPixel([](const Pixel& c) { return Pixel{c[1] / 2 + 0.25, 0, 0, 1}; }));
}

TEST_P(BuiltIns, AHistogramCountsEveryPixelOnceAlsoInTiles)
{
    const Step step = textStep(R"(// @reach 0
        // @pass @group 16 4
        void count(Image src, int2 p, __local uint bins[256],
                   __global ulong* totals) // @buffer @count 256
        {
            begin_histogram(bins, 256);
            if (p.x < size(src).x && p.y < size(src).y)
                atomic_inc(bins + read_codes(src, p).y);
            end_histogram(bins, 256, totals);
        }
        float4 filter(Image src, int2 p, __global const ulong* totals) { return totals[p.x % 256] % 256 / 255.0f; })");
    const HostImage image = reference::noise({{301, 77}, Depth::UInt8, true});
    std::vector<int> totals(256);
    for (size_t index = 1; index < image.bytes().size(); index += 4)
        ++totals[image.samples<quint8>()[index]];
    for (const quint64 memory : {0, 90'000}) {
        Job job = jobFor(image, {step});
        job.memory = memory;
        const HostImage result = attempt(job);
        ASSERT_EQ(reply.failure(), "");
        for (size_t bin = 0; bin < totals.size(); ++bin)
            EXPECT_EQ(result.samples<quint8>()[4 * bin], totals[bin] % 256) << bin;
    }
}

TEST_P(BuiltIns, AHistogramsTotalsCarryPast32Bits)
{
    const Step step = textStep(R"(
        // @pass @items 15 @group 3 1
        void count(int2 p, __local uint bins[1],
                   __global ulong* totals) // @buffer
        {
            begin_histogram(bins, 1);
            atomic_add(bins, 1000000000u);
            end_histogram(bins, 1, totals);
        }
        float4 filter(Image src, int2 p, __global const ulong* totals) { return *totals == 15000000000ul ? 1.0f : 0.0f; })");
    EXPECT_EQ(reference::pixelAt(run(reference::noise({{1, 1}}), {step}), 0, 0)[0], 1);
}

TEST_P(BuiltIns, PrefixSumsOfAGroupOfAnySize)
{
    const Step step = textStep(R"(// @group 7 3
        float4 filter(Image src, int2 p, __local ulong sums[21])
        {
            ulong before = prefix_sum((ulong)(read_codes(src, p).x % 8) << 31, sums) >> 31;
            ulong total = sums[20] >> 31;
            ulong item = prefix_sum(1, sums);
            return (float4)((float)before, (float)total, (float)item, 255.0f) / 255.0f; })");
    const HostImage image = reference::noise({{21, 9}});
    const Picture expected = [&](int x, int y) {
        const int item = y % 3 * 7 + x % 7;
        Pixel sums = {0, 0, item / 255.0, 1};
        for (int other = 0; other < 21; ++other) {
            const Pixel c = reference::pixelAt(image, x / 7 * 7 + other % 7, y / 3 * 3 + other / 7);
            const double value = double(std::lround(255 * c[0]) % 8) / 255;
            sums[0] += other < item ? value : 0;
            sums[1] += value;
        }
        return sums;
    };
    EXPECT_LT(reference::largestError(run(image, {step}), expected), 0.01);
}

TEST_P(BuiltIns, FourCodesAtOnceAreThoseOfSinglePixels)
{
    // Every alignment, and places past each edge.
    const Step step = textStep(R"(float4 filter(Image src, int2 p) {
        uint4 codes[12];
        read_codes4(src, p - 5, 3, codes);
        bool agree = true;
        for (int k = 0; k < 12; ++k)
            agree = agree && all(codes[k] == read_codes(src, p - 5 + (int2)(k % 4, k / 4)));
        read_codes4(src, p + 4, 1, codes);
        return agree && all(codes[3] == read_codes(src, p + (int2)(7, 4))) ? 1.0f : 0.0f; })");
    for (const QSize size : {QSize(24, 9), QSize(23, 9)}) {
        for (const ImageFormat& format :
             {ImageFormat{size, Depth::UInt8, true}, ImageFormat{size, Depth::UInt16, true},
              reference::grayFormat(size)})
            EXPECT_EQ(reference::largestError(run(reference::noise(format), {step}),
                                              [](int, int) { return grey(1, 1); }),
                      0);
    }
}

TEST_P(BuiltIns, ACubicSampleIsCatmullAndRomsCurveUpToTheEdges)
{
    const Step step = textStep(R"(// @reach 2
        float4 filter(Image src, int2 p) { return 0.25f + 0.5f * sample_cubic(src, p, (float2)(0.25f, 0.5f)); })");
    const auto curve = [](double away) {
        return away < 1 ? 1.5 * std::pow(away, 3) - 2.5 * away * away + 1
                        : -0.5 * std::pow(away, 3) + 2.5 * away * away - 4 * away + 2;
    };
    for (const Depth depth : {Depth::UInt8, Depth::UInt16}) {
        const HostImage noise = reference::noise({{23, 9}, depth, true});
        const auto expected = [&](int x, int y) {
            Pixel sum = {0.25, 0.25, 0.25, 0.25};
            for (int tap = 0; tap < 16; ++tap) {
                const int u = tap % 4 - 1;
                const int v = tap / 4 - 1;
                const Pixel c = reference::pixelAt(noise, x + u, y + v);
                for (int k = 0; k < 4; ++k)
                    sum[k] += 0.5 * curve(std::abs(u - 0.25)) * curve(std::abs(v - 0.5)) * c[3] *
                              (k < 3 ? c[k] : 1);
            }
            return sum;
        };
        EXPECT_LT(reference::largestError(run(noise, {step}), expected), 0.55);
    }
}

LW_RUN_ON_EVERY_BACKEND(BuiltIns);

} // namespace
} // namespace lw::effects
