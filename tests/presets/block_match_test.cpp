#include "tests/presets/listing_fixture.h"

#include <algorithm>
#include <tuple>

namespace lw {
namespace {
namespace matching {

/// Greys from 0 to `white`, of the pixels from -8 to `size + 24`.
std::vector<std::vector<int>> greysOf(const HostImage& image, QSize size, double white)
{
    std::vector<std::vector<int>> greys(size.height() + 32);
    for (int y = 0; y < size.height() + 32; ++y) {
        for (int x = 0; x < size.width() + 32; ++x) {
            const Pixel c =
                reference::withColors(reference::pixelAt(image, x - 8, y - 8), [&](int, double value) {
                    return value > 0 ? std::nearbyint(std::min(value, 1.0) * white) : 0;
                });
            greys[y].push_back(
                c[3] > 0 ? int(std::lround((13933 * c[0] + 46871 * c[1] + 4732 * c[2]) / 65536)) : 0);
        }
    }
    return greys;
}

CsvRows allSums(const HostImage& first, const HostImage& second)
{
    const QSize size = first.format.size;
    const double white =
        first.format.depth == Depth::UInt8 && second.format.depth == Depth::UInt8 ? 255 : 65535;
    const auto own = greysOf(first, size, white);
    const auto other = greysOf(second, size, white);
    CsvRows rows;
    for (int top = 0; top < size.height(); top += 16) {
        for (int left = 0; left < size.width(); left += 16) {
            for (int offset = 0; offset < 256; ++offset) {
                const int dx = offset % 16 - 8;
                const int dy = offset / 16 - 8;
                int sum = 0;
                for (int y = top + 8; y < top + 24; ++y) {
                    for (int x = left + 8; x < left + 24; ++x)
                        sum += std::abs(own[y][x] - other[y + dy][x + dx]);
                }
                rows.push_back({double(left), double(top), double(dx), double(dy), double(sum)});
            }
        }
    }
    return rows;
}

CsvRows bestOf(const CsvRows& all)
{
    CsvRows rows;
    for (auto block = all.begin(); block != all.end(); block += 256) {
        rows.push_back(*std::ranges::min_element(block, block + 256, {}, [](const std::vector<double>& row) {
            return std::tuple(row[4], std::abs(row[3]), row[3], std::abs(row[2]), row[2]);
        }));
    }
    return rows;
}

/// Of an image between 0 and 1.
Picture fieldOf(const HostImage& image, const CsvRows& best)
{
    return [=](int x, int y) {
        const std::vector<double>& row = best[y / 16 * ((image.format.size.width() + 15) / 16) + x / 16];
        const double dx = row[2];
        const double dy = row[3];
        const int u = x % 16 - 8;
        const int v = y % 16 - 8;
        const double along = std::clamp((u * dx + v * dy) / std::max(dx * dx + dy * dy, 1.0), 0.0, 1.0);
        const double needle = std::max(1 - std::pow(std::hypot(u - along * dx, v - along * dy), 2), 0.0);
        const Pixel tint = {0.03 * dx, 0.015 * (dy - dx), -0.015 * (dx + dy)};
        const Pixel c = reference::pixelAt(image, x, y);
        const double luma = 0.2126 * c[0] + 0.7152 * c[1] + 0.0722 * c[2];
        return reference::withColors(
            c, [&](int k, double) { return std::lerp(0.25 + 0.35 * luma + tint[k], 1.0, needle); });
    };
}

Step stepFor(const HostImage& other, const QString& filter = "block-match", const Values& values = {})
{
    return {loadKernelSource(filter), values, {{"other", other}}};
}

HostImage greyImage(QSize size, Depth depth, const std::function<double(int, int)>& level)
{
    return reference::imageOf({size, depth}, [&](int x, int y) {
        const double grey = level(x, y);
        return Pixel{grey, grey, grey, 1};
    });
}

/// Many offsets tie on it, but seldom 0, 0.
HostImage lattice(int shift)
{
    return greyImage({70, 52}, Depth::UInt8,
                     [=](int x, int y) { return (x + y * (1 + x / 32) + shift) % 4 / 3.0; });
}

} // namespace matching

class BlockMatch : public ListingFixture {
protected:
    Listing expectBest(const HostImage& first, const HostImage& second, quint64 memory = 0)
    {
        Listing listing = list(first, matching::stepFor(second), memory);
        EXPECT_EQ(listing.header, "x,y,dx,dy,sad");
        EXPECT_EQ(listing.rows, matching::bestOf(matching::allSums(first, second)))
            << first.format.size.width() << " wide, depth " << int(first.format.depth);
        return listing;
    }
};

TEST_P(BlockMatch, FindsAndDrawsTheBestOffsetsAtEveryDepth)
{
    for (const ImageFormat& format : oddFormats()) {
        const HostImage first = reference::noise(format);
        const Listing listing = expectBest(first, reference::noise(format, 2));
        EXPECT_LT(reference::largestError(listing.picture, matching::fieldOf(first, listing.rows)), 0.51);
        EXPECT_TRUE(
            haveSameBits(run(first, {matching::stepFor(reference::noise(format, 2))}), listing.picture));
    }
}

TEST_P(BlockMatch, ListsAllSums)
{
    for (const Depth depth : {Depth::UInt8, Depth::UInt16}) {
        const HostImage first = reference::noise({{67, 18}, depth});
        const HostImage second = reference::noise({{67, 18}, depth}, 2);
        EXPECT_EQ(list(first, matching::stepFor(second, "block-match", {{"all_sums", "true"}})).rows,
                  matching::allSums(first, second));
    }
}

TEST_P(BlockMatch, FollowsAShiftToTheEndsOfItsRange)
{
    const HostImage first = reference::noise({{48, 48}});
    for (const QPoint shift : {QPoint(-8, 7), QPoint(7, -8)}) {
        const HostImage second = reference::imageOf(first.format, [&](int x, int y) {
            return reference::pixelAt(first, x - shift.x(), y - shift.y());
        });
        EXPECT_THAT(expectBest(first, second).rows.at(4),
                    testing::ElementsAre(16, 16, shift.x(), shift.y(), 0));
    }
}

TEST_P(BlockMatch, SumsCodeValuesAndKeepsAFlatBlockStill)
{
    for (const Depth depth : {Depth::UInt8, Depth::UInt16}) {
        const double white = reference::whiteOf(depth);
        for (const double code : {1.0, 77.0, white}) {
            const HostImage first =
                matching::greyImage({9, 9}, depth, [&](int, int) { return code / white; });
            const HostImage black = matching::greyImage({9, 9}, depth, [](int, int) { return 0; });
            EXPECT_EQ(list(first, matching::stepFor(black)).rows, CsvRows({{0, 0, 0, 0, 256 * code}}));
        }
    }
}

TEST_P(BlockMatch, BreaksTiesByItsRule)
{
    EXPECT_THAT(expectBest(matching::lattice(0), matching::lattice(2)).rows.at(5),
                testing::ElementsAre(0, 16, 2, 0, 0));
    const auto stripes = [](int shift) {
        return matching::greyImage({48, 48}, Depth::UInt8, [=](int, int y) { return (y + shift) % 2; });
    };
    EXPECT_THAT(expectBest(stripes(0), stripes(1)).rows.at(4), testing::ElementsAre(16, 16, 0, -1, 0));
}

TEST_P(BlockMatch, TakesASecondImageOfAnotherSizeOrDepth)
{
    const HostImage first = reference::noise({{40, 35}});
    for (const ImageFormat& format : {ImageFormat{{1, 1}}, {{90, 20}}, {{21, 60}, Depth::UInt16}})
        expectBest(first, reference::noise(format, 2));
}

TEST_P(BlockMatch, ClampsFloatsAndTakesNanForBlack)
{
    const auto wild = [](int step) {
        return matching::greyImage({20, 17}, Depth::Float32, [=](int x, int y) {
            return std::array<double, 7>{NAN, INFINITY, -INFINITY, 3, -1, 0.5, 0.3}[(x * x + step * y) % 7];
        });
    };
    const Listing listing = expectBest(wild(2), wild(3));
    EXPECT_TRUE(std::isfinite(reference::largestError(listing.picture, [](int, int) { return Pixel(); })));
}

TEST_P(BlockMatch, IsTheSameInTiles)
{
    const HostImage first = reference::noise({{203, 139}});
    for (const QSize size : {first.format.size, QSize(50, 40)}) {
        const HostImage second = reference::noise({size}, 2);
        const HostImage whole = run(first, {matching::stepFor(second)});
        EXPECT_TRUE(haveSameBits(expectBest(first, second, 120'000).picture, whole));
    }
}

TEST_P(BlockMatch, AgreesWithItsExamples)
{
    const std::vector<std::pair<HostImage, HostImage>> pairs = {
        {reference::noise({{67, 45}}), reference::noise({{50, 60}}, 2)},
        {matching::lattice(0), matching::lattice(2)},
        {reference::noise({{33, 19}, Depth::UInt16}), reference::noise({{33, 19}, Depth::UInt16}, 2)}};
    for (const auto& [first, second] : pairs) {
        const CsvRows expected = expectBest(first, second).rows;
        for (const QString name : {"obvious.cl", "local-memory.cl"}) {
            const QString path = LAMPWORK_SOURCE_DIR "/docs/examples/block-match/" + name;
            EXPECT_EQ(list(first, matching::stepFor(second, path)).rows, expected) << name.toStdString();
        }
    }
}

TEST_P(BlockMatch, Sad4AddsTheDifferencesOfBytes)
{
    const HostImage result = run(reference::noise({{1, 1}}), {textStep(R"(float4 filter(Image src, int2 p) {
            return sad4(0xFF00107Fu + p.x, 0x00FF2080u, 70000u) == 70000u + 255 + 255 + 16 + 1 ? 1.0f : 0.0f; })")});
    EXPECT_EQ(reference::pixelAt(result, 0, 0)[0], 1);
}

LW_RUN_ON_EVERY_BACKEND(BlockMatch);

} // namespace
} // namespace lw
