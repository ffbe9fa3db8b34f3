#include "tests/presets/listing_fixture.h"

#include <algorithm>
#include <tuple>

namespace lw {
namespace {
namespace selection {

bool isAbove(const Pixel& c, double threshold)
{
    return c[3] > 0 && (2126 * c[0] + 7152 * c[1] + 722 * c[2]) / 10000 > threshold;
}

CsvRows rowsOf(const HostImage& image, double threshold)
{
    CsvRows rows;
    for (int y = 0; y < image.format.size.height(); ++y) {
        for (int x = 0; x < image.format.size.width(); ++x) {
            if (const Pixel c = reference::pixelAt(image, x, y); isAbove(c, threshold))
                rows.push_back({double(x), double(y), c[0], c[1], c[2], c[3]});
        }
    }
    return rows;
}

Picture highlighted(const Picture& source, double threshold)
{
    return [=](int x, int y) {
        const Pixel c = source(x, y);
        return reference::withColors(c, [&](int k, double value) {
            return isAbove(c, threshold) ? 0.4 * std::clamp(value, 0.0, 1.0) + 0.6 * Pixel{1, 0, 0.4}[k]
                                         : value;
        });
    };
}

Step stepFor(const QString& method, double threshold)
{
    return presetStep("select-pixels", {{"method", method}, {"threshold", QString::number(threshold)}});
}

} // namespace selection

class SelectPixels : public ListingFixture {
protected:
    double count() const { return reply.steps.at(0).outputs.value("count", -1); }

    /// By both methods. Gives the count.
    size_t expectListed(const HostImage& image, double threshold, quint64 memory = 0)
    {
        const CsvRows expected = selection::rowsOf(image, threshold);
        const auto isClose = [](double a, double b) { return a == b || std::abs(a - b) < 2e-7; };
        for (const QString method : {"scan", "atomic"}) {
            SCOPED_TRACE(testing::Message() << method.toStdString() << ", " << image.format.size.width()
                                            << " wide, depth " << int(image.format.depth));
            Listing listing = list(image, selection::stepFor(method, threshold), memory);
            EXPECT_EQ(listing.header, "x,y,r,g,b,a");
            EXPECT_EQ(count(), double(expected.size()));
            if (method == "atomic")
                std::ranges::sort(listing.rows, {},
                                  [](const auto& row) { return std::tuple(row[1], row[0]); });
            EXPECT_TRUE(std::ranges::equal(listing.rows, expected, [&](const auto& row, const auto& wanted) {
                return std::ranges::equal(row, wanted, isClose);
            }));
            picture = listing.picture;
        }
        return expected.size();
    }

    HostImage picture;
};

TEST_P(SelectPixels, ListsAndHighlightsAtEveryDepth)
{
    std::vector<ImageFormat> formats = oddFormats();
    // Several strips in a line, and several lines for each work-item of the prefix sum.
    formats.insert(formats.end(), {{{2051, 3}, Depth::UInt8, true}, {{5, 301}, Depth::UInt8}});
    for (const ImageFormat& format : formats) {
        const HostImage image = reference::noise(format);
        expectListed(image, 0.45);
        EXPECT_LT(reference::largestError(picture, selection::highlighted(reference::pictureOf(image), 0.45)),
                  0.51);
    }
}

TEST_P(SelectPixels, TakesNoneOrAll)
{
    const HostImage image = reference::noise({{1030, 3}, Depth::UInt8});
    EXPECT_EQ(expectListed(image, 1), 0U);
    EXPECT_TRUE(haveSameBits(picture, image));
    EXPECT_EQ(expectListed(image, 0), 1030U * 3);
}

TEST_P(SelectPixels, TakesInfinityButNeitherNanNorTheThresholdItself)
{
    const std::vector<Pixel> pixels = {
        {0.75, 0.75, 0.75, 1},       {NAN, 1, 1, 1}, {0, INFINITY, 0, 1}, {1, 1, -INFINITY, 1},
        {INFINITY, -INFINITY, 0, 1}, {4, 0, 0, 0.5}, {1, 1, 1, 0}};
    const HostImage image =
        reference::imageOf({{7, 1}, Depth::Float32, true}, [&](int x, int) { return pixels[x]; });
    EXPECT_EQ(expectListed(image, 0.75), 2U);
    EXPECT_LT(reference::errorAt(picture, selection::highlighted(reference::pictureOf(image), 0.75), 2, 0),
              0.1);
}

TEST_P(SelectPixels, KeepsItsOrderInTiles)
{
    const HostImage image = reference::noise({{2100, 11}, Depth::UInt8, true});
    expectListed(image, 0.8);
    const HostImage whole = picture;
    constexpr quint64 listBytes = 2100ULL * 11 * 24;
    for (const quint64 spare : {20'000, 100'000}) {
        expectListed(image, 0.8, listBytes + spare);
        EXPECT_TRUE(haveSameBits(picture, whole));
    }
}

TEST_P(SelectPixels, CountsWithoutMemoryForAList)
{
    const HostImage image = reference::noise({{300, 200}});
    for (const char* method : {"scan", "atomic"}) {
        Job job = jobFor(image, {selection::stepFor(method, 0.45)});
        job.memory = 100'000;
        attempt(job);
        ASSERT_EQ(reply.failure(), "");
        EXPECT_EQ(count(), double(selection::rowsOf(image, 0.45).size()));
    }
}

LW_RUN_ON_EVERY_BACKEND(SelectPixels);

} // namespace
} // namespace lw
