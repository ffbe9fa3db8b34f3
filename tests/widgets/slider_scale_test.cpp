#include "tests/support/printers.h"
#include "widgets/parameters/slider_scale.h"

#include <gtest/gtest.h>

namespace lw {
namespace {

QString middleOfSlider(Range range)
{
    const SliderScale scale(range, false);
    return formatNumber(scale.numberAt(scale.lastPosition() / 2));
}

TEST(SliderScale, FavoursSmallValuesOnlyInWideRanges)
{
    EXPECT_EQ(middleOfSlider({0, 1}), "0.5");
    EXPECT_EQ(middleOfSlider({0, 360}), "180");
    EXPECT_EQ(middleOfSlider({-100, 100}), "0");
    EXPECT_EQ(middleOfSlider({0, 100}), "25");
    EXPECT_EQ(middleOfSlider({1, 10000}), "100");
    EXPECT_EQ(middleOfSlider({-1e6, 1e6}), "0");
}

TEST(SliderScale, RisesThroughShortNumbersFromEndToEnd)
{
    for (const Range range : {Range{0, 1}, {-3, 0.7}, {0, 100}, {0.001, 50}, {1, 10000}, {-5000, 5000}}) {
        const SliderScale scale(range, false);
        EXPECT_EQ(scale.numberAt(0), range.lowest);
        EXPECT_EQ(scale.numberAt(scale.lastPosition()), range.highest);
        for (int position = 1; position <= scale.lastPosition(); ++position) {
            const Number number = scale.numberAt(position);
            ASSERT_GE(number, scale.numberAt(position - 1));
            ASSERT_NEAR(scale.positionOf(number), position, 1);
            ASSERT_LE(formatNumber(number).size(), 8) << qPrintable(formatNumber(number));
        }
    }
}

TEST(SliderScale, HasOnePositionForEachOfAFewWholeNumbers)
{
    const SliderScale scale({-2, 255}, true);
    ASSERT_EQ(scale.lastPosition(), 257);
    for (int position = 0; position <= 257; ++position)
        ASSERT_EQ(scale.numberAt(position), position - 2);
}

} // namespace
} // namespace lw
