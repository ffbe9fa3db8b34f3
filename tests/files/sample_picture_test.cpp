#include "app/files/sample_picture.h"
#include "tests/files/image_fixture.h"

#include <QSet>

namespace lw {
namespace {

TEST(SamplePicture, IsOpaqueColourfulAndAlwaysTheSame)
{
    const HostImage picture = samplePicture();
    ASSERT_TRUE(picture.format == ImageFormat({.size = {1600, 1000}}));
    const QImage image = asQImage(picture);
    EXPECT_EQ(largestDifference(samplePicture(), image), 0);

    QSet<int> hues;
    for (int y = 0; y < image.height(); y += 7) {
        for (int x = 0; x < image.width(); x += 7) {
            const QColor color = image.pixelColor(x, y);
            ASSERT_EQ(color.alpha(), 255);
            if (color.saturation() > 128)
                hues << color.hue() / 30;
        }
    }
    EXPECT_EQ(hues.size(), 12);
}

} // namespace
} // namespace lw
