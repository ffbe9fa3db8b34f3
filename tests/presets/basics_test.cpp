#include "tests/presets/preset_fixture.h"

#include "gpu/library/parse.h"

namespace lw {
namespace {

class Presets : public PresetFixture {};

TEST_P(Presets, Invert)
{
    expectMatch(presetStep("invert"), [](const Picture& source, QSize) { return reference::invert(source); });
}

TEST_P(Presets, Grayscale)
{
    expectMatch(presetStep("grayscale"), [](const Picture& source, QSize) {
        return [=](int x, int y) {
            const Pixel c = source(x, y);
            return reference::withColors(
                c, [&](int, double) { return 0.2126 * c[0] + 0.7152 * c[1] + 0.0722 * c[2]; });
        };
    });
}

TEST_P(Presets, RemoveWhite)
{
    expectMatch(presetStep("remove-white"), [](const Picture& source, QSize) {
        return [=](int x, int y) {
            const Pixel c = source(x, y);
            return c[0] + c[1] + c[2] == 3 ? Pixel{0, 0, 0, c[3]} : c;
        };
    });
}

TEST_P(Presets, Vignette)
{
    expectMatch(presetStep("vignette", {{"strength", "1.5"}, {"centre", "25%,100%"}}),
                [](const Picture& source, QSize size) {
                    return [=](int x, int y) {
                        const double far = std::hypot(x - size.width() / 4.0, y - size.height()) /
                                           std::hypot(size.width(), size.height());
                        return reference::withColors(
                            source(x, y), [&](int, double value) { return value * (1 - 1.5 * far); });
                    };
                });
}

TEST_P(Presets, Flashlight)
{
    const Values values = {{"pos", "20.5,7"}, {"radius", "30"}, {"ambient", "0.1"}, {"color", "1,0.5,0.25"}};
    expectMatch(presetStep("flashlight", values), [](const Picture& source, QSize) {
        return reference::flashlight(source, 20.5, 7, 30, 0.1, {1, 0.5, 0.25});
    });
}

TEST_P(Presets, ClassicFlashlight)
{
    expectMatch(presetStep("flashlight-classic", {{"pos", "-40,11"}}),
                [](const Picture&, QSize) { return reference::classicFlashlight(-40, 11); });
}

TEST_P(Presets, Sobel)
{
    expectMatch(presetStep("sobel", {{"gain", "0.5"}}),
                [](const Picture& source, QSize) { return reference::sobel(source, 0.5); });
    const HostImage aligned = reference::noise({{64, 21}, Depth::UInt8, true});
    EXPECT_LT(reference::largestError(run(aligned, {presetStep("sobel", {{"gain", "0.2"}})}),
                                      reference::sobel(reference::pictureOf(aligned), 0.2)),
              0.51);
}

TEST_P(Presets, Bilateral)
{
    for (const int radius : {0, 1, 2, 5}) {
        expectMatch(
            presetStep("bilateral",
                       {{"radius", QString::number(radius)}, {"sigma_space", "2"}, {"sigma_range", "0.3"}}),
            [=](const Picture& source, QSize) { return reference::bilateral(source, radius, 2, 0.3); });
    }
}

TEST_P(Presets, BilateralThroughLocalMemory)
{
    const HostImage image = reference::noise({{67, 45}, Depth::UInt8, true});
    const Step step = presetStep("bilateral", {{"radius", "6"}, {"sigma_range", "0.3"}});
    EXPECT_LT(reference::largestError(run(image, {asOnGpu(step)}),
                                      reference::bilateral(reference::pictureOf(image), 6, 3, 0.3)),
              0.51);
}

TEST_P(Presets, Box)
{
    for (const int radius : {0, 1, 3, 4, 6}) {
        SCOPED_TRACE(radius);
        expectMatch(presetStep("box", {{"radius", QString::number(radius)}}),
                    [=](const Picture& source, QSize) { return reference::box(source, radius); });
    }
    for (const Depth depth : {Depth::UInt8, Depth::UInt16}) {
        const HostImage image = reference::noise({{804, 131}, depth, true});
        for (const int radius : {7, 45, 100}) {
            const HostImage result = run(image, {presetStep("box", {{"radius", QString::number(radius)}})});
            for (int x = 0; x < 804; x += 73)
                EXPECT_LT(reference::errorAt(result, reference::box(reference::pictureOf(image), radius), x,
                                             x % 131),
                          0.7)
                    << radius << " at " << x;
        }
    }
}

TEST_P(Presets, BlursOfferLinearLight)
{
    const HostImage stripes = reference::imageOf({{40, 9}}, [](int x, int) {
        return Pixel{1.0 * (x % 2), 0, 0, 1};
    });
    const auto red = [&](const Step& step) { return reference::pixelAt(run(stripes, {step}), 20, 4)[0]; };
    const auto encoded = [](double light) { return 1.055 * std::pow(light, 1 / 2.4) - 0.055; };
    EXPECT_NEAR(red(presetStep("gaussian", {{"sigma", "3"}, {"linear", "true"}})), encoded(0.5), 0.004);
    EXPECT_NEAR(red(presetStep("box", {{"radius", "2"}, {"linear", "true"}})), encoded(0.4), 0.004);
}

TEST_P(Presets, Unsharp)
{
    expectMatch(presetStep("unsharp", {{"sigma", "1.2"}, {"amount", "0.8"}}),
                [](const Picture& source, QSize) {
                    return [=, blurred = reference::gaussian(source, 1.2)](int x, int y) {
                        const Pixel soft = blurred(x, y);
                        return reference::withColors(source(x, y), [&](int k, double value) {
                            return soft[3] > 0 ? value + 0.8 * (value - soft[k]) : value;
                        });
                    };
                });
}

TEST_P(Presets, Gaussian)
{
    for (const double sigma : {0.0, 0.4, 1.0, 2.5}) {
        SCOPED_TRACE(sigma);
        expectMatch(presetStep("gaussian", {{"sigma", QString::number(sigma)}}),
                    [=](const Picture& source, QSize) { return reference::gaussian(source, sigma); });
    }
}

TEST_P(Presets, WideGaussian)
{
    const HostImage image = reference::noise({{1001, 75}, Depth::UInt8, true});
    for (const double sigma : {5.0, 8.0, 8.3, 32.0, 100.0}) {
        const HostImage result = run(image, {presetStep("gaussian", {{"sigma", QString::number(sigma)}})});
        const Picture expected = reference::gaussian(reference::pictureOf(image), sigma);
        for (const auto& [x, y] : {std::pair{0, 0}, {1000, 74}, {447, 13}, {448, 14}, {895, 40}})
            EXPECT_LT(reference::errorAt(result, expected, x, y), sigma < 8 ? 0.51 : 1)
                << sigma << " at " << x << ',' << y;
    }
}

TEST_P(Presets, ValuesBetweenFiltersAreNeitherRoundedNorClamped)
{
    const HostImage image = reference::noise({{37, 21}});
    const auto times = [](const char* factor) {
        return textStep(
            "float4 filter(Image src, int2 p, float by) { return read(src, p) * (float4)(by, by, by, 1); }",
            {{"by", factor}});
    };
    EXPECT_EQ(reference::largestError(run(image, {times("0.001"), times("-8000"), times("-0.125")}),
                                      reference::pictureOf(image)),
              0);
}

LW_RUN_ON_EVERY_BACKEND(Presets);

TEST(PresetFiles, AllParseWithoutAWordAndDescribeThemselves)
{
    ASSERT_FALSE(libraryEntries().empty());
    for (const LibraryEntry& entry : libraryEntries()) {
        const KernelPtr filter = parseKernel(loadKernelSource(entry.id));
        EXPECT_FALSE(filter->menu.isEmpty() || filter->help.isEmpty()) << entry.id.toStdString();
        for (const Parameter& parameter : filter->parameters)
            EXPECT_NE(parameter.help, "") << parameter.name.toStdString();
        EXPECT_TRUE(filter->diagnostics.empty()) << entry.id.toStdString();
    }
}

} // namespace
} // namespace lw
