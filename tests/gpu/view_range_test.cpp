#include "gpu/base/samples.h"
#include "tests/support/worker_fixture.h"

namespace lw {
namespace {

class ViewRanges : public InWorker {
protected:
    using Mode = ViewRange::Mode;
    using Map = ViewRange::Map;

    /// Grey, from `first` on the left to `last` on the right, in 101 steps.
    static HostImage rampOf(Depth depth, double first, double last)
    {
        return reference::imageOf(reference::grayFormat({101, 67}, depth), [=](int x, int) {
            const double value = std::lerp(first, last, x / 100.0);
            return reference::Pixel{value, value, value, 1};
        });
    }

    ViewRange show(Job job, const ViewRange& range = {})
    {
        const View view{job.image.format.size, {}, 1, 0, range};
        frame = HostImage::allocate({.size = view.frameSize, .hasAlpha = true});
        job.part = range.band;
        const RenderResult result = worker.run(job, RenderRequest{view, false, {frame.pixels}});
        EXPECT_EQ(result.failure(), "");
        return result.range;
    }

    ViewRange show(const HostImage& image, const ViewRange& range = {})
    {
        return show(jobFor(image, {}), range);
    }

    quint32 colorAt(int x) const
    {
        const std::span<quint8> bytes = frame.samples<quint8>().subspan(4 * size_t(x));
        return quint32(bytes[0] << 16 | bytes[1] << 8 | bytes[2]);
    }

    HostImage frame;
};

TEST_P(ViewRanges, DataThatWouldShowBlackOrWhiteIsFitted)
{
    for (const auto& [depth, first, last] : {std::tuple(Depth::UInt16, 100 / 65535.0, 4100 / 65535.0),
                                             {Depth::UInt8, 0, 20 / 255.0},
                                             {Depth::Int32, 0, 100},
                                             {Depth::Float32, 20, 255}}) {
        const ViewRange shown = show(rampOf(depth, first, last));
        EXPECT_NEAR(shown.levels.black, first, 1e-7);
        EXPECT_NEAR(shown.levels.white, last, 1e-7);
        EXPECT_EQ(colorAt(0), 0U);
        EXPECT_EQ(colorAt(25), 0x404040U);
        EXPECT_EQ(colorAt(100), 0xffffffU);
    }
}

TEST_P(ViewRanges, PatchesOfWholeNumbersAreShownAsLabelsButMeasurementsAreNot)
{
    const auto mapFor = [&](const std::function<int(int, int)>& numberAt) {
        return show(reference::imageOf(reference::grayFormat({101, 67}, Depth::Int32),
                                       [&](int x, int y) {
                                           const double value = numberAt(x, y);
                                           return reference::Pixel{value, value, value, 1};
                                       }))
            .map;
    };
    EXPECT_EQ(mapFor([](int x, int y) { return x % 10 < 6 && y % 10 < 6 ? 1 + x / 10 + y / 10 * 11 : 0; }),
              Map::Labels);
    EXPECT_EQ(mapFor([](int x, int) { return 1 + x / 8; }), Map::None);
    EXPECT_EQ(mapFor([](int x, int y) { return (x * x + 7 * y) % 13; }), Map::None);
}

TEST_P(ViewRanges, APhotoStaysAsItIsAlsoWhenAnEditDarkensIt)
{
    for (const Depth depth : {Depth::UInt8, Depth::UInt16, Depth::Float32})
        EXPECT_TRUE(
            show(jobFor(rampOf(depth, 0, 1), {presetStep("exposure", {{"stops", "-10"}})})).isPlain());
    EXPECT_TRUE(show(rampOf(Depth::Float32, 0, 1.6)).isPlain());
    EXPECT_TRUE(show(rampOf(Depth::UInt16, 0, 0)).isPlain());
    EXPECT_TRUE(show(jobFor(rampOf(Depth::UInt16, 0, 0.05), {presetStep("otsu")})).isPlain());
}

TEST_P(ViewRanges, ADimImageIsFittedAlsoWhenItIsInverted)
{
    const Levels levels = show(jobFor(rampOf(Depth::UInt16, 0, 0.05), {presetStep("invert")})).levels;
    EXPECT_NEAR(levels.black, 0.95, 0.001);
    EXPECT_NEAR(levels.white, 1, 0.001);
}

TEST_P(ViewRanges, HotPixelsAndNonNumbersDoNotSpoilIt)
{
    const HostImage image = rampOf(Depth::Float32, 10, 20);
    image.samples<float>()[300] = 1e9F;
    image.samples<float>()[400] = NAN;
    EXPECT_NEAR(show(image).levels.white, 20, 0.2);
    EXPECT_EQ(show(image, {Mode::Fitted}).levels, (Levels{10, 1e9}));
}

TEST_P(ViewRanges, SignedDataDivergesFromZero)
{
    const ViewRange shown = show(rampOf(Depth::Int16, -100, 300));
    EXPECT_EQ(shown.map, Map::Diverging);
    EXPECT_EQ(shown.levels, (Levels{-300, 300}));
    EXPECT_EQ(colorAt(25), stopsOf(Map::Diverging)[2]);
    EXPECT_EQ(colorAt(100), stopsOf(Map::Diverging)[4]);
}

TEST_P(ViewRanges, LevelsGammaChannelsAndBands)
{
    const HostImage image = reference::noise({{37, 21}, Depth::UInt16});
    show(image, {Mode::Manual, {0.2, 0.7}, 2, ViewRange::Channel::Green});
    EXPECT_LT(reference::largestError(frame,
                                      [&](int x, int y) {
                                          const double shown = std::sqrt(std::clamp(
                                              (reference::pixelAt(image, x, y)[1] - 0.2) / 0.5, 0.0, 1.0));
                                          return reference::Pixel{shown, shown, shown, 1};
                                      }),
              0.6);

    const HostImage bands = reference::noise(reference::grayFormat({37, 21}, Depth::UInt8, 3));
    show(jobFor(bands, {presetStep("invert")}), {.band = 2});
    EXPECT_LT(reference::largestError(frame, reference::invert(reference::pictureOf(bands.part(2)))), 0.01);

    show(rampOf(Depth::UInt32, 0, 100), {.map = Map::Labels});
    std::set<quint32> colors;
    for (int x = 1; x <= 100; ++x)
        colors.insert(colorAt(x));
    EXPECT_EQ(colorAt(0), 0U);
    EXPECT_EQ(colors.size(), 100U);
}

TEST_P(ViewRanges, AnImageInTilesIsFittedToo)
{
    Job job = jobFor(reference::imageOf(reference::grayFormat({1201, 701}, Depth::UInt16),
                                        [](int x, int) {
                                            const double value = (x < 600 ? 100 : 3000) / 65535.0;
                                            return reference::Pixel{value, value, value, 1};
                                        }),
                     {presetStep("gaussian", {{"sigma", "1"}})});
    job.memory = 8 << 20;
    EXPECT_NEAR(show(job).levels.white * 65535, 3000, 1);
    EXPECT_EQ(colorAt(1000), 0xffffffU);

    job.image.samples<quint16>()[5000] = 9000;
    job.image = copyAs(job.image, job.image.format);
    job.stack = {presetStep("dilate")};
    EXPECT_NEAR(show(job, {Mode::Fitted}).levels.white * 65535, 9000, 0.01);
}

TEST_P(ViewRanges, BothSidesOfTheSplitShareAFittedRange)
{
    const HostImage dim = rampOf(Depth::UInt16, 0, 0.04);
    const View view{dim.format.size, {}, 1, 51};
    frame = render(
        dim, {textStep("float4 filter(Image src, int2 p) { return read(src, p) * (float4)(2, 2, 2, 1); }")},
        view);
    EXPECT_EQ(colorAt(50), 0x404040U);
    EXPECT_EQ(colorAt(100), 0xffffffU);
}

TEST_P(ViewRanges, TheHistogramHasEquallyManyOfTheFilesNumbersInEachBin)
{
    const Histogram labels = worker.run(jobFor(rampOf(Depth::Int32, 40, 140), {}), ScopeRequest()).histogram;
    EXPECT_EQ(labels.edges, (Levels{39.5, 140.5}));
    EXPECT_EQ(labels.counts, std::vector<quint64>(size_t(4) * 101, 67));

    const Histogram dim =
        worker.run(jobFor(rampOf(Depth::UInt16, 0, 4000 / 65535.0), {}), ScopeRequest()).histogram;
    EXPECT_NEAR(dim.edges.span() * 65535 / dim.binCount(), 16, 1e-9);
    EXPECT_EQ(dim.counts[size_t(dim.binCount()) - 1], 67U);
}

TEST_P(ViewRanges, AGridGivesTheResultsOwnNumbers)
{
    const HostImage image = reference::noise({{37, 21}, Depth::UInt32, true});
    const PixelGrid diagonal{{{3, 1}, {2, 1}}, {10, 1}};
    const GridPixels pixels =
        worker.run(jobFor(image, {presetStep("flip")}), ScopeRequest{diagonal, true}).pixels;
    ASSERT_EQ(pixels.count(), 10U);
    for (int index = 0; index < 10; ++index)
        EXPECT_EQ(pixels.at(size_t(index))[1], reference::pixelAt(image, 33 - 2 * index, 1 + index)[1]);
}

LW_RUN_ON_EVERY_BACKEND(ViewRanges);

} // namespace
} // namespace lw
