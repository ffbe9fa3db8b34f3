// Variants that few programs write, spelled out byte by byte from their specifications.
#include "gpu/color/profiles.h"
#include "tests/files/image_fixture.h"
#include "tests/files/tiff_builder.h"

#include <QColorSpace>
#include <QtEndian>

namespace lw {
namespace {

using testing::ElementsAre;

class UnusualFiles : public ImageFiles {
protected:
    HostImage load(const QByteArray& bytes) const { return loadImage(write("file", bytes)).image; }

    /// `header` continues after the size, from the number of planes on, and includes any palette.
    static QByteArray bitmap(const char* size, const QByteArray& header, const char* pixels)
    {
        QByteArray bytes = QByteArray::fromHex("424d 00000000 00000000 00000000 28000000") +
                           QByteArray::fromHex(size) + header;
        qToLittleEndian(quint32(bytes.size()), bytes.data() + 10);
        return bytes + QByteArray::fromHex(pixels);
    }

    static QByteArray pngChunk(const QByteArray& name, const QByteArray& content)
    {
        quint32 sum = ~0U;
        for (const char byte : QByteArray(name + content)) {
            sum ^= quint8(byte);
            for (int bit = 0; bit < 8; ++bit)
                sum = sum >> 1 ^ (sum & 1 ? 0xedb88320 : 0);
        }
        QByteArray chunk = QByteArray(4, 0) + name + content + QByteArray(4, 0);
        qToBigEndian(quint32(content.size()), chunk.data());
        qToBigEndian(~sum, chunk.data() + chunk.size() - 4);
        return chunk;
    }
};

TEST_F(UnusualFiles, PackedTiffSamplesAreStretched)
{
    EXPECT_THAT(samplesOf<quint16>(load(bigEndianTiff(2, "fff800", {{258, {12}}}))),
                ElementsAre(65535, 32776));
    EXPECT_THAT(samplesOf<quint8>(load(bigEndianTiff(1, "f810", {{258, {4}}, {262, {2}}, {277, {3}}}))),
                ElementsAre(255, 136, 17, 255));
}

TEST_F(UnusualFiles, HalfFloatsAreExact)
{
    const HostImage image =
        load(bigEndianTiff(1, "3800 c000 7bff", {{258, {16}}, {262, {2}}, {277, {3}}, {339, {3}}}));
    EXPECT_TRUE(image.format.encoding.isLinear());
    EXPECT_THAT(samplesOf<float>(image), ElementsAre(0.5, -2, 65504, 1));
}

TEST_F(UnusualFiles, AlphaIsStraightenedAndNeverInverted)
{
    EXPECT_THAT(samplesOf<quint8>(load(bigEndianTiff(1, "33110033", {{262, {2}}, {277, {4}}, {338, {1}}}))),
                ElementsAre(255, 85, 0, 51));
    EXPECT_THAT(samplesOf<quint8>(load(bigEndianTiff(1, "1020", {{262, {0}}, {277, {2}}, {338, {2}}}))),
                ElementsAre(239, 239, 239, 32));
}

TEST_F(UnusualFiles, TiledPlanesAreInterleavedAndTurned)
{
    const QByteArray planes =
        QByteArray("0102").leftJustified(512, '0') + QByteArray("0304").leftJustified(512, '0');
    const HostImage image = load(bigEndianTiff(2, planes.data(),
                                               {{274, {8}},
                                                {277, {2}},
                                                {284, {2}},
                                                {322, {16}},
                                                {323, {16}},
                                                {324, {8, 264}},
                                                {325, {256, 256}},
                                                {338, {2}}}));
    EXPECT_EQ(image.format.size, QSize(1, 2));
    EXPECT_THAT(samplesOf<quint8>(image), ElementsAre(2, 2, 2, 4, 1, 1, 1, 3));
}

TEST_F(UnusualFiles, GreyAndAlphaMayLieInPlanes)
{
    const ShortTags planes = {{273, {8, 10}}, {277, {2}}, {279, {2, 2}}, {284, {2}}, {338, {2}}};
    EXPECT_THAT(samplesOf<quint8>(load(bigEndianTiff(2, "0102 0304", planes))),
                ElementsAre(1, 1, 1, 3, 2, 2, 2, 4));
}

TEST_F(UnusualFiles, ATiffPaletteKeepsItsDepth)
{
    const auto withPalette = [&](const std::vector<quint16>& colors) {
        return load(bigEndianTiff(1, "80", {{258, {1}}, {262, {3}}, {320, colors}}));
    };
    EXPECT_THAT(samplesOf<quint8>(withPalette({0, 0xffff, 0, 0x0101, 0, 0})), ElementsAre(255, 1, 0, 255));
    EXPECT_THAT(samplesOf<quint8>(withPalette({0, 0xff00, 0, 0x0100, 0, 0})), ElementsAre(255, 1, 0, 255));
    EXPECT_THAT(samplesOf<quint16>(withPalette({0, 1000, 0, 2000, 0, 3})), ElementsAre(1000, 2000, 3, 65535));
}

TEST_F(UnusualFiles, SubsampledYCbCrBecomesRgb)
{
    EXPECT_THAT(
        samplesOf<quint8>(load(bigEndianTiff(2, "20c08080", {{262, {6}}, {277, {3}}, {530, {2, 1}}}))),
        ElementsAre(32, 32, 32, 255, 192, 192, 192, 255));
}

TEST_F(UnusualFiles, FloatsWithACurvedProfileAreNotLinear)
{
    for (const auto space : {QColorSpace::SRgb, QColorSpace::SRgbLinear}) {
        const ColorEncoding encoding = encodingOf(QColorSpace(space).iccProfile()).value_or(ColorEncoding());
        saveImage(path("a.tif"), noiseImage({.size = {3, 2}, .depth = Depth::Float32, .encoding = encoding}),
                  nullptr);
        EXPECT_EQ(loadImage(path("a.tif")).image.format.encoding.isLinear(),
                  space == QColorSpace::SRgbLinear);
    }
}

TEST_F(UnusualFiles, PamHasAlpha)
{
    const HostImage image =
        load("P7\nWIDTH 1\n# note\nHEIGHT 1\nDEPTH 2\nMAXVAL 15\nTUPLTYPE GRAYSCALE_ALPHA\nENDHDR\n\1\3");
    EXPECT_TRUE(image.format.isGray && image.format.hasAlpha);
    EXPECT_THAT(samplesOf<quint8>(image), ElementsAre(17, 17, 17, 51));
}

TEST_F(UnusualFiles, BmpRunsAreReadAndMustBeComplete)
{
    const QByteArray header = QByteArray::fromHex("0100 0800 01000000") + QByteArray(20, 0) +
                              QByteArray::fromHex("05050500 64646400 c8c8c800");
    const QByteArray bytes = bitmap("03000000 02000000", header, "0003 01020100 0000 0002 0100 0202 0001");
    const QImage picture = asQImage(load(bytes));
    std::vector<int> grays(6);
    for (int at = 0; at < 6; ++at)
        grays[at] = qRed(picture.pixel(at % 3, at / 3));
    // A pixel that is jumped over has no colour of its own.
    EXPECT_THAT(grays, ElementsAre(0, 200, 200, 100, 200, 100));
    EXPECT_THAT(loadFailure(write("cut", bytes.chopped(5))), Mentions("truncated"));
    EXPECT_THAT(loadFailure(write("huge", bitmap("a0860100 a0860100", header, "0101 0001"))),
                Mentions("truncated"));
}

TEST_F(UnusualFiles, BmpMasksMayBeDeepAndHoldAlpha)
{
    const QByteArray header = QByteArray::fromHex("0100 2000 06000000") + QByteArray(20, 0) +
                              QByteArray::fromHex("0000f03f 00fc0f00 ff030000 000000c0");
    const HostImage image = load(bitmap("01000000 01000000", header, "0100f07f"));
    EXPECT_THAT(samplesOf<quint16>(image), ElementsAre(65535, 0, 64, 21845));
}

TEST_F(UnusualFiles, PngExifMayFollowThePixels)
{
    saveImage(path("a.png"), noiseImage({.size = {3, 2}}), nullptr);
    const QByteArray plain = read("a.png");
    const QByteArray exif = bigEndianTiff(1, "", {{274, {6}}, {18246, {4}}});
    const LoadedImage loaded =
        loadImage(write("b.png", plain.chopped(12) + pngChunk("eXIf", exif) + plain.right(12)));
    EXPECT_EQ(largestDifference(loaded.image, QImage(path("a.png")).transformed(QTransform().rotate(90))), 0);
    EXPECT_FALSE(loaded.metadata->exif.isEmpty());
}

TEST_F(UnusualFiles, AnAnimatedPngSaysWhichFrameWasUsed)
{
    saveImage(path("a.png"), noiseImage({.size = {3, 2}}), nullptr);
    const QByteArray bytes =
        read("a.png").insert(33, pngChunk("acTL", QByteArray::fromHex("00000003 00000000")));
    EXPECT_THAT(loadImage(write("b.png", bytes)).warnings,
                ElementsAre(Mentions("4 pages or frames. The first")));
}

TEST_F(UnusualFiles, AGifMayLackItsTrailerButNoPixels)
{
    const QByteArray gif = "GIF89a" + QByteArray::fromHex("0100 0100 800000 102030 000000 21f904 00000000 00"
                                                          "2c 00000000 0100 0100 00 02 024401 00 3b");
    EXPECT_THAT(samplesOf<quint8>(load(gif)), ElementsAre(16, 32, 48, 255));
    EXPECT_THAT(samplesOf<quint8>(load(gif.chopped(1))), ElementsAre(16, 32, 48, 255));
    EXPECT_THAT(loadFailure(write("cut", gif.chopped(3))), Mentions("truncated"));
}

TEST_F(UnusualFiles, AHugeClaimIsRefusedBeforeRoomIsReserved)
{
    // Reserving room for any of these would fail in other words.
    const QByteArray temporary = qgetenv("TMPDIR");
    qputenv("TMPDIR", QFile::encodeName(path("absent")));
    for (const char* name : {"a.png", "a.jpg"})
        saveImage(path(name), noiseImage({.size = {64, 64}}), nullptr);
    QByteArray jpeg = read("a.jpg");
    jpeg.replace(jpeg.indexOf("\xff\xc0") + 5, 4, QByteArray::fromHex("fde8 fde8"));
    const QByteArray png =
        read("a.png").replace(8, 25, pngChunk("IHDR", QByteArray::fromHex("000186a0 000186a0 0802000000")));
    const ShortTags packedTiff = {{257, {65000}}, {259, {32773}}};
    for (const QByteArray& bytes : {png, jpeg, bigEndianTiff(65000, "8100", packedTiff),
                                    bigEndianTiff(65000, "0000", {{257, {65000}}, {258, {12}}})})
        EXPECT_THAT(loadFailure(write("huge", bytes)), Mentions("truncated")) << bytes.left(4).toHex().data();
    temporary.isEmpty() ? qunsetenv("TMPDIR") : qputenv("TMPDIR", temporary);
}

} // namespace
} // namespace lw
