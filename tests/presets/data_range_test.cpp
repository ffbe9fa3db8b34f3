#include "tests/presets/effects.h"

#include "gpu/library/parse.h"

#include <algorithm>

namespace lw {
namespace data_range {

/// Data whose `steps` + 1 levels go from `low` to `high`.
struct Kind {
    Depth depth;
    double low;
    double high;
    int steps;
};

constexpr std::array<Kind, 6> kinds = {{{Depth::Float32, 140, 1800, 100000},
                                        {Depth::Float32, 2e-6, 9e-5, 100000},
                                        {Depth::Float32, -1000, 300, 1300},
                                        {Depth::UInt16, 0, 4095 / 65535.0, 4095},
                                        {Depth::UInt16, 106 / 65535.0, 119 / 65535.0, 13},
                                        {Depth::UInt16, 30000 / 65535.0, 30013 / 65535.0, 13}}};

constexpr QSize size(301, 141);

bool isInDisc(int x, int y)
{
    return std::hypot(x - 150, y - 70) < 55;
}

/// A bright disc on a dark ground, both noisy, and grey unless `tint` raises blue above red.
HostImage discOf(const Kind& kind, double tint = 0)
{
    QRandomGenerator random(5);
    return reference::imageOf({size, kind.depth}, [&](int x, int y) {
        const double noise = 0.3 * random.generateDouble();
        const auto value = [&](double tone) {
            return std::lerp(kind.low, kind.high, std::round(tone * kind.steps) / kind.steps);
        };
        const double tone = x + y == 0 ? 0 : x == 150 && y == 70 ? 1 : isInDisc(x, y) ? 1 - noise : noise;
        const double bluer = isInDisc(x, y) ? tone : tone + tint;
        return Pixel{value(tone), value(tone), value(bluer), 1};
    });
}

/// With its first pixels after the corner replaced.
HostImage spoilt(const HostImage& image, const std::vector<double>& values)
{
    return reference::imageOf(image.format, [&](int x, int y) {
        return y == 0 && x > 0 && x <= int(values.size()) ? effects::grey(values[x - 1], 1)
                                                          : reference::pixelAt(image, x, y);
    });
}

std::vector<double> sortedData(const HostImage& image)
{
    std::vector<double> values;
    for (int index = 0; index < size.width() * size.height(); ++index) {
        if (const double value = reference::pixelAt(image, index % size.width(), index / size.width())[0];
            std::abs(value) < 1e30)
            values.push_back(value);
    }
    std::ranges::sort(values);
    return values;
}

/// As a share of white, and below the first row, which may be spoilt.
double errorOf(const HostImage& image, const Picture& expected)
{
    double worst = 0;
    for (int index = size.width(); index < size.width() * size.height(); ++index)
        worst =
            std::max(worst, reference::errorAt(image, expected, index % size.width(), index / size.width()));
    return worst / 65535;
}

Pixel discMask(int x, int y)
{
    return effects::grey(isInDisc(x, y) ? 1 : 0, 1);
}

} // namespace data_range

namespace {

class DataRanges : public PresetFixture {
protected:
    using Check = std::function<void(const data_range::Kind&, const HostImage&)>;

    /// Floats also hold samples that are no data.
    static void forEachKind(const Check& check)
    {
        for (const data_range::Kind& kind : data_range::kinds) {
            SCOPED_TRACE(testing::Message() << kind.low << " to " << kind.high);
            const HostImage image = data_range::discOf(kind);
            check(kind, kind.depth == Depth::Float32
                            ? data_range::spoilt(image, {NAN, INFINITY, -INFINITY, -3.4e38})
                            : image);
        }
    }

    /// Alone, behind another filter and in tiles, all of which must agree.
    HostImage runEveryWay(const HostImage& image, const Step& step)
    {
        const HostImage behind =
            run(image,
                {textStep("// @reach 0\nfloat4 filter(Image src, int2 p) { return read(src, p); }"), step});
        Job job = jobFor(image, {step});
        job.memory = image.format.byteCount() * 3 / 2;
        const HostImage tiled = attempt(job);
        EXPECT_EQ(reply.failure(), "");
        EXPECT_LE(reply.deviceBytes, job.memory);
        HostImage whole = run(image, {step});
        EXPECT_TRUE(!tiled.isNull() && std::ranges::equal(tiled.pixels->bytes(), whole.pixels->bytes()));
        EXPECT_LT(data_range::errorOf(behind, reference::pictureOf(whole)), 2e-5);
        return whole;
    }

    double output(const char* name) const { return reply.steps.back().outputs.value(name, NAN); }

    void expectEqualized(const HostImage& image)
    {
        const std::vector<double> values = data_range::sortedData(image);
        const auto upTo = [&](double value) {
            return double(std::ranges::upper_bound(values, value) - values.begin());
        };
        const double darkest = upTo(values.front());
        const Picture ranks = [&](int x, int y) {
            return effects::grey(
                (upTo(reference::pixelAt(image, x, y)[0]) - darkest) / (double(values.size()) - darkest), 1);
        };
        EXPECT_LT(data_range::errorOf(runEveryWay(image, presetStep("equalize")), ranks), 0.003);
    }
};

TEST_P(DataRanges, OtsuFindsTheDiscAndAThresholdThatDoesToo)
{
    forEachKind([&](const data_range::Kind& kind, const HostImage& image) {
        EXPECT_EQ(data_range::errorOf(runEveryWay(image, presetStep("otsu")), data_range::discMask), 0);
        const double threshold = output("threshold");
        EXPECT_NEAR((threshold - kind.low) / (kind.high - kind.low), 0.3, 0.01);
        const Step again = presetStep("threshold", {{"threshold", formatNumber(threshold)}});
        EXPECT_EQ(data_range::errorOf(run(image, {again}), data_range::discMask), 0);
    });
}

TEST_P(DataRanges, AutoLevelsFindsTheExactEndsAndLevelsTakesThem)
{
    forEachKind([&](const data_range::Kind&, const HostImage& image) {
        const std::vector<double> values = data_range::sortedData(image);
        const double low = values[values.size() / 20];
        const double high = values[values.size() - 1 - values.size() / 20];
        const Picture stretched = [&](int x, int y) {
            return effects::grey(effects::unit((reference::pixelAt(image, x, y)[0] - low) / (high - low)), 1);
        };
        // A float tells 14 codes near the middle of 16 bits apart only so well.
        const double tolerance = 2e-5 + 2e-7 * std::abs(high) / (high - low);
        EXPECT_LT(
            data_range::errorOf(runEveryWay(image, presetStep("auto-levels", {{"clip", "5"}})), stretched),
            tolerance);
        EXPECT_FLOAT_EQ(output("black"), low);
        EXPECT_FLOAT_EQ(output("white"), high);

        const Step levels =
            presetStep("levels", {{"black", formatNumber(low)}, {"white", formatNumber(high)}});
        EXPECT_LT(data_range::errorOf(run(image, {levels}), stretched), tolerance);
    });
}

TEST_P(DataRanges, EqualizeGivesEachValueItsRankDespiteHotPixels)
{
    forEachKind([&](const data_range::Kind&, const HostImage& image) {
        expectEqualized(image);
        expectEqualized(data_range::spoilt(image, {1e9, -1e9}));
    });
}

TEST_P(DataRanges, ClaheAndEqualizeTreatDataAsAPictureFromBlackToWhite)
{
    for (const char* preset : {"clahe", "equalize"}) {
        const HostImage picture =
            run(data_range::discOf({Depth::UInt8, 0, 1, 255}, 0.2), {presetStep(preset)});
        for (const data_range::Kind& kind :
             std::array<data_range::Kind, 3>{{{Depth::Float32, 140, 1800, 255},
                                              {Depth::Float32, -9e-5, 2e-5, 255},
                                              {Depth::UInt16, 100 / 65535.0, 355 / 65535.0, 255}}}) {
            const Picture result =
                reference::pictureOf(runEveryWay(data_range::discOf(kind, 0.2), presetStep(preset)));
            // The two fall into bins differently.
            EXPECT_LT(reference::largestError(picture, result), preset == QString("clahe") ? 1 : 4)
                << preset << kind.low;
        }
    }
}

TEST_P(DataRanges, ClaheIsNotFlattenedByAHotPixel)
{
    forEachKind([&](const data_range::Kind& kind, const HostImage& image) {
        // The survey is too coarse to set so narrow a band apart from an outlier.
        if (kind.low > 0.4 && kind.depth == Depth::UInt16)
            return;
        const HostImage result = runEveryWay(data_range::spoilt(image, {1e9}), presetStep("clahe"));
        EXPECT_GT(reference::pixelAt(result, 150, 70)[0] - reference::pixelAt(result, 0, 0)[0], 0.9);
    });
}

TEST_P(DataRanges, AFlatImageIsLeftAlone)
{
    for (const Pixel& color : {Pixel{900, 900, 900, 1}, Pixel{0.4, 0.45, 0.5, 1}, Pixel{0.4, 0.4, 0.4, 0}}) {
        const HostImage flat =
            reference::imageOf({data_range::size, Depth::Float32, true}, [&](int, int) { return color; });
        for (const char* preset : {"auto-levels", "equalize", "clahe"})
            EXPECT_LT(data_range::errorOf(run(flat, {presetStep(preset)}), reference::pictureOf(flat)), 0.01)
                << preset;
    }
}

TEST_P(DataRanges, AValueIsNotAboveItselfAsAThreshold)
{
    for (const double value : {900.0, -7.0, 1e-5, 1234.0}) {
        const HostImage image = reference::imageOf({{2, 1}, Depth::Float32}, [&](int x, int) {
            return effects::grey(x == 0 ? value : std::nextafter(float(value), INFINITY), 1);
        });
        const HostImage result = run(image, {presetStep("threshold", {{"threshold", formatNumber(value)}})});
        EXPECT_EQ(reference::largestError(result, [](int x, int) { return effects::grey(x, 1); }), 0)
            << value;
    }
}

LW_RUN_ON_EVERY_BACKEND(DataRanges);

TEST(SliderAnnotation, BoundsTheControlAndOnlyARangeBoundsTheValue)
{
    const auto filterWith = [](const QString& annotations) {
        return parseKernel(
            {"test.cl", "float4 filter(int2 p, float a) // " + annotations + "\n{ return (float4)(a); }"});
    };
    const Parameter parameter = filterWith("@range 0 1000 @slider 2 5")->parameters.at(0);
    EXPECT_EQ(parameter.usualRange(), (Range{2, 5}));
    EXPECT_EQ(parameter.defaultValue, "2");
    EXPECT_EQ(parseValue(parameter, "900", {}), Numbers{900});
    EXPECT_THROW(parseValue(parameter, "-1", {}), Error);
    EXPECT_FALSE(filterWith("@range 0 1 @slider 0 2")->isRunnable());
    EXPECT_FALSE(filterWith("@slider 1")->isRunnable());
}

} // namespace
} // namespace lw
