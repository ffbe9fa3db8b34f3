// Files from other programs, which are kept beside the repository for their licences' sake.
#include "tests/files/image_fixture.h"

#include <QDir>
#include <QImageReader>

namespace lw {
namespace {

using testing::ElementsAre;

class CollectedImages : public testing::Test {
protected:
    void SetUp() override
    {
        if (!images.exists())
            GTEST_SKIP() << "There is no collection of images at " << qPrintable(images.path());
    }

    QStringList files(const QString& pattern) const
    {
        const QDir folder(images.filePath(pattern.section('/', 0, 0)));
        QStringList paths;
        for (const QString& name : folder.entryList({pattern.section('/', 1)}))
            paths << folder.filePath(name);
        EXPECT_FALSE(paths.isEmpty()) << qPrintable(pattern);
        return paths;
    }

    LoadedImage load(const QString& name) const { return loadImage(images.filePath(name)); }

    QDir images{LAMPWORK_SOURCE_DIR "/../shared/images"};
};

TEST_F(CollectedImages, AgreeWithQt)
{
    // For these, Qt 6.4 differs from ImageMagick as well: in a colour key, or in the scale of five bits.
    const QStringList misreadByQt = {"tbbn0g04.png", "tbbn2c16.png", "tbgn2c16.png", "rgb16-565.bmp"};
    for (const char* pattern : {"pngsuite/*.png", "bmp/*.bmp", "exif-orientation/*.jpg", "photos/*.png",
                                "photos/*.jpg", "jpeg/*gray.jpg"}) {
        for (const QString& path : files(pattern)) {
            if (misreadByQt.contains(QFileInfo(path).fileName()))
                continue;
            QImageReader reader(path);
            reader.setAutoTransform(true);
            const QImage theirs = reader.read();
            const HostImage ours = loadImage(path).image;
            EXPECT_EQ(largestDifference(ours, theirs), 0) << qPrintable(path);
            EXPECT_EQ(ours.format.hasAlpha, theirs.hasAlphaChannel()) << qPrintable(path);
        }
    }
}

TEST_F(CollectedImages, TiffLayoutsGiveTheSamePicture)
{
    const QImage plain = asQImage(load("tiff/shapes_uncompressed.tif").image);
    for (const char* name :
         {"tiff/shapes_lzw.tif", "tiff/shapes_lzw_tiled.tif", "tiff/shapes_lzw_planar.tif"}) {
        const LoadedImage loaded = load(name);
        EXPECT_EQ(largestDifference(loaded.image, plain), 0) << name;
        EXPECT_TRUE(loaded.image.format.encoding.profile.contains("sRGB")) << name;
    }
}

TEST_F(CollectedImages, TiffsKeepTheirKind)
{
    EXPECT_TRUE(load("tiff/hopper_bigtiff.tif").image.format == ImageFormat({{128, 128}}));
    EXPECT_TRUE(load("tiff/rgb-3c-16b.tiff").image.format == ImageFormat({{157, 151}, Depth::UInt16}));
    EXPECT_TRUE(load("tiff/minisblack-1c-16b.tiff").image.format ==
                ImageFormat({{157, 151}, Depth::UInt16, false, true, {}, 1}));
    EXPECT_TRUE(load("tiff/miniswhite-1c-1b.tiff").image.format ==
                ImageFormat({{157, 151}, Depth::UInt8, false, true, {}, 1}));
    EXPECT_THAT(load("tiff/multipage.tiff").warnings, ElementsAre(Mentions("3 pages")));
}

TEST_F(CollectedImages, CmykIsTheSameInJpegAndTiff)
{
    const LoadedImage jpeg = load("jpeg/pil_sample_cmyk.jpg");
    EXPECT_THAT(jpeg.warnings, ElementsAre(Mentions("CMYK")));
    EXPECT_LT(largestDifference(load("tiff/tiff_strip_cmyk_jpeg.tif").image, asQImage(jpeg.image)), 40);
}

} // namespace
} // namespace lw
