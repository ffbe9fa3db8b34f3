#include "gpu/base/samples.h"
#include "tests/presets/preset_fixture.h"

#include <cstring>

namespace lw {
namespace {

using testing::HasSubstr;

/// Neighbours differ by less than a float can tell.
template <typename Sample>
HostImage labelsFrom(Sample first, Depth depth)
{
    const HostImage image = HostImage::allocate(reference::grayFormat({33, 21}, depth));
    QRandomGenerator random(3);
    for (Sample& sample : image.samples<Sample>())
        sample = Sample(first + Sample(random.bounded(100)));
    return image;
}

class ImageKinds : public InWorker {
protected:
    ImageKinds() { buildForAnyGroupSize(); }

    HostImage runAt(Depth depth, const HostImage& image, const Stack& stack)
    {
        Job job = jobFor(image, stack);
        job.depth = depth;
        HostImage result = attempt(job);
        if (result.isNull())
            throw Error(reply.failure());
        return result;
    }

    template <typename Sample>
    void expectLabelsKept(Sample first, Depth depth)
    {
        const HostImage labels = labelsFrom(first, depth);
        const auto at = [&](int x, int y) {
            return labels.samples<Sample>()[33 * std::clamp(y, 0, 20) + std::clamp(x, 0, 32)];
        };
        const auto ranked = [&](int radius, double share) {
            return [=](int x, int y) {
                std::vector<Sample> square;
                for (int index = 0, side = 2 * radius + 1; index < side * side; ++index)
                    square.push_back(at(x + index % side - radius, y + index / side - radius));
                std::ranges::sort(square);
                return square[size_t(share * double(square.size() - 1))];
            };
        };
        const auto expect = [&](const Stack& stack, const std::function<Sample(int, int)>& expected) {
            const HostImage result = run(labels, stack);
            ASSERT_EQ(result.format.depth, depth);
            ASSERT_EQ(result.format.channels, 1);
            const int width = result.format.size.width();
            for (int index = 0; index < int(pixelCount(result.format.size)); ++index)
                ASSERT_EQ(result.samples<Sample>()[index], expected(index % width, index / width))
                    << stack.back().source.path.toStdString() << index;
        };
        const Step turn = presetStep("rotate", {{"angle", "180"}});
        expect({presetStep("crop", {{"x", "2"}, {"y", "1"}}), turn},
               [&](int x, int y) { return at(18 - x, 17 - y); });
        expect({turn, presetStep("dilate", {{"radius", "1"}}), turn}, ranked(1, 1));
        expect({presetStep("flip")}, [&](int x, int y) { return at(32 - x, y); });
        expect({presetStep("pad", {{"fill", "repeat"}, {"left", "3"}, {"top", "2"}})},
               [&](int x, int y) { return at(x - 3, y - 2); });
        expect({presetStep("median", {{"radius", "1"}})}, ranked(1, 0.5));
        expect({presetStep("median", {{"radius", "4"}})}, ranked(4, 0.5));
        expect({textStep(
                   "__kernel void flip(__global const int* in, __global int* out, int width, int height) {\n"
                   "// @arg in @format gray32i\n// @arg out @format gray32i\n"
                   "int x = get_global_id(0), y = get_global_id(1); out[y * width + x] = in[y * width + "
                   "width - 1 - x]; }")},
               [&](int x, int y) { return at(32 - x, y); });
    }
};

TEST_P(ImageKinds, EveryPresetGivesAGreyImageWhatItGivesItsRgbaCopy)
{
    const HostImage grey = reference::noise(reference::grayFormat({71, 45}, Depth::UInt8));
    const HostImage copy = copyAs(grey, {grey.format.size});
    QStringList stayGrey;
    for (const LibraryEntry& entry : libraryEntries()) {
        if (!entry.isPreset)
            continue;
        Step step = presetStep(entry.id);
        const auto kernel = parseKernel(step.source);
        for (const Parameter& parameter : kernel->parameters) {
            if (parameter.isPicture())
                step.values[parameter.name] = "@input";
        }
        const HostImage result = run(grey, {step});
        EXPECT_LE(reference::largestError(result, reference::pictureOf(run(copy, {step}))), 1.001)
            << entry.id.toStdString();
        stayGrey << (result.format.channels == 1 ? entry.id : QString());
    }
    EXPECT_THAT(stayGrey, testing::IsSupersetOf<QString>(
                              {"invert", "gaussian", "median", "open", "equalize", "resize"}));
    EXPECT_THAT(stayGrey, testing::Not(testing::Contains("mandelbrot")));
}

TEST_P(ImageKinds, GreyMediansAndPointFiltersAtEveryDepthAndOddWidths)
{
    for (const Depth depth : {Depth::UInt8, Depth::UInt16, Depth::Float32}) {
        for (const int width : {1, 67, 532}) {
            const HostImage grey = reference::noise(reference::grayFormat({width, 27}, depth));
            const HostImage copy = copyAs(grey, {grey.format.size, depth});
            for (const Step& step :
                 {presetStep("invert"), presetStep("median", {{"radius", "1"}}), presetStep("median")})
                EXPECT_EQ(reference::largestError(run(grey, {step}), reference::pictureOf(run(copy, {step}))),
                          0)
                    << width;
        }
    }
}

TEST_P(ImageKinds, OneColouredPixelIsEnoughToKeepColour)
{
    const HostImage grey = reference::noise(reference::grayFormat({90, 70}, Depth::UInt8));
    const Step dot = textStep("// @reach 0\nfloat4 filter(Image src, int2 p) {\n"
                              "    return p.x == 88 && p.y == 69 ? (float4)(1, 0, 0, 1) : read(src, p); }");
    for (const quint64 memory : {9'000, 0}) {
        Job job = jobFor(grey, {presetStep("invert"), dot, presetStep("invert")});
        job.memory = memory;
        const HostImage result = attempt(job);
        ASSERT_EQ(result.format.channels, 4);
        EXPECT_LT(
            reference::largestError(
                result,
                [&](int x, int y) {
                    return x == 88 && y == 69 ? reference::Pixel{0, 1, 1, 1} : reference::pixelAt(grey, x, y);
                }),
            0.01);
    }
}

TEST_P(ImageKinds, EachBandIsFilteredAsAGreyImage)
{
    const HostImage image = reference::noise(reference::grayFormat({41, 27}, Depth::UInt16, 5));
    const Stack stack = {presetStep("gaussian", {{"sigma", "1"}}), presetStep("crop")};
    const HostImage result = run(image, stack);
    ASSERT_EQ(result.format.furtherBands, image.format.furtherBands);
    for (int part = 0; part <= image.format.furtherBands; ++part)
        EXPECT_TRUE(std::ranges::equal(result.part(part).bytes(), run(image.part(part), stack).bytes()))
            << part;
    EXPECT_TRUE(attempt(image, {presetStep("invert"), presetStep("white-balance", {{"temperature", "3000"}})})
                    .isNull());
    EXPECT_THAT(reply.failure().toStdString(), HasSubstr("Step 2 (white-balance) needs colour"));
}

TEST_P(ImageKinds, ABandBesideAPictureSharesItsAlphaAndNotItsColour)
{
    const HostImage image =
        reference::noise({.size = {41, 27}, .depth = Depth::Float32, .hasAlpha = true, .furtherBands = 1});
    const HostImage result = run(image, {presetStep("white-balance", {{"temperature", "3000"}}),
                                         presetStep("box", {{"radius", "1"}})});
    const reference::Picture blurred = reference::box(
        [&](int x, int y) {
            reference::Pixel pixel = reference::pixelAt(image.part(1), x, y);
            pixel[3] = reference::pixelAt(image, x, y)[3];
            return pixel;
        },
        1);
    EXPECT_LT(reference::largestError(result.part(1),
                                      [&](int x, int y) {
                                          const double value = blurred(x, y)[0];
                                          return reference::Pixel{value, value, value, 1};
                                      }),
              0.5);
}

TEST_P(ImageKinds, WholeNumbersKeepTheirTypeAndValues)
{
    expectLabelsKept<qint16>(-50, Depth::Int16);
    expectLabelsKept<qint32>(-2'000'000'000, Depth::Int32);
    expectLabelsKept<quint32>(4'000'000'000, Depth::UInt32);
}

TEST_P(ImageKinds, FractionsBetweenStepsAreNotRoundedAway)
{
    const HostImage labels = labelsFrom<qint32>(-50, Depth::Int32);
    const auto times = [](const char* factor) {
        return textStep(
            QString("float4 filter(Image src, int2 p) { return read(src, p) * %1; }").arg(factor));
    };
    EXPECT_TRUE(std::ranges::equal(run(labels, {times("0.125f"), times("8.0f")}).bytes(), labels.bytes()));
}

TEST_P(ImageKinds, TheResultTakesTheDepthThatIsAskedFor)
{
    const HostImage bytes = reference::noise({{19, 7}});
    const HostImage lowered = runAt(
        Depth::Float32, bytes, {textStep("float4 filter(Image src, int2 p) { return read(src, p) - 2; }")});
    EXPECT_LT(reference::largestError(lowered,
                                      [&](int x, int y) {
                                          return reference::withColors(
                                              reference::pixelAt(bytes, x, y),
                                              [](int, double value) { return value - 2; });
                                      }),
              0.1);
    EXPECT_EQ(runAt(Depth::UInt16, bytes, {}).samples<quint16>()[5], 257 * bytes.samples<quint8>()[5]);
    const HostImage labels = labelsFrom<qint32>(40, Depth::Int32);
    EXPECT_TRUE(
        std::ranges::equal(runAt(Depth::UInt8, labels, {}).samples<quint8>(), labels.samples<qint32>()));
    EXPECT_EQ(runAt(Depth::Float32, labels, {}).samples<float>()[3], float(labels.samples<qint32>()[3]));
}

TEST_P(ImageKinds, TonesSpanTheTypeOfTheResult)
{
    const HostImage heights = labelsFrom<qint16>(-50, Depth::Int16);
    const Step levels = presetStep("levels", {{"black", "-50"}, {"white", "50"}});
    const Step curves = presetStep("curves", {{"points", "0,0; 1,1"}});
    const HostImage own = run(heights, {levels, curves});
    const HostImage bytes = runAt(Depth::UInt8, heights, {levels});
    const HostImage halved =
        run(heights, {levels, textStep("float4 filter(Image src, int2 p) { return read(src, p) / 2; }")});
    Step faint = levels;
    faint.opacity = 0.25;
    const HostImage mixed = run(heights, {faint});
    for (size_t index = 0; index < pixelCount(heights.format.size); ++index) {
        const double height = heights.samples<qint16>()[index];
        const double tone = (height + 50) / 100;
        ASSERT_NEAR(own.samples<qint16>()[index], 32767 * tone, 1);
        ASSERT_NEAR(bytes.samples<quint8>()[index], 255 * tone, 0.51);
        ASSERT_NEAR(halved.samples<qint16>()[index], 32767 * tone / 2, 1);
        ASSERT_NEAR(mixed.samples<qint16>()[index], 0.75 * height + 0.25 * 32767 * tone, 1);
    }
    const HostImage bright = labelsFrom<qint16>(9000, Depth::Int16);
    EXPECT_TRUE(std::ranges::equal(run(bright, {curves}).bytes(), bright.bytes()));
    EXPECT_NEAR(
        run(labelsFrom<quint32>(3'000'000'000, Depth::UInt32), {presetStep("invert")}).samples<quint32>()[0],
        1'294'967'295, 512);
    EXPECT_EQ(std::ranges::max(run(heights, {presetStep("equalize")}).samples<qint16>()), 32767);
}

TEST_P(ImageKinds, DifferenceTellsApartWhatFloatsCannot)
{
    Step step = presetStep("difference", {{"other", "other.tif"}});
    step.images["other"] = labelsFrom<quint32>(4'000'000'003, Depth::UInt32);
    const HostImage gaps = run(labelsFrom<quint32>(4'000'000'000, Depth::UInt32), {step});
    EXPECT_THAT(gaps.samples<quint32>(), testing::Each(3));
    EXPECT_EQ(reply.steps.at(0).outputs["count"], 33 * 21);
}

TEST_P(ImageKinds, OpacityBringsNoHiddenColourToLight)
{
    const HostImage hidden = reference::imageOf({{5, 3}, Depth::UInt8, true}, [](int, int) {
        return reference::Pixel{1, 0, 0, 0};
    });
    Step blue = textStep("float4 filter(Image src, int2 p) { return (float4)(0, 0, 1, 1); }");
    blue.opacity = 0.2;
    EXPECT_THAT(run(hidden, {blue}).samples<quint8>().first(4), testing::ElementsAre(0, 0, 255, 51));
}

TEST_P(ImageKinds, AProbeGivesTheFilesOwnNumbers)
{
    const HostImage labels = labelsFrom<quint32>(4'000'000'000, Depth::UInt32);
    EXPECT_EQ(worker.run(jobFor(labels, {}), ProbeRequest{{3, 0}}).pixel.at(0), labels.samples<quint32>()[3]);
    const HostImage bands = reference::noise(reference::grayFormat({9, 5}, Depth::Float32, 4));
    render(bands, {presetStep("invert")}, {{9, 5}});
    const ProbeResult probed = worker.run(jobFor(bands, {presetStep("invert")}), ProbeRequest{{3, 0}});
    ASSERT_EQ(int(probed.bands.size()), bands.format.furtherBands);
    EXPECT_EQ(probed.bands[1], 1 - bands.part(2).samples<float>()[3]);
}

LW_RUN_ON_EVERY_BACKEND(ImageKinds);

} // namespace
} // namespace lw
