#include "tests/files/clip_fixture.h"
#include "tests/files/exiftool.h"
#include "tests/files/tiff_builder.h"

#include <tiffio.h>

namespace lw {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;
using Axes = std::vector<ClipInfo::Axis>;
using OpenTiff = std::unique_ptr<TIFF, void (*)(TIFF*)>;

/// Makes and inspects stacks with libtiff itself.
class Stacks : public ClipFiles {
protected:
    static constexpr QSize pageSize{6, 4};

    OpenTiff openTiff(const QString& name, const char* mode) const
    {
        TIFFSetWarningHandler(nullptr);
        return {TIFFOpen(qPrintable(path(name)), mode), TIFFClose};
    }

    static ImageFormat pageFormat(Depth depth = Depth::UInt16, QSize size = pageSize)
    {
        return {size, depth, false, true, depth == Depth::Float32 ? ColorEncoding::linear() : ColorEncoding(),
                1};
    }

    /// Grey pages, at 2 pixels to the unit. `adjust` may set further tags.
    std::vector<HostImage> makeStack(const QString& name, int count, const QByteArray& description,
                                     const char* mode = "w",
                                     const std::function<void(TIFF*, int)>& adjust = {}) const
    {
        std::vector<HostImage> pages = noiseFrames(count, pageFormat());
        const OpenTiff file = openTiff(name, mode);
        TIFF* tiff = file.get();
        for (int index = 0; index < count; ++index) {
            for (const auto& [tag, value] : {std::pair(TIFFTAG_IMAGEWIDTH, pageSize.width()),
                                             {TIFFTAG_IMAGELENGTH, pageSize.height()},
                                             {TIFFTAG_BITSPERSAMPLE, 16},
                                             {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK},
                                             {TIFFTAG_RESOLUTIONUNIT, RESUNIT_NONE}})
                TIFFSetField(tiff, tag, value);
            TIFFSetField(tiff, TIFFTAG_XRESOLUTION, 2.0);
            TIFFSetField(tiff, TIFFTAG_YRESOLUTION, 2.0);
            if (index == 0 && !description.isEmpty())
                TIFFSetField(tiff, TIFFTAG_IMAGEDESCRIPTION, description.data());
            if (adjust)
                adjust(tiff, index);
            std::vector<quint16> samples = samplesOf<quint16>(pages[index]);
            TIFFWriteEncodedStrip(tiff, 0, samples.data(), tmsize_t(2 * samples.size()));
            TIFFWriteDirectory(tiff);
        }
        return pages;
    }

    /// Big-endian as ImageJ writes it, with 2 channels and 3 slices, a colour table for each channel, and the
    /// labels a to f.
    std::vector<HostImage> makeHyperstack(const QString& name) const
    {
        const QByteArray description =
            "ImageJ=1.54f\nimages=6\nchannels=2\nslices=3\nhyperstack=true\nmode=composite\n"
            "unit=um\nspacing=1.5\nmin=3\nmax=900\n";
        return makeStack(name, 6, description, "wb", [](TIFF* tiff, int index) {
            const TIFFFieldInfo fields[] = {
                {50838, TIFF_VARIABLE2, TIFF_VARIABLE2, TIFF_LONG, FIELD_CUSTOM, 1, 1, const_cast<char*>("")},
                {50839, TIFF_VARIABLE2, TIFF_VARIABLE2, TIFF_BYTE, FIELD_CUSTOM, 1, 1,
                 const_cast<char*>("")}};
            const quint32 lengths[] = {20, 2, 2, 2, 2, 2, 2, 768, 768};
            const QByteArray blocks = QByteArray("IJIJlabl\0\0\0\6luts\0\0\0\2\0a\0b\0c\0d\0e\0f", 32) +
                                      QByteArray(768, 'R') + QByteArray(768, 'G');
            if (index > 0)
                return;
            TIFFMergeFieldInfo(tiff, fields, 2);
            TIFFSetField(tiff, 50838, 9, lengths);
            TIFFSetField(tiff, 50839, int(blocks.size()), blocks.data());
        });
    }

    /// With 3 slices and then 2 channels.
    std::vector<HostImage> makeOme(const QString& name, const QByteArray& planes = "<TiffData/>") const
    {
        return makeStack(
            name, 6,
            R"(<?xml version="1.0"?><OME xmlns="http://www.openmicroscopy.org/Schemas/OME/2016-06">)"
            R"(<Instrument ID="Instrument:0"><Microscope SerialNumber="4711"/></Instrument><Image ID="Image:0">)"
            R"(<Pixels ID="Pixels:0" DimensionOrder="XYZCT" Type="uint16" SizeX="6" SizeY="4" SizeZ="3" SizeC="2" )"
            R"(SizeT="1" PhysicalSizeX="250" PhysicalSizeXUnit="nm" PhysicalSizeY="0.25" PhysicalSizeZ="1.5">)"
            R"(<Channel ID="Channel:0:0" Name="DAPI"/><Channel ID="Channel:0:1" Name="GFP"/>)" +
                planes + R"(<Plane TheZ="2" TheC="1" TheT="0" ExposureTime="7"/></Pixels></Image></OME>)");
    }

    QString descriptionOf(const QString& name) const
    {
        const OpenTiff tiff = openTiff(name, "r");
        const char* text = "";
        TIFFGetField(tiff.get(), TIFFTAG_IMAGEDESCRIPTION, &text);
        return text;
    }

    QByteArray imageJBlocksOf(const QString& name) const
    {
        const OpenTiff tiff = openTiff(name, "r");
        quint32 count = 0;
        const char* bytes = "";
        TIFFGetField(tiff.get(), 50839, &count, &bytes);
        return {bytes, count};
    }

    void expectStoredPages(const QString& name, const std::vector<HostImage>& pages) const
    {
        const OpenTiff tiff = openTiff(name, "r");
        ASSERT_EQ(TIFFNumberOfDirectories(tiff.get()), pages.size());
        for (const HostImage& page : pages) {
            std::vector<quint8> bytes(TIFFStripSize(tiff.get()));
            TIFFReadEncodedStrip(tiff.get(), 0, bytes.data(), -1);
            EXPECT_EQ(bytes, samplesOf<quint8>(page));
            TIFFReadDirectory(tiff.get());
        }
    }
};

TEST_F(Stacks, GiveTheirPagesInAnyOrder)
{
    for (const char* mode : {"wl", "wb", "wl8", "wb8"})
        expectFrames("a.tif", makeStack("a.tif", 4, {}, mode));
    EXPECT_EQ(openClip(path("a.tif"))->info().axes, (Axes{{'I', 4}}));
    const LoadedImage first = loadImage(path("a.tif"));
    EXPECT_TRUE(first.hasMoreFrames);
    EXPECT_THAT(first.warnings, ElementsAre(first.framesWarning));

    const LoadedImage second = openClip(path("a.tif"))->frame(1);
    EXPECT_THAT(second.warnings, IsEmpty());
    EXPECT_THAT(failureOf([&] { saveImage(path("a.tif"), second.image, second.metadata.get()); }),
                Mentions("3 further pages"));
}

TEST_F(Stacks, ReadEachPageByItsOwnTagsAndPassOverReducedCopies)
{
    const std::vector<HostImage> pages = makeStack("a.tif", 3, {}, "w", [](TIFF* tiff, int index) {
        TIFFSetField(tiff, TIFFTAG_SUBFILETYPE, index == 1 ? FILETYPE_REDUCEDIMAGE : 0);
        TIFFSetField(tiff, TIFFTAG_ORIENTATION, index == 2 ? ORIENTATION_LEFTTOP : ORIENTATION_TOPLEFT);
        TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT, index == 2 ? SAMPLEFORMAT_INT : SAMPLEFORMAT_UINT);
        TIFFSetField(tiff, TIFFTAG_PAGENAME, index == 2 ? "back" : "front");
    });
    const HostImage turned = openClip(path("a.tif"))->frame(1).image;
    EXPECT_EQ(turned.format.size, pageSize.transposed());
    EXPECT_EQ(turned.format.depth, Depth::Int16);
    EXPECT_EQ(turned.samples<quint16>()[1], pages[2].samples<quint16>()[pageSize.width()]);
    EXPECT_THAT(copyClip("a.tif", "a.tif"), IsEmpty());
    expectFrames("a.tif", {pages[0], turned});
    EXPECT_EQ(runExifTool({"-s3", "-a", "-PageName", path("a.tif")}), "front\nback\n");
}

TEST_F(Stacks, OfOneDirectoryAreReadAsImageJWritesThemPast4Gigabytes)
{
    const QByteArray text = QByteArray("ImageJ=1.54f\nimages=3\nframes=3\n").leftJustified(32, 0);
    // The builder puts pixels first and knows only shorts, so the description is laid into its entry.
    QByteArray bytes = bigEndianTiff(2, "", {{270, std::vector<quint16>(16)}, {273, {200}}, {279, {2}}});
    bytes.replace(QByteArray::fromHex("010e 0003 00000010"), QByteArray::fromHex("010e 0002 00000020"));
    bytes = (bytes.chopped(32) + text).leftJustified(200, 0) + QByteArray::fromHex("0102 0304 0506");
    const std::unique_ptr<ClipReader> clip = openClip(write("a.tif", bytes));
    EXPECT_EQ(clip->info().axes, (Axes{{'T', 3}}));
    EXPECT_THAT(samplesOf<quint8>(clip->frame(2).image), ElementsAre(5, 6));
    EXPECT_THAT(samplesOf<quint8>(clip->frame(1).image), ElementsAre(3, 4));
    EXPECT_THAT(failureOf([&] { openClip(write("cut.tif", bytes.chopped(1)))->frame(2); }),
                AllOf(Mentions("frame 2"), Mentions("truncated")));
}

TEST_F(Stacks, ThatAreCutNameTheFrameAndStillGiveTheOthers)
{
    const std::vector<HostImage> pages = makeStack("a.tif", 3, {});
    const std::unique_ptr<ClipReader> clip = openClip(write("cut.tif", read("a.tif").chopped(100)));
    EXPECT_THAT(failureOf([&] { clip->frame(2); }),
                AllOf(Mentions("frame 2"), Mentions("cut.tif"), Mentions("truncated")));
    EXPECT_TRUE(areSameImage(clip->frame(1).image, pages[1]));
    FileProgress progress;
    progress.cancel();
    EXPECT_THAT(failureOf([&] { clip->frame(0, &progress); }), Mentions("cancelled"));
    EXPECT_THAT(failureOf([&] { clip->frame(3); }), Mentions("frames are 0 to 2"));

    // After a failure the file is opened anew, and might by then hold a result.
    EXPECT_THAT(failureOf([&] { clip->frame(2); }), Mentions("truncated"));
    QFile file(path("cut.tif"));
    ASSERT_TRUE(file.open(QIODevice::Append));
    file.setFileTime(QDateTime::currentDateTime().addSecs(5), QFile::FileModificationTime);
    EXPECT_THAT(failureOf([&] { clip->frame(0); }), Mentions("changed it meanwhile"));
}

TEST_F(Stacks, OfImageJKeepTheirAxesCalibrationAndColourTablesInPlace)
{
    const std::vector<HostImage> pages = makeHyperstack("a.tif");
    const QString before = descriptionOf("a.tif");
    EXPECT_EQ(openClip(path("a.tif"))->info().axes, (Axes{{'C', 2}, {'Z', 3}}));
    EXPECT_EQ(openClip(path("a.tif"))->frame(4).metadata->placement.pixelsPerMillimetre(),
              QSizeF(2000, 2000));
    EXPECT_THAT(failureOf([&] { copyClip("a.tif", "a.tif", {.count = 2}); }), Mentions("left out"));
    EXPECT_THAT(copyClip("a.tif", "a.tif"), IsEmpty());
    expectStoredPages("a.tif", pages);
    EXPECT_THAT(descriptionOf("a.tif").split('\n'), testing::UnorderedElementsAreArray(before.split('\n')));
    // It is now little-endian.
    EXPECT_EQ(imageJBlocksOf("a.tif"), QByteArray("JIJIlbal\6\0\0\0stul\2\0\0\0a\0b\0c\0d\0e\0f\0", 32) +
                                           QByteArray(768, 'R') + QByteArray(768, 'G'));
    EXPECT_EQ(tagsOf(path("a.tif"))["EXIF:XResolution"], "2");
}

TEST_F(Stacks, OfImageJSayOnlyWhatIsStillTrue)
{
    makeHyperstack("a.tif");
    const HostImage result = noiseImage(pageFormat(Depth::Float32, pageSize / 2));
    copyClip(
        "a.tif", "flat.tif",
        {.count = 2, .axes = Axes{{'C', 2}}, .result = result, .movement = {{{0.5, 0.5}, {2, 0}, {0, 2}}}});
    EXPECT_EQ(descriptionOf("flat.tif"),
              "ImageJ=1.54f\nimages=2\nchannels=2\nhyperstack=true\nunit=um\nmode=composite\n");
    EXPECT_EQ(imageJBlocksOf("flat.tif"),
              QByteArray("JIJIstul\2\0\0\0", 12) + QByteArray(768, 'R') + QByteArray(768, 'G'));
    expectStoredPages("flat.tif", {result, result});
    const QMap<QString, QString> tags = tagsOf(path("flat.tif"));
    EXPECT_EQ(tags["EXIF:XResolution"], "1");
    // ImageJ would misread uncompressed pages with directories between them.
    EXPECT_EQ(tags["EXIF:Compression"].toInt(), COMPRESSION_PACKBITS);

    copyClip("a.tif", "part.tif", {.first = 1, .count = 3});
    EXPECT_EQ(descriptionOf("part.tif"), "ImageJ=1.54f\nimages=3\nunit=um\nmin=3\nmax=900\n");
    EXPECT_EQ(imageJBlocksOf("part.tif"), QByteArray("JIJIlbal\3\0\0\0b\0c\0d\0", 18));

    makeStack("time.tif", 4, "ImageJ=1.54f\nimages=4\nframes=4\nfinterval=0.5\n");
    copyClip("time.tif", "part.tif", {.first = 1, .count = 2});
    EXPECT_EQ(descriptionOf("part.tif"), "ImageJ=1.54f\nimages=2\nframes=2\nfinterval=0.5\n");
    EXPECT_THAT(copyClip("a.tif", "a%d.tif"), ElementsAre(Mentions("its axes")));
}

TEST_F(Stacks, OfOmeKeepTheirXmlUpToDate)
{
    const std::vector<HostImage> pages = makeOme("a.tif");
    EXPECT_EQ(openClip(path("a.tif"))->info().axes, (Axes{{'Z', 3}, {'C', 2}}));
    EXPECT_THAT(copyClip("a.tif", "a.tif"), IsEmpty());
    expectStoredPages("a.tif", pages);
    EXPECT_THAT(descriptionOf("a.tif"),
                AllOf(Mentions("4711"), Mentions(R"(Name="GFP")"), Mentions(R"(PhysicalSizeX="250")"),
                      Mentions(R"(PhysicalSizeZ="1.5")"),
                      Mentions(R"(<TiffData IFD="0" PlaneCount="6"/><Plane )"),
                      Mentions(R"(xmlns="http://www.openmicroscopy)")));

    const HostImage colored = noiseImage({.size = pageSize / 2});
    EXPECT_THAT(copyClip("a.tif", "flat.tif",
                         {.count = 2,
                          .axes = Axes{{'C', 2}},
                          .result = colored,
                          .movement = {{{0.5, 0.5}, {2, 0}, {0, 2}}}}),
                IsEmpty());
    EXPECT_THAT(descriptionOf("flat.tif"),
                AllOf(Mentions(R"(SizeX="3" SizeY="2" SizeC="6" SizeZ="1" SizeT="1" Type="uint8")"),
                      Mentions(R"(PhysicalSizeX="0.5" PhysicalSizeY="0.5")"),
                      Mentions(R"(Name="GFP" SamplesPerPixel="3")"), Not(Mentions("4711")),
                      Not(Mentions("Unit")), Not(Mentions("PhysicalSizeZ")), Not(Mentions("<Plane"))));
    EXPECT_EQ(openClip(path("flat.tif"))->info().axes, (Axes{{'C', 2}}));
    EXPECT_THAT(copyClip("a.tif", "part.tif", {.first = 1, .count = 4}),
                ElementsAre(Mentions("its OME-XML")));
    EXPECT_EQ(openClip(path("part.tif"))->frame(3).metadata->placement.pixelsPerMillimetre(),
              QSizeF(4000, 4000));
}

TEST_F(Stacks, AreLeftWhereTheyHoldMoreThanCanBeKept)
{
    makeOme("shuffled.tif", R"(<TiffData IFD="1" FirstC="1" PlaneCount="1"/>)");
    EXPECT_EQ(openClip(path("shuffled.tif"))->info().axes, (Axes{{'I', 6}}));
    makeStack("placed.tif", 3, {}, "w",
              [](TIFF* tiff, int index) { TIFFSetField(tiff, TIFFTAG_XPOSITION, index == 2 ? 4.0 : 0.0); });
    makeStack("shaped.tif", 4, R"({"shape": [2, 2, 4, 6]})");
    for (const auto& each :
         {std::pair("shuffled.tif", "OME-XML"), {"placed.tif", "frame 2"}, {"shaped.tif", "its layout"}}) {
        const QByteArray before = read(each.first);
        EXPECT_THAT(failureOf([&] { copyClip(each.first, each.first); }),
                    AllOf(Mentions("would lose"), Mentions(each.second)));
        EXPECT_TRUE(read(each.first) == before);
    }
}

TEST_F(Stacks, WithAxesNeedPagesOfOneSizeAndKind)
{
    const HostImage gray = noiseImage(pageFormat(Depth::UInt8));
    const HostImage colored = noiseImage({.size = pageSize});
    const HostImage small = noiseImage(pageFormat(Depth::UInt8, {2, 2}));
    writeClip("plain.tif", {gray, colored, small});
    expectFrames("plain.tif", {gray, colored, small});
    ClipPlan plan = planFor(2);
    plan.info.axes = {{'Z', 2}};
    EXPECT_THAT(failureOf([&] {
                    writeClip("a.tif", {gray, small}, plan);
                }),
                AllOf(Mentions("frame 1"), Mentions("2 x 2")));
    EXPECT_THAT(failureOf([&] {
                    writeClip("a.tif", {gray, colored}, plan);
                }),
                AllOf(Mentions("frame 1"), Mentions("colours")));
    writeClip("a.tif", {colored, gray}, plan);
    EXPECT_EQ(runExifTool({"-s3", "-a", "-SamplesPerPixel", path("a.tif")}), "3\n3\n");
}

TEST_F(Stacks, BecomeBigTiffByTheSumOfTheirPages)
{
    for (const auto& [count, signature] : {std::pair(1000, "II*"), {1'000'000, "II+"}}) {
        FileProgress progress;
        const std::unique_ptr<ClipWriter> writer = openClipWriter(path("a.tif"), planFor(count));
        writer->add(noiseImage({.size = {32, 32}}), nullptr, progress);
        // The unfinished file may have no name yet.
        QByteArrayList starts;
        for (const QFileInfo& open : QDir("/proc/self/fd").entryInfoList(QDir::Files | QDir::System)) {
            if (QFile file(open.filePath());
                open.symLinkTarget().startsWith(folder.path()) && file.open(QIODevice::ReadOnly))
                starts << file.read(3);
        }
        EXPECT_THAT(starts, ElementsAre(signature));
    }
}

} // namespace
} // namespace lw
