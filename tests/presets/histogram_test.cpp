#include "tests/presets/preset_fixture.h"

#include <algorithm>
#include <numeric>

namespace lw {
namespace histogram_reference {

int codeOf(double value)
{
    return int(std::lround(value * 65535));
}

double lumaOf(const Pixel& c)
{
    return std::round((2126.0 * codeOf(c[0]) + 7152.0 * codeOf(c[1]) + 722.0 * codeOf(c[2])) / 10000) / 65535;
}

void forVisible(const Picture& source, QSize size, const std::function<void(int, int, const Pixel&)>& visit)
{
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            if (const Pixel c = source(x, y); c[3] > 0)
                visit(x, y, c);
        }
    }
}

double between(const std::vector<double>& table, double tone)
{
    const double place = tone * double(table.size() - 1);
    const size_t bin = std::min(size_t(place), table.size() - 2);
    return std::lerp(table[bin], table[bin + 1], place - double(bin));
}

Pixel lifted(const Pixel& c, double lift)
{
    return reference::withColors(c, [&](int, double value) { return value + lift; });
}

struct Ends {
    std::array<double, 3> low;
    std::array<double, 3> high;
};

Ends endsOf(const Picture& source, QSize size, double clip, bool perChannel)
{
    Ends ends = {};
    for (int k = 0; k < 3; ++k) {
        std::vector<int> codes;
        forVisible(source, size, [&](int, int, const Pixel& c) { codes.push_back(codeOf(c[k])); });
        std::sort(codes.begin(), codes.end());
        const auto lost = size_t(double(codes.size()) * clip / 100);
        ends.low[k] = codes.at(lost) / 65535.0;
        ends.high[k] = codes.at(codes.size() - 1 - lost) / 65535.0;
    }
    if (!perChannel) {
        ends.low.fill(*std::min_element(ends.low.begin(), ends.low.end()));
        ends.high.fill(*std::max_element(ends.high.begin(), ends.high.end()));
    }
    return ends;
}

Definition autoLevels(double clip, bool perChannel)
{
    return [=](const Picture& source, QSize size) {
        return [source, ends = endsOf(source, size, clip, perChannel)](int x, int y) {
            return reference::withColors(source(x, y), [&](int k, double value) {
                const double span = ends.high[k] - ends.low[k];
                return span > 0 ? (value - ends.low[k]) / span : value;
            });
        };
    };
}

std::vector<double> lumaCounts(const Picture& source, QSize size)
{
    std::vector<double> counts(4081);
    forVisible(source, size, [&](int, int, const Pixel& c) { ++counts[std::lround(4080 * lumaOf(c))]; });
    return counts;
}

Definition equalize(double amount)
{
    return [=](const Picture& source, QSize size) {
        std::vector<double> curve = lumaCounts(source, size);
        std::partial_sum(curve.begin(), curve.end(), curve.begin());
        const double darkest = *std::upper_bound(curve.begin(), curve.end(), 0.0);
        const double others = curve.back() - darkest;
        for (size_t bin = 0; bin < curve.size(); ++bin)
            curve[bin] = others > 0 ? std::max(curve[bin] - darkest, 0.0) / others : double(bin) / 4080;
        return [=](int x, int y) {
            const Pixel c = source(x, y);
            return lifted(c, amount * (between(curve, lumaOf(c)) - lumaOf(c)));
        };
    };
}

/// Turns a cell's counts into its curve.
void clipAndAccumulate(std::vector<double>& bins, double limit)
{
    const double total = std::accumulate(bins.begin(), bins.end(), 0.0);
    if (total == 0) {
        for (int bin = 0; bin < 256; ++bin)
            bins[bin] = bin / 255.0;
        return;
    }
    for (double& bin : bins)
        bin = std::min(bin / total, limit / 256);
    const double excess = 1 - std::accumulate(bins.begin(), bins.end(), 0.0);
    for (double& bin : bins)
        bin += excess / 256;
    std::partial_sum(bins.begin(), bins.end(), bins.begin());
}

Definition clahe(int tiles, double limit)
{
    return [=](const Picture& source, QSize size) {
        const int across = std::min(tiles, size.width());
        const int down = std::min(tiles, size.height());
        std::vector<std::vector<double>> cells(size_t(across) * down, std::vector<double>(256));
        forVisible(source, size, [&](int x, int y, const Pixel& c) {
            ++cells[y * down / size.height() * across + x * across / size.width()]
                   [std::lround(255 * lumaOf(c))];
        });
        for (std::vector<double>& cell : cells)
            clipAndAccumulate(cell, limit);
        return [=](int x, int y) {
            const Pixel c = source(x, y);
            const double u = std::clamp((x + 0.5) * across / size.width() - 0.5, 0.0, across - 1.0);
            const double v = std::clamp((y + 0.5) * down / size.height() - 0.5, 0.0, down - 1.0);
            double even = 0;
            for (int row = int(v); row <= std::ceil(v); ++row) {
                for (int column = int(u); column <= std::ceil(u); ++column) {
                    even += (1 - std::abs(u - column)) * (1 - std::abs(v - row)) *
                            between(cells[row * across + column], lumaOf(c));
                }
            }
            return lifted(c, even - lumaOf(c));
        };
    };
}

/// What Otsu's method makes least: the squared distances of all pixels from their class's mean.
double scatterWithinClasses(const std::vector<double>& counts, int lastDark)
{
    std::array<std::array<double, 3>, 2> moments = {};
    for (int bin = 0; bin < int(counts.size()); ++bin) {
        std::array<double, 3>& own = moments[bin > lastDark ? 1 : 0];
        own = {own[0] + counts[bin], own[1] + counts[bin] * bin, own[2] + counts[bin] * bin * bin};
    }
    double scatter = 0;
    for (const auto& [pixels, sum, squares] : moments)
        scatter += pixels > 0 ? squares - sum * sum / pixels : 0;
    return scatter;
}

/// Spans several blocks both ways, uses a twentieth of the tones, and has a hidden white corner.
HostImage dullImage()
{
    const ImageFormat format = {{531, 263}, Depth::UInt8, true};
    const HostImage noise = reference::noise(format);
    return reference::imageOf(format, [&](int x, int y) {
        if (x < 110 && y < 100)
            return Pixel{1, 1, 1, 0};
        return reference::withColors(reference::pixelAt(noise, x, y), [&](int k, double value) {
            return 0.3 + 0.01 * k + 0.03 * value + y / 20000.0;
        });
    });
}

} // namespace histogram_reference

namespace {

class HistogramPresets : public PresetFixture {
protected:
    /// Deeper images have ranges of their own, and tests of their own.
    void expectMatchAt8Bits(const Step& step, const Definition& definition)
    {
        for (const ImageFormat& format : oddFormats()) {
            const HostImage image = reference::noise({format.size, Depth::UInt8, format.hasAlpha});
            const Picture expected = definition(reference::pictureOf(image), format.size);
            EXPECT_LT(reference::largestError(run(image, {step}), expected), 0.51);
            // Behind another filter the same picture comes as floats.
            EXPECT_LT(
                reference::largestError(
                    run(image, {textStep("float4 filter(Image src, int2 p) { return read(src, p); }"), step}),
                    expected),
                0.51);
        }
    }

    double errorOnDullImage(const Step& step, const Definition& definition)
    {
        const HostImage image = histogram_reference::dullImage();
        return reference::largestError(run(image, {step}),
                                       definition(reference::pictureOf(image), image.format.size));
    }
};

TEST_P(HistogramPresets, AutoLevels)
{
    using namespace histogram_reference;
    expectMatchAt8Bits(presetStep("auto-levels", {{"clip", "12.5"}}), autoLevels(12.5, true));

    EXPECT_LT(errorOnDullImage(presetStep("auto-levels", {{"per_channel", "false"}}), autoLevels(0.5, false)),
              0.7);
    const HostImage image = dullImage();
    const Ends ends = endsOf(reference::pictureOf(image), image.format.size, 0.5, false);
    EXPECT_NEAR(reply.steps.at(0).outputs["black"], ends.low[0], 1e-6);
    EXPECT_NEAR(reply.steps.at(0).outputs["white"], ends.high[0], 1e-6);
}

TEST_P(HistogramPresets, Equalize)
{
    expectMatchAt8Bits(presetStep("equalize", {{"amount", "0.75"}}), histogram_reference::equalize(0.75));
    EXPECT_LT(errorOnDullImage(presetStep("equalize"), histogram_reference::equalize(1)), 0.7);
}

TEST_P(HistogramPresets, Clahe)
{
    expectMatchAt8Bits(presetStep("clahe"), histogram_reference::clahe(8, 2));
    EXPECT_LT(errorOnDullImage(presetStep("clahe", {{"tiles", "3"}, {"clip_limit", "20"}}),
                               histogram_reference::clahe(3, 20)),
              0.7);
}

TEST_P(HistogramPresets, GreyBytesAndAlignedRows)
{
    for (const ImageFormat& format : {reference::grayFormat({517, 133}), reference::grayFormat({516, 133}),
                                      ImageFormat{{516, 133}, Depth::UInt8, true}}) {
        const HostImage image = reference::noise(format);
        for (const auto& [preset, definition] : {std::pair{"equalize", histogram_reference::equalize(1)},
                                                 {"clahe", histogram_reference::clahe(8, 2)}})
            EXPECT_LT(reference::largestError(run(image, {presetStep(preset)}),
                                              definition(reference::pictureOf(image), format.size)),
                      0.51)
                << preset;
    }
}

TEST_P(HistogramPresets, Otsu)
{
    using namespace histogram_reference;
    for (const HostImage& image : {reference::noise({{67, 45}, Depth::UInt8, true}), dullImage()}) {
        const Picture source = reference::pictureOf(image);
        const HostImage result = run(image, {presetStep("otsu")});
        const int lastDark = int(std::lround(reply.steps.at(0).outputs["threshold"] * 4080));

        const std::vector<double> counts = lumaCounts(source, image.format.size);
        double least = INFINITY;
        for (int bin = 0; bin < 4080; ++bin)
            least = counts[bin] > 0 ? std::min(least, scatterWithinClasses(counts, bin)) : least;
        EXPECT_LT(scatterWithinClasses(counts, lastDark), least * (1 + 1e-5));
        EXPECT_GT(counts.at(lastDark), 0);

        const Picture split = [&](int x, int y) {
            const Pixel c = source(x, y);
            const double tone = std::lround(4080 * lumaOf(c)) > lastDark ? 1 : 0;
            return Pixel{tone, tone, tone, c[3]};
        };
        EXPECT_EQ(reference::largestError(result, split), 0);
    }
}

TEST_P(HistogramPresets, OtsuJudgesOneToneAgainstMiddleGrey)
{
    const HostImage grey = reference::imageOf({{1, 1}, Depth::UInt8}, [](int, int) {
        return Pixel{0.4, 0.4, 0.4, 1};
    });
    const HostImage result = run(grey, {presetStep("otsu", {{"invert", "true"}})});
    EXPECT_EQ(reference::pixelAt(result, 0, 0), (Pixel{1, 1, 1, 1}));
    EXPECT_NEAR(reply.steps.at(0).outputs["threshold"], 0.5, 1e-6);
}

LW_RUN_ON_EVERY_BACKEND(HistogramPresets);

} // namespace
} // namespace lw
