#include "app/files/exif.h"
#include "app/files/tiff_tags.h"
#include "tests/files/image_fixture.h"

namespace lw {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class ExifFiles : public ImageFiles {
protected:
    static TiffTag tagIn(const QByteArray& exif, quint16 directory, quint16 id)
    {
        const auto all = [](quint16) { return true; };
        const std::optional<TiffTagReader> reader = TiffTagReader::openBytes(withExifPrefix(exif).mid(6));
        if (!reader)
            return {};
        return reader->directoryAt(reader->directoryAt(reader->firstOffset(), all)[directory].number(),
                                   all)[id];
    }

    void expectCameraTags(const QByteArray& exif) const
    {
        EXPECT_TRUE(exif.contains("Kiln"));
        EXPECT_EQ(tagIn(exif, 34665, 0x829a).value.toHex(), "01000000fa000000");
        EXPECT_EQ(tagIn(exif, 34853, 1).value, QByteArray("N", 2));
        EXPECT_EQ(exifOrientation(exif), 1);
    }

    /// Big-endian, with a make, an orientation of 6, an exposure of 1/250 s and a northern latitude.
    const QByteArray camera =
        QByteArray::fromHex("4d4d002a 00000008 0004 010f 0002 00000005 0000003e 0112 0003 00000001 00060000"
                            "8769 0004 00000001 00000044 8825 0004 00000001 0000005e 00000000 4b696c6e0000"
                            "0001 829a 0005 00000001 00000056 00000000 00000001 000000fa"
                            "0001 0001 0002 00000002 4e000000 00000000");
    const HostImage image = noiseImage({.size = {21, 300}});
};

TEST_F(ExifFiles, TagsSurviveEveryFormatThatHoldsThem)
{
    ImageMetadata metadata{.exif = camera};
    for (const char* name : {"a.tif", "b.jpg", "c.tif", "d.webp", "e.png", "f.tif", "g.tif"}) {
        SCOPED_TRACE(name);
        EXPECT_THAT(saveImage(path(name), image, &metadata), IsEmpty());
        const LoadedImage loaded = loadImage(path(name));
        metadata = *loaded.metadata;
        expectCameraTags(metadata.exif);
        EXPECT_EQ(loaded.image.format.size, image.format.size);
    }
    EXPECT_EQ(read("e.png").count("eXIf"), 1);
    EXPECT_EQ(largestDifference(loadImage(path("g.tif")).image, asQImage(image)), 0);
}

TEST_F(ExifFiles, TagsAreAddedToABigTiff)
{
    QFile file(
        write("a.tif", QByteArray::fromHex("49492b00 08000000 1200000000000000 7f00 0600000000000000"
                                           "0001 0300 0100000000000000 0100000000000000"
                                           "0101 0300 0100000000000000 0100000000000000"
                                           "0201 0300 0100000000000000 0800000000000000"
                                           "0601 0300 0100000000000000 0100000000000000"
                                           "1101 1000 0100000000000000 1000000000000000"
                                           "1701 1000 0100000000000000 0100000000000000 0000000000000000")));
    ASSERT_TRUE(file.open(QIODevice::ReadWrite));
    addExifToTiff(file, camera);
    file.close();
    const LoadedImage loaded = loadImage(path("a.tif"));
    EXPECT_THAT(samplesOf<quint8>(loaded.image), ElementsAre(127, 127, 127, 255));
    expectCameraTags(loaded.metadata->exif);
}

TEST_F(ExifFiles, APlainTiffHasNone)
{
    saveImage(path("a.tif"), image, nullptr);
    EXPECT_TRUE(loadImage(path("a.tif")).metadata->exif.isEmpty());
}

TEST_F(ExifFiles, DamageSpoilsNoSave)
{
    for (qsizetype at = 0; at < camera.size(); ++at) {
        const ImageMetadata metadata{.exif = QByteArray(camera).replace(at, 1, "\xff")};
        saveImage(path("a.tif"), image, &metadata);
        EXPECT_EQ(largestDifference(loadImage(path("a.tif")).image, asQImage(image)), 0) << at;
    }
    const ImageMetadata rubbish{"no profile", "no tags"};
    EXPECT_THAT(saveImage(path("a.png"), image, &rubbish), ElementsAre(Mentions("ICC"), Mentions("EXIF")));
}

} // namespace
} // namespace lw
