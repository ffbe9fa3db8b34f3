// Images as they are: one channel, any number of bands, and whole numbers that stand for themselves.
#include "app/files/geo_tags.h"
#include "gpu/color/conversion.h"
#include "tests/files/exiftool.h"
#include "tests/files/image_fixture.h"
#include "tests/files/tiff_builder.h"
#include "tests/support/reference.h"

namespace lw {
namespace {

using reference::grayFormat;
using testing::AllOf;
using testing::ElementsAre;
using testing::IsEmpty;

class OwnNumbers : public ImageFiles {
protected:
    LoadedImage loadTiff(quint16 width, const char* samples, const ShortTags& tags) const
    {
        return loadImage(write("a.tif", bigEndianTiff(width, samples, tags)));
    }

    template <typename Sample>
    void expectRead(const char* samples, const ShortTags& tags, Depth depth, Sample first,
                    Sample second) const
    {
        SCOPED_TRACE(samples);
        const LoadedImage loaded = loadTiff(2, samples, tags);
        EXPECT_EQ(loaded.image.format.depth, depth);
        EXPECT_THAT(samplesOf<Sample>(loaded.image), ElementsAre(first, second));
        EXPECT_EQ(loaded.warnings.isEmpty(), depth != Depth::Float32);
    }

    /// Saves it with a tag that marks pixels without data, and reads that.
    LoadedImage mapOf(const HostImage& image, const QByteArray& marker) const
    {
        const ImageMetadata metadata = {.placement = {.geoTags = {{42113, 2, marker + '\0'}}}};
        saveImage(path("map.tif"), image, &metadata);
        return loadImage(path("map.tif"));
    }
};

TEST_F(OwnNumbers, SignedAndWideSamplesAreReadAsTheyAre)
{
    expectRead<qint8>("80 28", {{339, {2}}}, Depth::Int8, -128, 40);
    expectRead<qint16>("8000 0028", {{258, {16}}, {339, {2}}}, Depth::Int16, -32768, 40);
    expectRead<qint32>("80000000 7ffffffd", {{258, {32}}, {339, {2}}}, Depth::Int32, INT_MIN, INT_MAX - 2);
    expectRead<quint32>("fffffffe 00000028", {{258, {32}}}, Depth::UInt32, UINT_MAX - 1, 40);
    expectRead<qint16>("800 028", {{258, {12}}, {339, {2}}}, Depth::Int16, -2048, 40);
    expectRead<quint32>("ffffff 000028", {{258, {24}}}, Depth::UInt32, 0xffffff, 40);
}

TEST_F(OwnNumbers, SixtyFourBitsBecomeTheNarrowestTypeThatHoldsThem)
{
    const ShortTags tags = {{258, {64}}, {339, {2}}};
    expectRead<qint8>("ffffffffffffff80 000000000000007f", tags, Depth::Int8, -128, 127);
    expectRead<qint16>("0000000000000000 0000000000000080", {{258, {64}}}, Depth::Int16, 0, 128);
    expectRead<qint32>("ffffffff80000000 000000007fffffff", tags, Depth::Int32, INT_MIN, INT_MAX);
    expectRead<quint32>("0000000000000028 00000000ffffffff", tags, Depth::UInt32, 40, UINT_MAX);
    expectRead<float>("ffffffffffffffd8 0000000080000000", tags, Depth::Float32, -40, 0x1p31F);
}

TEST_F(OwnNumbers, EveryBandIsReadAndTurnedHoweverItIsStored)
{
    const LoadedImage interleaved = loadTiff(2, "0102030405 1112131415", {{274, {8}}, {277, {5}}});
    EXPECT_EQ(interleaved.image.format, grayFormat({1, 2}, Depth::UInt8, 4));
    EXPECT_THAT(samplesOf<quint8>(interleaved.image), ElementsAre(17, 1, 18, 2, 19, 3, 20, 4, 21, 5));
    EXPECT_THAT(interleaved.warnings, IsEmpty());

    const ShortTags planes = {{258, {16}},   {273, {8, 12}}, {274, {2}}, {277, {2}},
                              {279, {4, 4}}, {284, {2}},     {339, {2}}};
    EXPECT_THAT(samplesOf<qint16>(loadTiff(2, "0001 fffe 0100 0004", planes).image),
                ElementsAre(-2, 1, 4, 256));
}

TEST_F(OwnNumbers, ThreeUnnamedBandsAreColoursAndKeepTheirMark)
{
    const LoadedImage loaded = loadTiff(1, "010203", {{277, {3}}, {338, {0, 0}}});
    EXPECT_EQ(loaded.image.format, (ImageFormat{{1, 1}}));
    resave("a.tif", "a.tif");
    EXPECT_EQ(runExifTool({"-b", "-PhotometricInterpretation", path("a.tif")}), "1");
    EXPECT_THAT(samplesOf<quint8>(loadImage(path("a.tif")).image), ElementsAre(1, 2, 3, 255));
    EXPECT_EQ(loadTiff(1, "01020304", {{277, {4}}}).image.format, grayFormat({1, 1}, Depth::UInt8, 3));
}

TEST_F(OwnNumbers, AlphaKeepsItsPlaceAmongTheBands)
{
    loadTiff(1, "a1a2a3a4a5a6", {{262, {2}}, {277, {6}}, {338, {0, 2, 0}}});
    resave("a.tif", "a.tif", {.compression = 0});
    EXPECT_TRUE(read("a.tif").contains(QByteArray::fromHex("a1a2a3a4a5a6")));
    EXPECT_THAT(samplesOf<quint8>(loadImage(path("a.tif")).image),
                ElementsAre(0xa1, 0xa2, 0xa3, 0xa5, 0xa4, 0xa6));
}

TEST_F(OwnNumbers, TiffHoldsEveryTypeAndBandExactly)
{
    for (const Depth depth : {Depth::UInt8, Depth::UInt16, Depth::Float32, Depth::Int8, Depth::Int16,
                              Depth::Int32, Depth::UInt32}) {
        const QSize size(37, 19);
        for (ImageFormat format : {grayFormat(size, depth), grayFormat(size, depth, 6),
                                   ImageFormat{size, depth, true, true, {}, 4, 1},
                                   ImageFormat{size, depth, false, false, {}, 4, 2}}) {
            if (depth == Depth::Float32 || isCounted(depth))
                format.encoding = ColorEncoding::linear();
            const HostImage image = noiseImage(format);
            EXPECT_THAT(saveImage(path("a.tif"), image, nullptr), IsEmpty());
            EXPECT_THAT(resave("a.tif", "a.tif"), IsEmpty());
            const HostImage loaded = loadImage(path("a.tif")).image;
            EXPECT_EQ(loaded.format, format);
            EXPECT_TRUE(samplesOf<quint8>(loaded) == samplesOf<quint8>(image)) << int(depth);
        }
    }
}

TEST_F(OwnNumbers, OpenExrHoldsBandsInOrderAndUnsignedNumbers)
{
    for (const Depth depth : {Depth::Float32, Depth::UInt32}) {
        ImageFormat format = grayFormat({13, 7}, depth, 11);
        format.encoding = ColorEncoding::linear();
        const HostImage image = noiseImage(format);
        EXPECT_THAT(saveImage(path("a.exr"), image, nullptr), IsEmpty());
        EXPECT_THAT(resave("a.exr", "a.exr"), IsEmpty());
        const HostImage loaded = loadImage(path("a.exr")).image;
        EXPECT_EQ(loaded.format, format);
        EXPECT_TRUE(samplesOf<quint8>(loaded) == samplesOf<quint8>(image));
    }
    copyOfSample("red-green-depth.exr");
    resave("red-green-depth.exr", "b.exr");
    EXPECT_THAT(runExifTool({"-b", "-Channels", path("b.exr")}), Mentions("Z "));
}

TEST_F(OwnNumbers, AFormatWithoutBandsGetsThePictureAndSaysSo)
{
    const HostImage image = noiseImage(grayFormat({3, 2}, Depth::UInt8, 4));
    EXPECT_THAT(saveImage(path("a.png"), image, nullptr),
                ElementsAre(AllOf(Mentions("4 band"), Mentions("PNG cannot"), Mentions("TIFF"))));
    EXPECT_TRUE(std::ranges::equal(loadImage(path("a.png")).image.bytes(), image.bytes()));
}

TEST_F(OwnNumbers, OneBandIsSavedInEveryFormatAsItsFourChannelsAre)
{
    const HostImage band = noiseImage(grayFormat({21, 9}, Depth::UInt16, 2)).part(1);
    const HostImage wide = copyAs(band, {band.format.size, Depth::UInt16, false, true});
    for (const QString& suffix : writableSuffixes()) {
        saveImage(path("one." + suffix), band, nullptr);
        saveImage(path("four." + suffix), wide, nullptr);
        EXPECT_TRUE(read("one." + suffix) == read("four." + suffix)) << qPrintable(suffix);
    }
}

TEST_F(OwnNumbers, LabelsKeepTheirNumbersInOtherFormats)
{
    const HostImage labels = imageOf<qint32>(grayFormat({2, 1}, Depth::Int32), {40, 255});
    for (const char* name : {"a.pgm", "a.bmp", "a.png", "a.pfm", "a.exr"})
        EXPECT_THAT(saveImage(path(name), labels, nullptr), IsEmpty()) << name;
    EXPECT_EQ(read("a.pgm").right(4), QByteArray::fromHex("0028 00ff"));
    EXPECT_EQ(read("a.pfm").right(8), QByteArray::fromHex("00002042 00007f43"));
    EXPECT_EQ(QImage(path("a.bmp")).pixel(0, 0), qRgb(40, 40, 40));
    EXPECT_EQ(QImage(path("a.png")).pixelColor(0, 0).rgba64().red(), 40);
    EXPECT_THAT(samplesOf<float>(loadImage(path("a.exr")).image), ElementsAre(40, 255));
}

TEST_F(OwnNumbers, NumbersThatDoNotFitAreNamed)
{
    const HostImage wide = imageOf<qint32>(grayFormat({2, 1}, Depth::Int32), {-3, 16'777'217});
    EXPECT_THAT(saveImage(path("a.pgm"), wide, nullptr),
                ElementsAre(AllOf(Mentions("-3"), Mentions("0..65535"))));
    EXPECT_EQ(read("a.pgm").right(4), QByteArray::fromHex("0000 ffff"));
    EXPECT_THAT(saveImage(path("a.exr"), wide, nullptr), ElementsAre(Mentions("rounded")));
    wide.samples<qint32>()[0] = 3;
    EXPECT_THAT(saveImage(path("a.exr"), wide, nullptr), IsEmpty());
    EXPECT_THAT(samplesOf<quint32>(loadImage(path("a.exr")).image), ElementsAre(3, 16'777'217));
}

TEST_F(OwnNumbers, NoDataIsTransparentOnlyWhereEveryBandLacksIt)
{
    const ImageFormat format = grayFormat({3, 1}, Depth::Int32, 1);
    EXPECT_EQ(mapOf(imageOf<qint32>(format, {1, 2, 3, 4, 5, 6}), "-2147483647").image.format.channels, 1);

    constexpr qint32 none = -INT_MAX;
    const LoadedImage map = mapOf(imageOf<qint32>(format, {none + 1, none, none, 7, none, 9}), "-2147483647");
    const std::vector<qint32> expected = {none + 1, none + 1, none + 1, INT_MAX, none, none, none, 0,
                                          none,     none,     none,     INT_MAX, 7,    none, 9};
    EXPECT_EQ(samplesOf<qint32>(map.image), expected);
    EXPECT_THAT(map.warnings, ElementsAre(Mentions("only some bands")));
    // As a filter would, which gives the hidden pixel other values.
    map.image.samples<qint32>()[4] = map.image.samples<qint32>()[5] = map.image.samples<qint32>()[6] = 0;
    map.image.part(1).samples<qint32>()[1] = 0;
    saveImage(path("map.tif"), map.image, map.metadata.get());
    EXPECT_EQ(samplesOf<qint32>(loadImage(path("map.tif")).image), expected);
}

TEST_F(OwnNumbers, TheMarkOfNoDataFollowsAChangeOfDepth)
{
    const LoadedImage map = mapOf(imageOf<quint8>(grayFormat({2, 1}), {255, 51}), "255");
    saveImage(path("deep.tif"), converted(map.image, {}, Depth::UInt16), map.metadata.get());
    const LoadedImage deep = loadImage(path("deep.tif"));
    EXPECT_EQ(noDataValueOf(deep.metadata->placement.geoTags), 65535);
    EXPECT_THAT(samplesOf<quint16>(deep.image),
                ElementsAre(65535, 65535, 65535, 0, 13107, 13107, 13107, 65535));
}

TEST_F(OwnNumbers, NoDataIsFoundInDoublesAndInATurnedPicture)
{
    write("a.tif",
          bigEndianTiff(2, "ffefffffffffffff 4044000000000000", {{258, {64}}, {274, {2}}, {339, {3}}}));
    writeTags(path("a.tif"), {"-GDALNoData=-1.7976931348623157e308"});
    constexpr float none = std::numeric_limits<float>::lowest();
    EXPECT_THAT(samplesOf<float>(loadImage(path("a.tif")).image),
                ElementsAre(40, 40, 40, 1, none, none, none, 0));
}

TEST_F(OwnNumbers, ThePlanesOfAFitsCubeAreBands)
{
    QByteArray header;
    for (const char* card : {"SIMPLE  =                    T", "BITPIX  =                   16",
                             "NAXIS   =                    3", "NAXIS1  =                    1",
                             "NAXIS2  =                    1", "NAXIS3  =                    2", "END"})
        header += QByteArray(card).leftJustified(80);
    const QByteArray samples = QByteArray::fromHex("ffd8 0028").leftJustified(2880, 0);
    const HostImage image = loadImage(write("a.fits", header.leftJustified(2880) + samples)).image;
    EXPECT_EQ(image.format.depth, Depth::Int16);
    EXPECT_THAT(samplesOf<qint16>(image), ElementsAre(-40, 40));
}

TEST(Conversion, TakesEveryBandAndLeavesCountedSamples)
{
    const HostImage bands = imageOf<quint8>(grayFormat({1, 1}, Depth::UInt8, 1), {188, 255});
    EXPECT_THAT(samplesOf<float>(converted(bands, ColorEncoding::linear(), Depth::Float32)),
                ElementsAre(testing::FloatNear(0.5029F, 1e-4F), testing::FloatNear(1, 1e-6F)));
    const HostImage labels = imageOf<qint32>(grayFormat({2, 1}, Depth::Int32), {40, INT_MAX - 1});
    EXPECT_THAT(samplesOf<qint32>(converted(labels, ColorEncoding::linear(), Depth::Int32)),
                ElementsAre(40, INT_MAX - 1));
    EXPECT_EQ(samplesOf<float>(converted(labels, ColorEncoding::linear(), Depth::Float32))[0], 40);
}

TEST(Reference, GivesCountedSamplesTheirOwnNumbers)
{
    const HostImage image = reference::imageOf({{1, 1}, Depth::Int16, true}, [](int, int) {
        return reference::Pixel{-40, 7, 1e6, 1};
    });
    EXPECT_THAT(samplesOf<qint16>(image), ElementsAre(-40, 7, 32767, 32767));
    EXPECT_THAT(reference::pixelAt(image, 0, 0), ElementsAre(-40, 7, 32767, 1));
    const HostImage noise = reference::noise(grayFormat({9, 5}, Depth::Int32, 1));
    EXPECT_LT(std::ranges::min(noise.part(1).samples<qint32>()), -(1 << 24));
    EXPECT_NE(samplesOf<qint32>(noise.part(0)), samplesOf<qint32>(noise.part(1)));
}

} // namespace
} // namespace lw
