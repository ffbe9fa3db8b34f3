#include "tests/files/image_fixture.h"

#include <QDir>

#include <cmath>
#include <csignal>
#include <sys/resource.h>

namespace lw {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::IsEmpty;
using SaveImage = ImageFiles;

void expectSavedExactly(const QString& path, ImageFormat format)
{
    SCOPED_TRACE(testing::Message() << qPrintable(path) << " depth " << int(format.depth) << " alpha "
                                    << format.hasAlpha << " grey " << format.isGray);
    const HostImage wide = noiseImage(format);
    format.channels = format.isGray && !format.hasAlpha ? 1 : 4;
    const HostImage image = copyAs(wide, format);
    for (const HostImage& saved : {wide, image}) {
        EXPECT_THAT(saveImage(path, saved, nullptr), IsEmpty());
        const HostImage loaded = loadImage(path).image;
        EXPECT_TRUE(loaded.format == format);
        EXPECT_TRUE(samplesOf<quint8>(loaded) == samplesOf<quint8>(image));
    }
    if (path.endsWith("png") || path.endsWith("bmp")) {
        EXPECT_EQ(largestDifference(image, QImage(path)), 0);
    }
}

TEST_F(SaveImage, KeepsEverySampleInLosslessFormats)
{
    const QSize size(67, 45);
    for (const bool isGray : {false, true}) {
        for (const bool hasAlpha : {false, true}) {
            for (const Depth depth : {Depth::UInt8, Depth::UInt16}) {
                expectSavedExactly(path("ö [1].png"), {size, depth, hasAlpha, isGray});
                expectSavedExactly(path("a.TIF"), {size, depth, hasAlpha, isGray});
                expectSavedExactly(path("a.pnm"), {size, depth, false, isGray});
            }
            expectSavedExactly(path("a.tif"),
                               {size, Depth::Float32, hasAlpha, isGray, ColorEncoding::linear()});
        }
        expectSavedExactly(path("a.exr"), {size, Depth::Float32, false, isGray, ColorEncoding::linear()});
        expectSavedExactly(path("a.pfm"), {size, Depth::Float32, false, isGray, ColorEncoding::linear()});
        expectSavedExactly(path("a.bmp"), {.size = size, .isGray = isGray});
    }
    expectSavedExactly(path("a.bmp"), {.size = size, .hasAlpha = true});
    expectSavedExactly(path("a.webp"), {.size = size});
}

TEST_F(SaveImage, KeepsTheColoursOfTransparentPixels)
{
    const HostImage image = noiseImage({.size = {31, 17}, .hasAlpha = true});
    for (size_t at = 3; at < image.format.byteCount(); at += 8)
        image.samples<quint8>()[at] = 0;
    for (const char* name : {"a.webp", "a.png", "a.tif", "a.bmp"}) {
        EXPECT_THAT(saveImage(path(name), image, nullptr), IsEmpty());
        EXPECT_TRUE(samplesOf<quint8>(loadImage(path(name)).image) == samplesOf<quint8>(image)) << name;
    }
}

TEST_F(SaveImage, WritesNetpbmAsSpecified)
{
    saveImage(path("a.ppm"), imageOf<quint16>({{1, 1}, Depth::UInt16}, {0x0102, 0x0304, 0x0506, 0xffff}),
              nullptr);
    EXPECT_EQ(read("a.ppm"), "P6\n1 1\n65535\n\1\2\3\4\5\6");

    const ImageFormat floats = {{1, 2}, Depth::Float32, false, true, ColorEncoding::linear()};
    saveImage(path("a.pfm"), imageOf<float>(floats, {-2.5, -2.5, -2.5, 1, 0.25, 0.25, 0.25, 1}), nullptr);
    EXPECT_EQ(read("a.pfm"), "Pf\n1 2\n-1.0\n" + QByteArray::fromHex("0000803e000020c0"));

    const HostImage redAndGreen = imageOf<quint8>({{2, 1}}, {255, 0, 0, 255, 0, 255, 0, 255});
    EXPECT_THAT(saveImage(path("a.pgm"), redAndGreen, nullptr), ElementsAre(Mentions("grey")));
    EXPECT_EQ(read("a.pgm"), "P5\n2 1\n255\n\x36\xb6");
    EXPECT_THAT(saveImage(path("a.pbm"), redAndGreen, nullptr), ElementsAre(Mentions("black or white")));
    EXPECT_EQ(read("a.pbm"), "P4\n2 1\n\x80");
}

TEST_F(SaveImage, WritesAJpegCloseToThePicture)
{
    const HostImage image = noiseImage({.size = {33, 21}});
    saveImage(path("a.jpg"), image, nullptr);
    // Subsampled chroma would miss this noise by over 100.
    EXPECT_LT(largestDifference(image, QImage(path("a.jpg"))), 30);
}

TEST_F(SaveImage, WritesColourOnceAFilterHasColouredAGreyImage)
{
    const HostImage image = noiseImage({.size = {9, 7}, .isGray = true});
    image.samples<quint8>()[image.format.byteCount() - 2] ^= 1;
    saveImage(path("a.png"), image, nullptr);
    EXPECT_EQ(largestDifference(image, QImage(path("a.png"))), 0);
}

TEST_F(SaveImage, RoundsAndWarnsWhereDepthOrAlphaIsLost)
{
    const HostImage deep = imageOf<quint16>({{1, 1}, Depth::UInt16, true}, {128, 129, 65400, 0});
    EXPECT_THAT(saveImage(path("a.jpg"), deep, nullptr),
                ElementsAre(AllOf(Mentions("a.jpg"), Mentions("8 bits")), Mentions("alpha")));
    EXPECT_THAT(saveImage(path("a.bmp"), deep, nullptr), ElementsAre(Mentions("8 bits")));
    EXPECT_EQ(QImage(path("a.bmp")).pixel(0, 0), qRgba(0, 1, 254, 0));
}

TEST_F(SaveImage, LaysThePictureOverABackgroundWhereThereIsNoAlpha)
{
    const HostImage image =
        imageOf<quint8>({{3, 1}, Depth::UInt8, true}, {9, 80, 7, 0, 0, 100, 200, 51, 1, 2, 3, 255});
    saveImage(path("a.ppm"), image, nullptr);
    EXPECT_EQ(read("a.ppm").right(9), QByteArray::fromHex("ffffff cce0f4 010203"));
    saveImage(path("a.ppm"), image, nullptr, {.background = {1, 0, 0}});
    EXPECT_EQ(read("a.ppm").right(9), QByteArray::fromHex("ff0000 cc1428 010203"));

    const HostImage gray = imageOf<quint8>({{1, 1}, Depth::UInt8, true, true}, {9, 9, 9, 0});
    saveImage(path("a.pnm"), gray, nullptr, {.background = {0, 1, 0}});
    EXPECT_EQ(read("a.pnm").right(3), QByteArray::fromHex("00ff00"));
}

TEST_F(SaveImage, GivesOpenExrNoLightWhereAllIsTransparent)
{
    const ImageFormat format = {{2, 1}, Depth::Float32, true, false, ColorEncoding::linear()};
    saveImage(path("a.exr"), imageOf<float>(format, {1, 2, 3, 0, 4, 0.5, -1, 0.25}), nullptr);
    EXPECT_THAT(samplesOf<float>(loadImage(path("a.exr")).image), ElementsAre(0, 0, 0, 0, 4, 0.5, -1, 0.25));
}

TEST_F(SaveImage, CrossesBetweenLinearFloatsAndSrgb)
{
    const HostImage linear =
        imageOf<float>({{1, 1}, Depth::Float32, true, false, ColorEncoding::linear()}, {0.5, 7, NAN, 0.25});
    EXPECT_THAT(saveImage(path("a.png"), linear, nullptr),
                ElementsAre(Mentions("16 bits"), Mentions("sRGB")));
    EXPECT_THAT(samplesOf<quint16>(loadImage(path("a.png")).image), ElementsAre(48192, 65535, 0, 16384));

    const HostImage photo = noiseImage({.size = {31, 17}});
    saveImage(path("b.pfm"), photo, nullptr);
    saveImage(path("b.bmp"), loadImage(path("b.pfm")).image, nullptr);
    EXPECT_EQ(largestDifference(photo, QImage(path("b.bmp"))), 0);
}

TEST_F(SaveImage, NamesWhyAPathCannotBeWritten)
{
    const HostImage image = noiseImage({.size = {3, 3}});
    QDir(folder.path()).mkdir("folder.png");
    write("file", "text");
    const std::pair<const char*, const char*> cases[] = {{"a.xyz", "'xyz' is not a format"},
                                                         {"bare", "no suffix"},
                                                         {"folder.png", "is a folder"},
                                                         {"gone/a.png", "does not exist"},
                                                         {"file/a.png", "not writable"}};
    for (const auto& each : cases) {
        const QString target = path(each.first);
        const auto namesCause = AllOf(Mentions(target), Mentions(each.second));
        EXPECT_THAT(failureOf([&] { checkOutputPath(target); }), namesCause);
        EXPECT_THAT(failureOf([&] { saveImage(target, image, nullptr); }), namesCause);
    }
    checkOutputPath(path("fine.png"));
    EXPECT_THAT(failureOf([&] {
                    saveImage(path("wide.webp"), noiseImage({.size = {16384, 1}}), nullptr);
                }),
                Mentions("16383"));
    EXPECT_THAT(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), ElementsAre("file"));
}

TEST_F(SaveImage, KeepsTheOldFileWhenTheDiskFills)
{
    const HostImage image = noiseImage({.size = {201, 103}});
    rlimit original = {};
    getrlimit(RLIMIT_FSIZE, &original);
    std::signal(SIGXFSZ, SIG_IGN);
    for (const QString& suffix : writableSuffixes()) {
        const QString name = "a." + suffix;
        saveImage(path(name), image, nullptr);
        const auto needed = rlim_t(read(name).size());
        write(name, "old");
        for (const rlim_t room : {rlim_t(0), needed / 2, needed - 1}) {
            const rlimit limit = {room, original.rlim_max};
            setrlimit(RLIMIT_FSIZE, &limit);
            const QString failure = failureOf([&] { saveImage(path(name), image, nullptr); });
            setrlimit(RLIMIT_FSIZE, &original);
            EXPECT_THAT(failure, Mentions(qt_error_string(EFBIG))) << qPrintable(name) << " in " << room;
            EXPECT_TRUE(read(name) == "old") << qPrintable(name) << " in " << room;
        }
    }
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), writableSuffixes().size());
}

TEST_F(SaveImage, ReplacesTheTargetOfALinkAndKeepsItsPermissions)
{
    QFile::setPermissions(write("real.png", "old"), QFile::ReadOwner | QFile::WriteOwner);
    QFile::link(path("real.png"), path("link.png"));
    saveImage(path("link.png"), noiseImage({.size = {3, 2}}), nullptr);
    EXPECT_EQ(QImage(path("real.png")).size(), QSize(3, 2));
    EXPECT_FALSE(QFile::permissions(path("real.png")).testFlag(QFile::ReadOther));
}

} // namespace
} // namespace lw
