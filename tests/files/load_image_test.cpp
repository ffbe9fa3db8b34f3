#include "tests/files/image_fixture.h"

#include <QDataStream>
#include <QtEndian>

#include <future>
#include <sys/stat.h>

namespace lw {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using LoadImage = ImageFiles;

/// One uncompressed row of little-endian samples.
QByteArray tiffRow(int photometric, int channels, int bits, int sampleFormat, const QByteArray& samples)
{
    const int size = int(samples.size());
    const std::vector<std::pair<int, int>> tags = {{256, size * 8 / bits / channels},
                                                   {257, 1},
                                                   {258, bits},
                                                   {262, photometric},
                                                   {273, 8},
                                                   {277, channels},
                                                   {279, size},
                                                   {339, sampleFormat}};
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream << quint16(0x4949) << quint16(42) << quint32(8 + size);
    stream.writeRawData(samples.data(), size);
    stream << quint16(tags.size());
    for (const auto& [tag, value] : tags)
        stream << quint16(tag) << quint16(3) << quint32(1) << quint32(value);
    stream << quint32(0);
    return bytes;
}

/// One uncompressed pixel. The channels are named in alphabetical order.
QByteArray openExrPixel(const QByteArray& channels, const std::vector<float>& samples)
{
    const auto number = [](auto value) {
        return QByteArray(reinterpret_cast<const char*>(&value), sizeof value);
    };
    const auto attribute = [&](const QByteArray& name, const QByteArray& type, const QByteArray& value) {
        return name + '\0' + type + '\0' + number(int(value.size())) + value;
    };
    QByteArray list;
    for (const char name : channels)
        list += QByteArray(1, name) + '\0' + number(2) + number(0) + number(1) + number(1);
    QByteArray bytes =
        number(20000630) + number(2) + attribute("channels", "chlist", list + '\0') +
        attribute("compression", "compression", {1, 0}) + attribute("dataWindow", "box2i", {16, 0}) +
        attribute("displayWindow", "box2i", {16, 0}) + attribute("lineOrder", "lineOrder", {1, 0}) + '\0';
    bytes += number(qint64(bytes.size() + 8)) + number(0) + number(int(4 * samples.size()));
    for (const float sample : samples)
        bytes += number(sample);
    return bytes;
}

TEST_F(LoadImage, AgreesWithQtOnEveryKindOfPng)
{
    const QImage source = asQImage(noiseImage({.size = {37, 23}, .depth = Depth::UInt16, .hasAlpha = true}));
    for (const auto kind :
         {QImage::Format_Mono, QImage::Format_Indexed8, QImage::Format_Grayscale8, QImage::Format_Grayscale16,
          QImage::Format_RGB888, QImage::Format_RGBA8888, QImage::Format_RGBX64, QImage::Format_RGBA64}) {
        SCOPED_TRACE(kind);
        const QImage written = source.convertToFormat(kind);
        ASSERT_TRUE(written.save(path("same name.png")));
        const HostImage image = loadImage(path("same name.png")).image;
        EXPECT_EQ(largestDifference(image, written), 0);
        EXPECT_EQ(image.format.hasAlpha, written.hasAlphaChannel());
        EXPECT_EQ(image.format.depth == Depth::UInt16, written.depth() == 16 || written.depth() == 64);
    }
}

TEST_F(LoadImage, GoesByContentWhateverTheName)
{
    const QImage picture = asQImage(noiseImage({.size = {9, 7}}));
    for (const char* name :
         {"wrong.jpg", "table.csv", "bare", "shot [1].png", "a.png[shrink=2]", "größe 画像.PNG"}) {
        ASSERT_TRUE(picture.save(path(name), "png"));
        EXPECT_EQ(largestDifference(loadImage(path(name)).image, picture), 0) << name;
    }
}

TEST_F(LoadImage, ScalesPnmToItsMaximumValue)
{
    const HostImage deep =
        loadImage(write("a", "P5 # ten bits\n2 1\n1023\n" + QByteArray::fromHex("03ff0200"))).image;
    EXPECT_TRUE(deep.format.isGray);
    EXPECT_THAT(samplesOf<quint16>(deep), ElementsAre(65535, 32800));
    EXPECT_THAT(samplesOf<quint8>(loadImage(write("b", "P3\n1 1\n15\n15 0\n 5")).image),
                ElementsAre(255, 0, 85, 255));
    // The first sample is a space.
    EXPECT_THAT(samplesOf<quint8>(loadImage(write("c", "P6 1 1 255\n \n#")).image),
                ElementsAre(32, 10, 35, 255));
}

TEST_F(LoadImage, ReadsOneAsBlackInBitmaps)
{
    for (const char* bytes : {"P1\n1 2\n10", "P4\n1 2\n\x80\x7f"})
        EXPECT_THAT(samplesOf<quint8>(loadImage(write("a", bytes)).image), ElementsAre(0, 255));
}

TEST_F(LoadImage, ReadsPfmFromTheBottomInEitherByteOrder)
{
    for (const QByteArray& bytes : {QByteArray("Pf\n1 2\n-1.0\n" + QByteArray::fromHex("0000803e000020c0")),
                                    QByteArray("Pf\n1 2\n1.0\n" + QByteArray::fromHex("3e800000c0200000"))}) {
        const HostImage image = loadImage(write("a.pfm", bytes)).image;
        EXPECT_TRUE(image.format.encoding.isLinear());
        EXPECT_THAT(samplesOf<float>(image), ElementsAre(-2.5, 0.25));
    }
}

TEST_F(LoadImage, GivesOpenExrStraightAlphaOnlyWhereItHasOne)
{
    const HostImage clear = loadImage(write("a.exr", openExrPixel("ABGR", {0.5, 0.125, 0.25, 2}))).image;
    EXPECT_TRUE(clear.format.hasAlpha && clear.format.encoding.isLinear());
    EXPECT_THAT(samplesOf<float>(clear), ElementsAre(4, 0.5, 0.25, 0.5));
    const HostImage opaque = loadImage(write("b.exr", openExrPixel("BGR", {0.125, 0.25, 2}))).image;
    EXPECT_FALSE(opaque.format.hasAlpha);
    EXPECT_THAT(samplesOf<float>(opaque), ElementsAre(2, 0.25, 0.125, 1));
}

TEST_F(LoadImage, ConvertsCmykAndLabWithAWarning)
{
    const LoadedImage cyan =
        loadImage(write("cmyk.tif", tiffRow(5, 4, 8, 1, QByteArray::fromHex("ff000000"))));
    EXPECT_THAT(cyan.warnings, ElementsAre(AllOf(Mentions("cmyk.tif"), Mentions("CMYK"))));
    EXPECT_FALSE(cyan.image.format.hasAlpha);
    EXPECT_THAT(samplesOf<quint8>(cyan.image),
                ElementsAre(testing::Lt(60), testing::Gt(130), testing::Gt(200), 255));

    const auto nearWhite = testing::Ge(254);
    // A lightness of 50 is 119 in sRGB.
    const LoadedImage gray =
        loadImage(write("lab.tif", tiffRow(8, 3, 8, 1, QByteArray::fromHex("800000ff0000"))));
    EXPECT_THAT(gray.warnings, ElementsAre(Mentions("Lab")));
    EXPECT_THAT(samplesOf<quint8>(gray.image),
                ElementsAre(119, 119, 119, 255, nearWhite, nearWhite, nearWhite, 255));
}

TEST_F(LoadImage, ReachesWhiteInASixteenBitBmp)
{
    const QByteArray bytes = QByteArray::fromHex("424d 46000000 00000000 42000000"
                                                 "28000000 02000000 01000000 0100 1000 03000000") +
                             QByteArray(20, 0) + QByteArray::fromHex("00f80000 e0070000 1f000000 ffff 0084");
    EXPECT_THAT(samplesOf<quint8>(loadImage(write("a.bmp", bytes)).image),
                ElementsAre(255, 255, 255, 255, 132, 130, 0, 255));
}

TEST_F(LoadImage, NamesTheFileAndWhyItCannotBeRead)
{
    EXPECT_THAT(loadFailure(path("gone.png")),
                AllOf(Mentions("gone.png"), Mentions(qt_error_string(ENOENT))));
    EXPECT_THAT(loadFailure(folder.path()), Mentions("is a folder"));
    EXPECT_THAT(loadFailure(write("a.png", "")), Mentions("is empty"));
    for (const char* text :
         {"Dear reader, this is only text.\n", "BMW makes cars, and no bitmaps.\n", "2 1\n3 4\n"})
        EXPECT_THAT(loadFailure(write("b.png", text)), Mentions("not an image"));
    ASSERT_EQ(mkfifo(QFile::encodeName(path("pipe")).data(), 0600), 0);
    EXPECT_THAT(loadFailure(path("pipe")), Mentions("not an ordinary file"));
}

TEST_F(LoadImage, RefusesTruncatedFilesWithoutPrinting)
{
    const HostImage image = noiseImage({.size = {201, 303}});
    testing::internal::CaptureStderr();
    for (const QString& suffix : writableSuffixes()) {
        saveImage(path("whole." + suffix), image, nullptr);
        const QByteArray whole = read("whole." + suffix);
        for (const qsizetype length :
             {qsizetype(30), whole.size() / 10, whole.size() / 2, whole.size() * 99 / 100}) {
            EXPECT_THAT(loadFailure(write("cut", whole.first(length))), Mentions("truncated"))
                << qPrintable(suffix) << " cut to " << length;
        }
    }
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

TEST_F(LoadImage, ReadsAJpegWithStrayBytesUnlessItIsAlsoShort)
{
    saveImage(path("a.jpg"), noiseImage({.size = {64, 64}}), nullptr);
    QByteArray bytes = read("a.jpg");
    bytes.insert(bytes.indexOf("\xff\xdb"), "stray");
    const LoadedImage loaded = loadImage(write("b.jpg", bytes));
    EXPECT_EQ(largestDifference(loaded.image, QImage(path("a.jpg"))), 0);
    EXPECT_THAT(loaded.warnings, ElementsAre(Mentions("extraneous")));
    EXPECT_THAT(loadFailure(write("c.jpg", bytes.first(bytes.size() / 2))), Mentions("truncated"));
}

TEST_F(LoadImage, RefusesHeadersThatClaimTooMuch)
{
    EXPECT_THAT(loadFailure(write("a.pgm", "P5 900000 900000 255\n")), Mentions("too large"));
    EXPECT_THAT(loadFailure(write("b.pgm", "P5 30000 30000 255\nabc")), Mentions("truncated"));
    EXPECT_THAT(loadFailure(write("c.pgm", "P5 0 5 255\n")), Mentions("Width is zero"));
    saveImage(path("e.png"), noiseImage({.size = {4, 4}}), nullptr);
    EXPECT_THAT(loadFailure(write("e.png", read("e.png").replace(16, 8, QByteArray(8, 0x7f)))),
                Mentions("too large"));
    saveImage(path("d.bmp"), noiseImage({.size = {4, 4}}), nullptr);
    EXPECT_THAT(
        loadFailure(write("d.bmp", read("d.bmp").replace(18, 8, QByteArray::fromHex("0000100000001000")))),
        Mentions("too large"));
}

TEST_F(LoadImage, WorksOnSeveralThreadsAtOnce)
{
    const HostImage image = noiseImage({.size = {301, 203}});
    std::vector<std::future<HostImage>> results;
    for (const char* name : {"a.png", "b.png", "c.tif", "d.webp", "e.bmp", "f.ppm"}) {
        results.push_back(std::async(std::launch::async, [&, name] {
            saveImage(path(name), image, nullptr);
            return loadImage(path(name)).image;
        }));
    }
    for (std::future<HostImage>& result : results)
        EXPECT_EQ(largestDifference(result.get(), asQImage(image)), 0);
}

TEST(ImageSuffixes, WhatIsWrittenCanBeRead)
{
    EXPECT_THAT(readableSuffixes(), testing::IsSupersetOf(writableSuffixes() + QStringList{"gif", "dng"}));
}

} // namespace
} // namespace lw
