#include "tests/presets/effects.h"
#include "tests/presets/listing_fixture.h"
#include "tests/support/regions.h"

#include <set>

namespace lw::effects {
namespace {

using reference::Region;
using reference::regionsOf;

bool isObject(const Pixel& c, double threshold)
{
    return c[3] > 0 && luma(c) > threshold;
}

std::vector<double> measuresOf(const Region& region, size_t label, const Picture& source)
{
    QRect box;
    QPointF sum;
    double light = 0;
    for (const QPoint p : region) {
        box |= QRect(p, p);
        sum += p;
        light += luma(source(p.x(), p.y()));
    }
    const auto area = double(region.size());
    return {double(label),       area,
            sum.x() / area,      sum.y() / area,
            double(box.left()),  double(box.top()),
            double(box.width()), double(box.height()),
            light / area};
}

/// One line that winds from the edge to the middle.
HostImage spiral(QSize size)
{
    return reference::imageOf(reference::grayFormat(size), [&](int x, int y) {
        const int ring = std::min({x, y, size.width() - 1 - x, size.height() - 1 - y});
        return grey((ring % 2 == 0) != (x == ring && y == ring + 1), 1);
    });
}

class ObjectPresets : public ListingFixture {
protected:
    double count() const { return reply.steps.at(0).outputs.value("count", -1); }

    static void expectRows(const CsvRows& rows, const CsvRows& expected, double tolerance)
    {
        ASSERT_EQ(rows.size(), expected.size());
        for (size_t row = 0; row < rows.size(); ++row)
            ASSERT_THAT(rows[row], testing::Pointwise(testing::DoubleNear(tolerance), expected[row])) << row;
    }

    void expectLabelled(const HostImage& image, double threshold, int connectivity, size_t least = 1,
                        quint64 memory = 0)
    {
        const Picture source = reference::pictureOf(image);
        std::vector<Region> objects = regionsOf(
            image.format.size, [&](QPoint p) { return isObject(source(p.x(), p.y()), threshold); },
            connectivity == 8);
        std::erase_if(objects, [&](const Region& object) { return object.size() < least; });

        const Step step = presetStep("label", {{"threshold", QString::number(threshold)},
                                               {"connectivity", QString::number(connectivity)},
                                               {"min_area", QString::number(least)}});
        const Listing listing = list(image, step, memory);
        EXPECT_EQ(count(), double(objects.size()));
        EXPECT_EQ(listing.header, "label,area,x,y,left,top,width,height,mean");
        CsvRows expected;
        size_t covered = 0;
        for (const Region& object : objects) {
            expected.push_back(measuresOf(object, expected.size() + 1, source));
            std::set<std::array<double, 3>> colors;
            for (const QPoint p : object) {
                const Pixel c = reference::pixelAt(listing.picture, p.x(), p.y());
                colors.insert({c[0], c[1], c[2]});
                covered += luma(c) > 0 ? 1 : 0;
            }
            ASSERT_EQ(colors.size(), 1U);
        }
        expectRows(listing.rows, expected, 2e-4);
        size_t lit = 0;
        for (int index = 0, width = image.format.size.width(); index < int(pixelCount(image.format.size));
             ++index)
            lit += luma(reference::pixelAt(listing.picture, index % width, index / width)) > 0 ? 1 : 0;
        EXPECT_EQ(lit, covered);
        EXPECT_EQ(lit, std::accumulate(objects.begin(), objects.end(), size_t(0),
                                       [](size_t sum, const Region& object) { return sum + object.size(); }));
    }
};

TEST_P(ObjectPresets, LabelCountsAndMeasuresInReadingOrder)
{
    for (const ImageFormat& format : oddFormats()) {
        for (const int connectivity : {4, 8})
            expectLabelled(reference::noise(format), 0.6123, connectivity);
    }
    // Near the share at which noise joins up, regions are at their most tangled.
    const HostImage tangle = reference::noise({{333, 197}, Depth::UInt8, true});
    expectLabelled(tangle, 0.4923, 4);
    expectLabelled(tangle, 0.6123, 8, 5);
    expectLabelled(tangle, -0.5, 4);
    expectLabelled(tangle, 2, 4);
}

TEST_P(ObjectPresets, LabelFollowsASpiralAndPartsACheckerboard)
{
    expectLabelled(spiral({161, 97}), 0.5, 4);
    EXPECT_EQ(count(), 1);
    const HostImage board = reference::imageOf(reference::grayFormat({65, 33}),
                                               [](int x, int y) { return grey((x + y + 1) % 2, 1); });
    expectLabelled(board, 0.5, 4);
    EXPECT_EQ(count(), (65 * 33 + 1) / 2);
    expectLabelled(board, 0.5, 8);
    EXPECT_EQ(count(), 1);
}

TEST_P(ObjectPresets, LabelMeasuresInTheFilesOwnNumbers)
{
    const HostImage cells = reference::imageOf(reference::grayFormat({40, 9}, Depth::Int16), [](int x, int) {
        return grey(x < 3 ? 1200 + x : x > 30 ? -20 : -900, 1);
    });
    expectLabelled(cells, -100, 8);
    EXPECT_EQ(count(), 2);
}

TEST_P(ObjectPresets, LabelFindsItsThresholdInDimData)
{
    const HostImage cells =
        reference::imageOf(reference::grayFormat({91, 33}, Depth::UInt16), [](int x, int y) {
            const bool isCell = x % 13 > 7 && y % 11 > 5;
            return grey((isCell ? 1500 + 10 * x : 200 + x + y) / 65535.0, 1);
        });
    list(cells, presetStep("label"));
    EXPECT_EQ(count(), 7 * 3);
    EXPECT_THAT(65535 * reply.steps.at(0).outputs.value("level"),
                testing::AllOf(testing::Gt(300), testing::Lt(1500)));
}

TEST_P(ObjectPresets, LabelJoinsObjectsAcrossTiles)
{
    expectLabelled(reference::noise({{333, 197}, Depth::Float32, true}), 0.6123, 8, 20, 1'500'000);
}

TEST_P(ObjectPresets, FillHoles)
{
    const auto filled = [](const Picture& source, QSize size) {
        std::set<std::pair<int, int>> outside;
        const QRect inner = QRect({}, size).adjusted(1, 1, -1, -1);
        const auto isGround = [&](QPoint p) { return !isObject(source(p.x(), p.y()), 0.6123); };
        for (const Region& region : regionsOf(size, isGround, false)) {
            if (inner.isValid() && std::ranges::all_of(region, [&](QPoint p) { return inner.contains(p); }))
                continue;
            for (const QPoint p : region)
                outside.emplace(p.x(), p.y());
        }
        return [=](int x, int y) { return grey(outside.contains({x, y}) ? 0 : 1, source(x, y)[3]); };
    };
    expectMatch(presetStep("fill-holes", {{"threshold", "0.6123"}}), filled);
}

TEST_P(ObjectPresets, AdaptiveThreshold)
{
    for (const bool inverts : {false, true}) {
        const Values values = {
            {"sigma", "1.7"}, {"offset", "0.0123"}, {"invert", inverts ? "true" : "false"}};
        expectMatch(presetStep("adaptive-threshold", values), [=](const Picture& source, QSize size) {
            return [=, around = reference::gaussian(stored(source, size), 1.7)](int x, int y) {
                return grey((luma(source(x, y)) > luma(around(x, y)) + 0.0123) != inverts, source(x, y)[3]);
            };
        });
    }
}

/// The least colours within a square if `sign` is -1, and the greatest if it is 1. Hidden pixels have no say.
Picture extremes(const Picture& source, int radius, double sign)
{
    return [=](int x, int y) {
        Pixel most = grey(-sign * INFINITY, 1);
        for (int index = 0, side = 2 * radius + 1; index < side * side; ++index) {
            if (const Pixel c = source(x + index % side - radius, y + index / side - radius); c[3] > 0)
                most =
                    withColors(most, [&](int k, double v) { return sign * std::max(sign * v, sign * c[k]); });
        }
        return most;
    };
}

TEST_P(ObjectPresets, TopHatIsWhatOpeningOrClosingRemoves)
{
    for (const double sign : {-1, 1}) {
        const Step step = presetStep("top-hat", {{"radius", "2"}, {"dark", sign > 0 ? "true" : "false"}});
        expectMatch(step, [=](const Picture& source, QSize size) {
            return [=, ground = extremes(stored(extremes(source, 2, sign), size), 2, -sign)](int x, int y) {
                const Pixel c = source(x, y);
                return c[3] > 0 ? withColors(c, [&](int k, double v) { return sign * (ground(x, y)[k] - v); })
                                : Pixel{};
            };
        });
    }
}

CsvRows harrisCorners(const Picture& source, QSize size, double threshold, int spacing)
{
    const auto products = [=](int x, int y) {
        const QPointF slope = slopeAt(source, x, y);
        return Pixel{slope.x() * slope.x(), slope.y() * slope.y(), slope.x() * slope.y(), 1};
    };
    const Picture strengths = stored(
        [tensor = reference::gaussian(stored(products, size), 1.5)](int x, int y) {
            const Pixel m = tensor(x, y);
            return grey(
                std::pow(std::max(m[0] * m[1] - m[2] * m[2] - 0.04 * std::pow(m[0] + m[1], 2), 0.0), 0.25),
                1);
        },
        size);
    const Picture strongest = extremes(strengths, spacing, 1);
    CsvRows corners;
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            if (const double own = strengths(x, y)[0]; own > threshold && own == strongest(x, y)[0])
                corners.push_back({double(x), double(y), own});
        }
    }
    return corners;
}

TEST_P(ObjectPresets, HarrisListsAndMarksTheStrongestCorners)
{
    for (const Depth depth : {Depth::UInt8, Depth::UInt16, Depth::Float32}) {
        const HostImage image = reference::noise({{131, 45}, depth});
        const Picture source = reference::pictureOf(image);
        const CsvRows corners = harrisCorners(source, image.format.size, 0.1, 3);
        ASSERT_GT(corners.size(), 20U);
        const Listing listing =
            list(image, presetStep("harris", {{"threshold", "0.1"}, {"spacing", "3"}, {"arm", "2"}}));
        EXPECT_EQ(listing.header, "x,y,strength");
        EXPECT_EQ(count(), double(corners.size()));
        expectRows(listing.rows, corners, 1e-5);
        const auto marked = [&](int x, int y) {
            const auto isOnCross = [&](const std::vector<double>& at) {
                return (at[0] == x || at[1] == y) && std::hypot(at[0] - x, at[1] - y) <= 2;
            };
            return std::ranges::any_of(corners, isOnCross) ? Pixel{1, 0, 0.4, 1} : source(x, y);
        };
        EXPECT_LT(reference::largestError(listing.picture, marked), 0.51);
    }
}

TEST_P(ObjectPresets, HarrisFindsTheFourCornersOfASquare)
{
    const HostImage square = reference::imageOf(reference::grayFormat({70, 50}), [](int x, int y) {
        return grey(QRect(20, 10, 30, 25).contains(x, y), 1);
    });
    CsvRows rows = list(square, presetStep("harris")).rows;
    for (std::vector<double>& row : rows)
        row.pop_back();
    expectRows(rows, {{20, 10}, {49, 10}, {20, 34}, {49, 34}}, 1.01);
}

LW_RUN_ON_EVERY_BACKEND(ObjectPresets);

} // namespace
} // namespace lw::effects
