// What the libraries behind libvips get right, and libvips alone does not.
#include "tests/files/image_fixture.h"
#include "tests/files/tiff_builder.h"
#include "tests/support/processes.h"

#include <csignal>
#include <future>
#include <unistd.h>

namespace lw {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::FloatEq;
using testing::Not;
using Formats = ImageFiles;

QImage pictureOfSample(const QString& name)
{
    return asQImage(loadImage(samplePath(name)).image);
}

TEST_F(Formats, Jpeg2000MayStartAnywhereOnItsGrid)
{
    for (const char* name : {"offset.jp2", "offset-tiled.jp2"})
        EXPECT_EQ(
            largestDifference(loadImage(samplePath(name)).image, QImage(samplePath("offset-expected.png"))),
            0)
            << name;
}

TEST_F(Formats, AvifIsCroppedThenTurnedThenMirrored)
{
    const QImage expected = QImage(samplePath("ramp.png"))
                                .copy(2, 4, 10, 6)
                                .transformed(QTransform().rotate(-90))
                                .mirrored(true, false);
    EXPECT_EQ(largestDifference(loadImage(samplePath("turned.avif")).image, expected), 0);
}

TEST_F(Formats, VideoLevelsAreWidenedInGrey)
{
    for (const char* name : {"limited-grey.avif", "limited-grey.heic"}) {
        const std::vector<quint8> samples = samplesOf<quint8>(loadImage(samplePath(name)).image);
        EXPECT_EQ(std::ranges::min(samples), 0) << name;
        EXPECT_EQ(samples.back(), 255) << name;
    }
}

TEST_F(Formats, AStackOrAnimationGivesItsFirstPictureAndSaysSo)
{
    EXPECT_EQ(pictureOfSample("three-frames.jxl").pixel(0, 0), qRgb(10, 10, 10));
    EXPECT_THAT(loadImage(samplePath("three-frames.jxl")).warnings,
                ElementsAre(Mentions("3 pages or frames")));
    EXPECT_THAT(loadImage(samplePath("imagej-stack.tif")).warnings,
                ElementsAre(Mentions("5 pages or frames")));
}

TEST_F(Formats, AnAnimationThatIsCutNeverPassesForAShorterOne)
{
    copyOfSample("three-frames.jxl");
    const QByteArray whole = read("three-frames.jxl");
    for (qsizetype size = whole.size() / 3; size < whole.size(); size += 3) {
        try {
            EXPECT_THAT(loadImage(write("cut.jxl", whole.left(size))).warnings,
                        ElementsAre(Mentions("3 pages or frames")))
                << size;
        } catch (const Error& error) {
            EXPECT_THAT(error.message(), Mentions("cut.jxl"));
        }
    }
}

TEST_F(Formats, RawDataIsDevelopedAndNeverGivesItsThumbnail)
{
    const HostImage image = loadImage(copyOfSample("raw.dng")).image;
    EXPECT_TRUE(image.format == ImageFormat({{128, 128}, Depth::UInt16}));
    // With a compression that nothing knows, in the sensor's directory.
    const QByteArray plain = QByteArray::fromHex("0301 0300 01000000 0100");
    QByteArray bytes = read("raw.dng");
    bytes.replace(bytes.lastIndexOf(plain) + 8, 2, "\x42\xcd");
    EXPECT_THAT(loadFailure(write("new.dng", bytes)), Mentions("unsupported"));
}

TEST_F(Formats, OpenExrGivesItsDisplayWindowAndMainLayer)
{
    const HostImage framed = loadImage(samplePath("window.exr")).image;
    ASSERT_EQ(framed.format.size, QSize(48, 32));
    for (int at = 0; at < 48 * 32; ++at)
        EXPECT_EQ(framed.samples<Rgba>()[at] != (Rgba{0, 0, 0, 1}),
                  QRect(20, 10, 8, 8).contains(at % 48, at / 48))
            << at;
    EXPECT_THAT(loadImage(samplePath("blender.exr")).image.samples<Rgba>()[0],
                ElementsAre(FloatEq(0.4F), FloatEq(0.2F), FloatEq(0.1F), 1));
}

TEST_F(Formats, DoublesBecomeFloats)
{
    const QByteArray tiff = bigEndianTiff(1, "c09c200000000000", {{258, {64}}, {339, {3}}});
    EXPECT_THAT(samplesOf<float>(loadImage(write("a.tif", tiff)).image), ElementsAre(-1800));
}

TEST_F(Formats, OnlyABandThatIsMarkedSoIsAlpha)
{
    const auto load = [&](const char* samples, const ShortTags& tags) {
        return loadImage(write("a.tif", bigEndianTiff(1, samples, tags)));
    };
    const LoadedImage infrared = load("01020304", {{262, {2}}, {277, {4}}, {338, {0}}});
    EXPECT_THAT(samplesOf<quint8>(infrared.image), ElementsAre(1, 2, 3, 255, 4));
    EXPECT_THAT(infrared.warnings, testing::IsEmpty());
    EXPECT_THAT(samplesOf<quint8>(load("0102", {{277, {2}}, {338, {0}}}).image), ElementsAre(1, 2));
    EXPECT_THAT(samplesOf<quint8>(load("0102030405", {{262, {2}}, {277, {5}}, {338, {0, 2}}}).image),
                ElementsAre(1, 2, 3, 5, 4));
    EXPECT_FALSE(loadImage(write("a.pam", "P7\nWIDTH 1\nHEIGHT 1\nDEPTH 4\nMAXVAL 255\nENDHDR\nabcd"))
                     .image.format.hasAlpha);
}

TEST_F(Formats, ATargaHasAlphaOnlyWhereItSaysSo)
{
    const auto load = [&](const QByteArray& alphaBits) {
        const QByteArray bytes =
            QByteArray::fromHex("000002 0000000000 00000000 0100 0100 20" + alphaBits + "03020140");
        return samplesOf<quint8>(loadImage(write("a.tga", bytes)).image);
    };
    EXPECT_THAT(load("00"), ElementsAre(1, 2, 3, 255));
    EXPECT_THAT(load("08"), ElementsAre(1, 2, 3, 64));
}

TEST_F(Formats, WhatIsUnsupportedIsNotCalledDamaged)
{
    for (const QString& file :
         {samplePath("lossless.jpg"), write("a.tif", bigEndianTiff(1, "00", {{259, {34712}}})),
          write("b.tif", bigEndianTiff(1, "000000000000", {{258, {48}}})),
          write("c.tif", bigEndianTiff(1, "0000000000000000", {{258, {64}}, {339, {6}}}))})
        EXPECT_THAT(loadFailure(file), AllOf(Mentions("unsupported"), Not(Mentions("damaged"))));
}

TEST_F(Formats, AreKnownByTheirContent)
{
    for (const char* name : {"p3.avif", "p3.heic", "raw.dng", "lossless.jpg", "three-frames.jxl"}) {
        copyOfSample(name);
        EXPECT_TRUE(holdsImage(write("bare", read(name)))) << name;
    }
    EXPECT_FALSE(holdsImage(write("notes.txt", "2 1\n3 4\n")));
    EXPECT_FALSE(holdsImage(write("track.xml", "<?xml version=\"1.0\"?><gpx/>")));
    EXPECT_TRUE(holdsImage(write("film.avi", QByteArray("RIFF\4\0\0\0AVI LIST", 16))));
}

void killDecoders()
{
    for (const int id : childrenOf(getpid(), "lampwork-decoder"))
        kill(id, SIGSEGV);
}

TEST_F(Formats, ADecoderThatCrashesCostsOneFile)
{
    saveImage(path("a.png"), noiseImage({.size = {1500, 1500}}), nullptr);
    std::future<QString> failure = std::async(std::launch::async, [&] { return loadFailure(path("a.png")); });
    while (failure.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready)
        killDecoders();
    EXPECT_THAT(failure.get(), AllOf(Mentions("a.png"), Mentions("decoder crashed")));
    EXPECT_EQ(loadFailure(path("a.png")), "no error");
    // One that dies between two files costs none.
    killDecoders();
    EXPECT_EQ(loadFailure(path("a.png")), "no error");
}

} // namespace
} // namespace lw
