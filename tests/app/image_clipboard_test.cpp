#include "app/window/image_clipboard.h"
#include "tests/support/reference.h"

#include <gtest/gtest.h>

namespace lw {
namespace {

TEST(ImageClipboard, ShowsOneChannelAsGreyAndACountedTypesLargestAsWhite)
{
    const auto shown = [](Depth depth, double value) {
        const HostImage image = reference::imageOf(reference::grayFormat({3, 1}, depth, 1),
                                                   [&](int x, int) { return reference::Pixel{x * value}; });
        return toClipboardImage(image).pixel(1, 0);
    };
    EXPECT_EQ(shown(Depth::UInt8, 0.2), qRgb(51, 51, 51));
    EXPECT_EQ(shown(Depth::Int16, 32767), qRgb(255, 255, 255));
    EXPECT_EQ(shown(Depth::Int16, 6553), qRgb(51, 51, 51));
    EXPECT_EQ(shown(Depth::Int8, -40), qRgb(0, 0, 0));
}

} // namespace
} // namespace lw
