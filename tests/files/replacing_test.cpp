#include "tests/files/exiftool.h"
#include "tests/files/image_fixture.h"
#include "tests/files/tiff_builder.h"

#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace lw {
namespace {

using testing::AllOf;
using testing::IsEmpty;

class ReplacedFiles : public ImageFiles {
protected:
    void expectRefused(const QString& name, const char* cause) const
    {
        const QByteArray before = read(name);
        EXPECT_THAT(failureOf([&] { resave(name, name); }), AllOf(Mentions(name), Mentions(cause)));
        EXPECT_TRUE(read(name) == before) << qPrintable(name);
    }

    QByteArray plain(const QString& name) const
    {
        saveImage(path(name), noiseImage({.size = {5, 3}}), nullptr);
        return read(name);
    }
};

TEST_F(ReplacedFiles, AreLeftWhereTheyHoldMoreThanCanBeKept)
{
    for (const auto& [name, cause] : {std::pair("pages.tif", "4 further pages"),
                                      {"imagej-stack.tif", "4 further pages"},
                                      {"anim.png", "4 further pages"},
                                      {"anim.webp", "4 further pages"},
                                      {"blender.exr", "the name or type of"},
                                      {"double.tif", "double"},
                                      {"ome.tif", "OME-XML"}}) {
        copyOfSample(name);
        expectRefused(name, cause);
    }
    write("signed.tif", bigEndianTiff(1, "0000000000000028", {{258, {64}}, {339, {2}}}));
    expectRefused("signed.tif", "int64");
    write("cmyk.tif", bigEndianTiff(1, "ff000000", {{262, {5}}, {277, {4}}}));
    expectRefused("cmyk.tif", "CMYK");
    write("volume.tif", bigEndianTiff(1, "0102", {{32997, {2}}}));
    expectRefused("volume.tif", "1 further page");
    write("classes.tif", bigEndianTiff(1, "80", {{258, {1}}, {262, {3}}, {320, {0, 9, 0, 9, 0, 9}}}));
    expectRefused("classes.tif", "palette");
    write("layers.tif", bigEndianTiff(1, "80", {{50838, {1}}}));
    expectRefused("layers.tif", "50838");
    for (const char* name : {"a.jpg", "a.png", "a.webp", "a.ppm"}) {
        write(name, plain(name) + "a film of the moment");
        expectRefused(name, "20 bytes after its picture");
    }
    for (const auto& [name, picture] :
         {std::pair("two.pgm", QByteArray("P2 1 1 255\n# P2\n7\n")), {"two.pfm", "Pf 1 1 -1\nabcd"}}) {
        write(name, picture + picture);
        expectRefused(name, "after its picture");
    }
    write("ten.pgm", "P2 1 1 1023 512");
    expectRefused("ten.pgm", "0 to 1023");
    write("twelve.tif", bigEndianTiff(2, "fff800", {{258, {12}}}));
    expectRefused("twelve.tif", "0 to 4095");
    copyOfSample("red-green-depth.exr");
    expectRefused("red-green-depth.exr", "the name or type of B");
    write("long.jpg", plain("long.jpg").insert(2, "\xff\xe7\x03\xea" + QByteArray(1000, 'x')));
    expectRefused("long.jpg", "APP7");
    write("avif.jpg", read(QFileInfo(copyOfSample("p3.avif")).fileName()));
    expectRefused("avif.jpg", "cannot be written");
}

TEST_F(ReplacedFiles, AreKnownThroughALinkAndAfterAChange)
{
    QFile::link(copyOfSample("pages.tif"), path("link.tif"));
    EXPECT_THAT(failureOf([&] { resave("pages.tif", "link.tif"); }), Mentions("further pages"));

    plain("a.jpg");
    const LoadedImage loaded = loadImage(path("a.jpg"));
    writeTags(path("a.jpg"), {"-XMP:Rating=3"});
    saveImage(path("a.jpg"), loaded.image, loaded.metadata.get());
    EXPECT_EQ(tagsOf(path("a.jpg"))["XMP:Rating"], "3");
}

TEST_F(ReplacedFiles, KeepTheirFormatAndSmallUnknownBlocks)
{
    saveImage(path("a.png"), noiseImage({.size = {5, 3}, .hasAlpha = true}), nullptr);
    write("png.jpg", read("a.png"));
    EXPECT_THAT(resave("png.jpg", "png.jpg"), IsEmpty());
    EXPECT_TRUE(read("png.jpg") == read("a.png"));

    const QByteArray segment = QByteArray::fromHex("ffe70007") + "small";
    write("a.jpg", plain("a.jpg").insert(2, segment));
    resave("a.jpg", "a.jpg");
    EXPECT_TRUE(read("a.jpg").contains(segment));

    write("a.pgm", "P5\n# 20 kV\n1 1\n255\nx");
    resave("a.pgm", "a.pgm");
    EXPECT_EQ(read("a.pgm"), "P5\n# 20 kV\n1 1\n255\nx");
}

TEST_F(ReplacedFiles, KeepOpenExrsChannelsAndHalfFloatsWhereTheyFit)
{
    const LoadedImage loaded = loadImage(copyOfSample("opaque-half.exr"));
    resave("opaque-half.exr", "opaque-half.exr");
    const QMap<QString, QString> after = tagsOf(path("opaque-half.exr"));
    EXPECT_EQ(runExifTool({"-b", "-Channels", path("opaque-half.exr")}),
              runExifTool({"-b", "-Channels", samplePath("opaque-half.exr")}));
    EXPECT_EQ(after["OpenEXR:Owner"], "Kiln");

    loaded.image.samples<float>()[0] = 160000;
    saveImage(path("bright.exr"), loaded.image, loaded.metadata.get());
    EXPECT_EQ(loadImage(path("bright.exr")).image.samples<float>()[0], 160000);
}

TEST_F(ReplacedFiles, KeepTheirModeAndExtendedAttributes)
{
    plain("a.png");
    const QByteArray file = QFile::encodeName(path("a.png"));
    if (setxattr(file.data(), "user.xdg.tags", "kiln", 4, 0) != 0)
        GTEST_SKIP() << "This file system has no extended attributes";
    chmod(file.data(), 02640);
    resave("a.png", "a.png");
    QByteArray value(4, 0);
    getxattr(file.data(), "user.xdg.tags", value.data(), value.size());
    EXPECT_EQ(value, "kiln");
    struct stat status = {};
    stat(file.data(), &status);
    EXPECT_EQ(status.st_mode & ALLPERMS, 02640U);
}

TEST_F(ReplacedFiles, KeepTheirOwner)
{
    plain("a.png");
    if (chown(QFile::encodeName(path("a.png")).data(), 4321, 8765) != 0)
        GTEST_SKIP() << "Only root can give a file away";
    resave("a.png", "a.png");
    EXPECT_EQ(QFileInfo(path("a.png")).ownerId(), 4321U);
    EXPECT_EQ(QFileInfo(path("a.png")).groupId(), 8765U);
}

} // namespace
} // namespace lw
