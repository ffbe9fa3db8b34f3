#include "tests/files/image_fixture.h"

#include <QColorSpace>
#include <QImageReader>

namespace lw {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class ImageMetadataFiles : public ImageFiles {
protected:
    /// A JPEG whose EXIF gives this orientation, and "Kiln" as the camera's make.
    QString photo(int orientation) const
    {
        asQImage(noiseImage({.size = {24, 16}})).save(path("photo.jpg"));
        const QString tags =
            "4d4d002a 00000008 0002 010f 0002 00000005 00000026 0112 0003 00000001 000%1 0000 00000000";
        const QByteArray exif =
            QByteArray("Exif\0\0", 6) + QByteArray::fromHex(tags.arg(orientation).toLatin1()) + "Kiln" + '\0';
        const QByteArray marker = QByteArray::fromHex("ffe100") + char(exif.size() + 2);
        return write("photo.jpg", read("photo.jpg").insert(2, marker + exif));
    }

    static QImage upright(const QString& path)
    {
        QImageReader reader(path);
        reader.setAutoTransform(true);
        return reader.read();
    }
};

TEST_F(ImageMetadataFiles, OrientationIsAppliedExactlyOnce)
{
    for (int orientation = 1; orientation <= 8; ++orientation) {
        SCOPED_TRACE(orientation);
        const QString original = photo(orientation);
        const LoadedImage loaded = loadImage(original);
        EXPECT_EQ(loaded.image.format.size, orientation < 5 ? QSize(24, 16) : QSize(16, 24));
        EXPECT_EQ(largestDifference(loaded.image, upright(original)), 0);
        for (const char* name : {"a.png", "a.webp", "a.tif"}) {
            saveImage(path(name), loaded.image, loaded.metadata.get());
            EXPECT_EQ(largestDifference(loadImage(path(name)).image, upright(original)), 0) << name;
        }
        saveImage(path("a.jpg"), loaded.image, loaded.metadata.get());
        EXPECT_EQ(QImageReader(path("a.jpg")).transformation(), QImageIOHandler::TransformationNone);
    }
}

TEST_F(ImageMetadataFiles, ExifIsKeptOrItsLossReported)
{
    const LoadedImage loaded = loadImage(photo(6));
    for (const char* name : {"a.jpg", "a.png", "a.webp", "a.tif"}) {
        EXPECT_THAT(saveImage(path(name), loaded.image, loaded.metadata.get()), IsEmpty());
        EXPECT_TRUE(read(name).contains("Kiln")) << name;
        const LoadedImage again = loadImage(path(name));
        saveImage(path("again.jpg"), again.image, again.metadata.get());
        EXPECT_TRUE(read("again.jpg").contains("Kiln")) << name;
    }
    EXPECT_THAT(saveImage(path("a.bmp"), loaded.image, loaded.metadata.get()), ElementsAre(Mentions("EXIF")));
}

TEST_F(ImageMetadataFiles, ProfileAndResolutionAreKept)
{
    const HostImage image = noiseImage({.size = {9, 7}});
    const ImageMetadata metadata = {.iccProfile = QColorSpace(QColorSpace::DisplayP3).iccProfile(),
                                    .pixelsPerMillimetre = QSizeF(300, 150) / 25.4};
    for (const char* name : {"a.png", "a.jpg", "a.tif", "a.webp", "a.bmp"}) {
        SCOPED_TRACE(name);
        EXPECT_THAT(saveImage(path(name), image, &metadata), IsEmpty());
        const LoadedImage loaded = loadImage(path(name));
        EXPECT_TRUE(loaded.metadata->iccProfile == metadata.iccProfile);
        if (!QString(name).endsWith("webp")) {
            EXPECT_EQ((loaded.metadata->pixelsPerMillimetre * 25.4).toSize(), QSize(300, 150));
        }
    }
    EXPECT_TRUE(QImage(path("a.png")).colorSpace() == QColorSpace(QColorSpace::DisplayP3));
    EXPECT_EQ(largestDifference(image, QImage(path("a.png"))), 0);
    EXPECT_THAT(saveImage(path("a.ppm"), image, &metadata), ElementsAre(Mentions("ICC")));
    EXPECT_EQ(QImage(path("a.bmp")).dotsPerMeterX(), 11811);
}

TEST_F(ImageMetadataFiles, AProfileForOtherChannelsIsDropped)
{
    const ImageMetadata metadata = {.iccProfile = QColorSpace(QColorSpace::DisplayP3).iccProfile()};
    EXPECT_THAT(saveImage(path("a.jpg"), noiseImage({.size = {9, 7}, .isGray = true}), &metadata),
                ElementsAre(Mentions("ICC")));
    EXPECT_FALSE(read("a.jpg").contains("ICC_PROFILE"));
}

} // namespace
} // namespace lw
