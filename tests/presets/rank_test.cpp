#include "tests/presets/preset_fixture.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace lw {
namespace ranks {
namespace {

enum class Rank { Least, Middle, Greatest };

/// Of each channel in a rectangle. NaN sorts above infinity.
Picture ranked(const Picture& source, Rank rank, int radiusX, int radiusY)
{
    const auto isBelow = [](double a, double b) { return std::isnan(b) ? !std::isnan(a) : a < b; };
    const size_t count = size_t(2 * radiusX + 1) * (2 * radiusY + 1);
    const size_t place = rank == Rank::Least ? 0 : rank == Rank::Middle ? count / 2 : count - 1;
    return [=](int x, int y) {
        std::vector<Pixel> window(count);
        std::vector<double> values(count);
        size_t next = 0;
        for (int v = -radiusY; v <= radiusY; ++v) {
            for (int u = -radiusX; u <= radiusX; ++u)
                window[next++] = source(x + u, y + v);
        }
        Pixel result;
        for (size_t k = 0; k < 4; ++k) {
            for (size_t index = 0; index < count; ++index)
                values[index] = window[index][k];
            std::nth_element(values.data(), values.data() + place, values.data() + count, isBelow);
            result[k] = values[place];
        }
        return result;
    };
}

HostImage median(const HostImage& image, int radius)
{
    const Picture source = reference::pictureOf(image);
    if (radius == 0)
        return image;
    return reference::imageOf(image.format, reference::visible(ranked(reference::withHiddenAtBothEnds(source),
                                                                      Rank::Middle, radius, radius)));
}

/// The extreme of a square is that of its rows' extremes.
HostImage extreme(const HostImage& image, Rank rank, int radius)
{
    const bool skipsHidden = rank == Rank::Greatest;
    const auto along = [&](const HostImage& from, int radiusX, int radiusY) {
        const Picture source = reference::pictureOf(from);
        const Picture sunk = reference::withHiddenAs(source, [](int, int) { return -INFINITY; });
        const Picture result = ranked(skipsHidden ? sunk : source, rank, radiusX, radiusY);
        return reference::imageOf(from.format, skipsHidden ? reference::visible(result) : result);
    };
    return along(along(image, radius, 0), 0, radius);
}

/// Noise, with floats of both signs and some that are not finite.
HostImage samples(QSize size, Depth depth)
{
    HostImage image = reference::noise({size, depth, true});
    if (depth != Depth::Float32)
        return image;
    const float specials[] = {INFINITY, -INFINITY, NAN};
    for (int index = 0; index < 4 * size.width() * size.height(); ++index) {
        float& value = image.samples<float>()[index];
        value = index % 997 == 20 ? specials[index % 3] : 8 * value - 4;
    }
    return image;
}

/// Wide windows of noise all have the same extremes. On these slopes, one pixel more or less shows.
HostImage slopes(QSize size, Depth depth)
{
    QRandomGenerator random(2);
    return reference::imageOf({size, depth, true}, [&](int x, int y) {
        const double rising = (x + y) % 256 / 255.0;
        const double spike = random.bounded(150) == 0 ? random.generateDouble() : 0.5;
        return Pixel{rising, 1 - rising, spike, random.generateDouble()};
    });
}

int differingPixels(const HostImage& image, const HostImage& expected)
{
    int count = 0;
    for (int y = 0; y < expected.format.size.height(); ++y) {
        for (int x = 0; x < expected.format.size.width(); ++x) {
            count += !std::ranges::equal(
                reference::pixelAt(image, x, y), reference::pixelAt(expected, x, y),
                [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); });
        }
    }
    return count;
}

} // namespace
} // namespace ranks

namespace {

class RankPresets : public PresetFixture {
protected:
    using Rank = ranks::Rank;

    void expectExact(const char* preset, int radius, const HostImage& image, const HostImage& expected)
    {
        const HostImage result = run(image, {presetStep(preset, {{"radius", QString::number(radius)}})});
        ASSERT_EQ(result.format.depth, image.format.depth);
        EXPECT_EQ(ranks::differingPixels(result, expected), 0)
            << preset << ", radius " << radius << ", " << image.format.size.width() << 'x'
            << image.format.size.height() << ", depth " << int(image.format.depth);
        EXPECT_THAT(reply.diagnostics, testing::IsEmpty());
    }

    void expectMedian(int radius, const HostImage& image)
    {
        expectExact("median", radius, image, ranks::median(image, radius));
    }

    void expectDilation(int radius, const HostImage& image)
    {
        expectExact("dilate", radius, image, ranks::extreme(image, Rank::Greatest, radius));
    }
};

TEST_P(RankPresets, MedianIsExactAtEveryRadius)
{
    for (int radius = 0; radius <= 15; ++radius) {
        expectMedian(radius, ranks::samples({1, 1}, Depth::UInt8));
        expectMedian(radius, ranks::samples({35, 5}, Depth::UInt8));
    }
    // More than one block each way.
    for (const int radius : {1, 2})
        expectMedian(radius, ranks::samples({131, 63}, Depth::UInt8));
    for (const int radius : {3, 7, 15})
        expectMedian(radius, ranks::samples({5, 67}, Depth::UInt8));
    for (const int radius : {4, 6})
        expectMedian(radius, ranks::samples({37, 133}, Depth::UInt8));
}

TEST_P(RankPresets, MedianIsExactInDeepImages)
{
    for (const int radius : {2, 5})
        expectMedian(radius, ranks::samples({35, 19}, Depth::UInt16));
    for (const int radius : {1, 8})
        expectMedian(radius, ranks::samples({35, 19}, Depth::Float32));
}

TEST_P(RankPresets, SmallDilationsAreExact)
{
    for (int radius = 0; radius <= 7; ++radius) {
        expectDilation(radius, ranks::samples({1, 1}, Depth::UInt8));
        expectDilation(radius, ranks::samples({131, 21}, Depth::UInt8));
    }
    expectDilation(6, ranks::samples({131, 21}, Depth::Float32));
}

TEST_P(RankPresets, LargeDilationsAreExact)
{
    // Windows that end at the start of a run, at its end, and in between.
    for (const int radius : {8, 15, 22, 100}) {
        for (const QSize size : {QSize(1, 1), QSize(1170, 1), QSize(1, 450), QSize(19, 17)})
            expectDilation(radius, ranks::slopes(size, Depth::UInt8));
    }
}

TEST_P(RankPresets, ErosionIsExact)
{
    for (const auto& [radius, depth] : {std::pair{3, Depth::UInt16}, {11, Depth::Float32}}) {
        const HostImage image = ranks::samples({67, 31}, depth);
        expectExact("erode", radius, image, ranks::extreme(image, Rank::Least, radius));
    }
}

TEST_P(RankPresets, OpeningAndClosingDoBothInTurn)
{
    const HostImage image = ranks::slopes({67, 31}, Depth::UInt8);
    for (const int radius : {2, 8}) {
        const auto both = [&](Rank first, Rank second) {
            return ranks::extreme(ranks::extreme(image, first, radius), second, radius);
        };
        expectExact("open", radius, image, both(Rank::Least, Rank::Greatest));
        expectExact("close", radius, image, both(Rank::Greatest, Rank::Least));
    }
}

TEST_P(RankPresets, ACutOutKeepsItsOwnColour)
{
    const Pixel grey = {0.4, 0.4, 0.4, 1};
    const auto square = [&](int half, const Pixel& around) {
        return reference::imageOf({{31, 31}, Depth::UInt16, true}, [&](int x, int y) {
            return std::max(std::abs(x - 15), std::abs(y - 15)) <= half ? grey : around;
        });
    };
    for (const int radius : {2, 8})
        expectExact("dilate", radius, square(4, {1, 0, 1, 0}), square(4 + radius, {}));
    for (const int radius : {1, 2, 5})
        expectMedian(radius, square(9, {1, 0, 1, 0}));
}

TEST_P(RankPresets, OpaqueImagesAreExact)
{
    const HostImage image = reference::noise({{35, 19}, Depth::UInt8});
    for (const int radius : {2, 8}) {
        expectMedian(radius, image);
        expectDilation(radius, image);
    }
}

TEST_P(RankPresets, AnOpaqueImagePassesExactlyFromOneToTheNext)
{
    const HostImage image = reference::noise({{21, 15}, Depth::UInt8});
    const Step step = presetStep("median", {{"radius", "1"}});
    EXPECT_EQ(ranks::differingPixels(run(image, {step, step}), ranks::median(ranks::median(image, 1), 1)), 0);
}

TEST_P(RankPresets, VectorsOfShortsAreComparedLaneByLane)
{
    const HostImage image = ranks::samples({21, 15}, Depth::UInt16);
    const Step step = textStep(R"(
        float4 filter(Image src, int2 p) {
            ushort4 a = convert_ushort4(read_codes(src, p - (int2)(1, 0)));
            ushort4 b = convert_ushort4(read_codes(src, p));
            ushort4 c = convert_ushort4(read_codes(src, p + (int2)(1, 0)));
            ushort4 low = min(a, b), high = max(a, b);
            ushort4 middle = (ushort4)(max(low.xy, min(high.xy, c.xy)), min(high, max(low, c)).zw);
            return convert_float4(max(middle, (ushort)0)) / 65535;
        })");
    EXPECT_EQ(
        ranks::differingPixels(
            run(image, {step}),
            reference::imageOf(image.format, ranks::ranked(reference::pictureOf(image), Rank::Middle, 1, 0))),
        0);
}

LW_RUN_ON_EVERY_BACKEND(RankPresets);

} // namespace
} // namespace lw
