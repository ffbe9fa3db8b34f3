#include "tests/files/exiftool.h"
#include "tests/files/image_fixture.h"

#include <QImageReader>

#include <future>

namespace lw {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class ImageMetadataFiles : public ImageFiles {
protected:
    QString photo(const QString& name, const QStringList& tags) const
    {
        saveImage(path(name), noiseImage({.size = {24, 16}}), nullptr);
        writeTags(path(name), tags);
        return path(name);
    }

    static QImage upright(const QString& path)
    {
        QImageReader reader(path);
        reader.setAutoTransform(true);
        return reader.read();
    }

    static QByteArray number(int bytes, qsizetype value)
    {
        return QByteArray::fromHex(QByteArray::number(value, 16).rightJustified(2 * bytes, '0'));
    }

    /// Of a big-endian TIFF structure, with one value or with that many bytes at an offset.
    static QByteArray entry(int id, int type, qsizetype count, qsizetype value)
    {
        return number(2, id) + number(2, type) + number(4, count) + number(4, value);
    }

    /// The maker note starts at `noteAt` in its EXIF.
    void writeCameraPhoto(const QString& name, const QByteArray& make, const QByteArray& note) const
    {
        const QByteArray exif =
            QByteArray("Exif\0\0MM\0*", 10) + number(4, 8) + number(2, 2) + entry(271, 2, 20, 38) +
            entry(34665, 4, 1, 58) + number(4, 0) + make.leftJustified(20, 0) + number(2, 1) +
            entry(37500, 7, note.size(), noteAt) + number(4, 0) + QByteArray(24, 0) + note;
        saveImage(path(name), noiseImage({.size = {24, 16}}), nullptr);
        write(name, read(name).insert(2, "\xff\xe1" + number(2, exif.size() + 2) + exif));
    }

    QByteArray preview() const
    {
        saveImage(path("preview.jpg"), noiseImage({.size = {19, 11}}), nullptr);
        return read("preview.jpg");
    }

    void expectNoPreviewFrom(const QString& name) const
    {
        const QByteArray jpeg = preview();
        // ExifTool breaks Base64 into lines of 60 characters, which are 45 bytes.
        const QByteArrayList traces = {jpeg.right(60).left(40),
                                       jpeg.mid((jpeg.size() / 45 - 1) * 45, 15).toBase64()};
        const auto hasTrace = [&](const QString& file) {
            return read(file).contains(traces[0]) || read(file).contains(traces[1]);
        };
        ASSERT_TRUE(hasTrace(name));
        for (const QString& result : QStringList{"r.jpg", "r.png", "r.tif", "r.webp", name}) {
            resave(name, result, {.metadata = KeptMetadata::All});
            EXPECT_FALSE(hasTrace(result)) << qPrintable(name) << " to " << qPrintable(result);
        }
    }

    static constexpr int noteAt = 100;
    const QStringList described = {"-Make=Kiln",
                                   "-ExposureTime=0.004",
                                   "-GPSLatitude=48.5",
                                   "-SerialNumber=SN123",
                                   "-LensSerialNumber=SN456",
                                   "-XMP:Rights=Mine",
                                   "-XMP:Rating=5",
                                   "-XMP:GPSLongitude=2.25",
                                   "-XMP-aux:SerialNumber=SN789",
                                   "-IPTC:Caption-Abstract=A caption"};
};

TEST_F(ImageMetadataFiles, OrientationIsAppliedExactlyOnce)
{
    for (int orientation = 1; orientation <= 8; ++orientation) {
        SCOPED_TRACE(orientation);
        const QImage expected = upright(photo("photo.jpg", {"-Orientation=" + QString::number(orientation)}));
        EXPECT_EQ(expected.size(), orientation < 5 ? QSize(24, 16) : QSize(16, 24));
        for (const char* name : {"a.png", "a.webp", "a.tif"}) {
            resave("photo.jpg", name);
            EXPECT_EQ(largestDifference(loadImage(path(name)).image, expected), 0) << name;
        }
        resave("photo.jpg", "photo.jpg");
        EXPECT_EQ(QImageReader(path("photo.jpg")).transformation(), QImageIOHandler::TransformationNone);
    }
}

TEST_F(ImageMetadataFiles, OrientationMayStandInXmpAlone)
{
    const QImage expected = asQImage(noiseImage({.size = {24, 16}})).transformed(QTransform().rotate(90));
    for (const char* name : {"a.png", "a.webp", "a.tif"}) {
        EXPECT_EQ(largestDifference(loadImage(photo(name, {"-XMP-tiff:Orientation=6"})).image, expected), 0)
            << name;
        resave(name, name);
        EXPECT_EQ(largestDifference(loadImage(path(name)).image, expected), 0) << name;
    }
}

TEST_F(ImageMetadataFiles, ANewFileKeepsItsTagsButNoPlaceOrSerialNumber)
{
    for (const char* source : {"a.jpg", "a.png", "a.tif"}) {
        photo(source, described);
        for (const QString name : {"b.jpg", "b.png", "b.tif", "b.webp"}) {
            SCOPED_TRACE(source + (" to " + name).toStdString());
            EXPECT_THAT(resave(source, name), IsEmpty());
            const QMap<QString, QString> tags = tagsOf(path(name));
            EXPECT_EQ(tags["EXIF:Make"], "Kiln");
            EXPECT_EQ(tags["EXIF:ExposureTime"], "0.004");
            EXPECT_EQ(tags["XMP:Rights"], "Mine");
            EXPECT_EQ(tags["XMP:Rating"], "5");
            EXPECT_EQ(tags[name == "b.webp" ? "XMP:Description" : "IPTC:Caption-Abstract"], "A caption");
            EXPECT_THAT(tags.keys().filter("GPS") + tags.keys().filter("Serial") +
                            tags.keys().filter("Warning"),
                        IsEmpty());
            EXPECT_FALSE(read(name).contains("SN123"));
        }
    }
    EXPECT_THAT(resave("a.jpg", "b.bmp"), ElementsAre(Mentions("EXIF")));
}

TEST_F(ImageMetadataFiles, AllOrNoneCanBeAskedFor)
{
    QString last = "a.jpg";
    photo(last, described);
    for (const QString name : {"b.tif", "c.png", "d.tif", "e.jpg", "f.webp"}) {
        SCOPED_TRACE(qPrintable(name));
        EXPECT_THAT(resave(std::exchange(last, name), name, {.metadata = KeptMetadata::All}), IsEmpty());
        const QMap<QString, QString> tags = tagsOf(path(name));
        EXPECT_EQ(tags["EXIF:GPSLatitude"], "48.5");
        EXPECT_EQ(tags["EXIF:SerialNumber"], "SN123");
        EXPECT_EQ(tags["XMP:GPSLongitude"], "2.25");

        resave(name, "none-" + name, {.metadata = KeptMetadata::None});
        const QStringList left = tagsOf(path("none-" + name)).keys();
        EXPECT_THAT(left.filter("XMP") + left.filter("IPTC") + left.filter("Make") + left.filter("GPS"),
                    IsEmpty());
    }
}

TEST_F(ImageMetadataFiles, AnOriginalKeepsAllThatItSaid)
{
    for (const char* name : {"a.jpg", "a.png", "a.tif", "a.webp"}) {
        SCOPED_TRACE(name);
        QMap<QString, QString> before =
            tagsOf(photo(name, described + QStringList{"-Comment=A remark", "-Photoshop:URL=here"}));
        EXPECT_THAT(resave(name, name), IsEmpty());
        const QMap<QString, QString> after = tagsOf(path(name));
        for (const QString& key : before.keys()) {
            if (!key.contains(QRegularExpression("^File:File|Toolkit|Strip|Digest"))) {
                EXPECT_EQ(after[key], before[key]) << qPrintable(key);
            }
        }
    }
}

TEST_F(ImageMetadataFiles, PhotoshopsResourcesAreReadPastThoseOfOtherPrograms)
{
    photo("plain.jpg", {});
    const auto resource = [](const char* signature, int id, const QByteArray& content) {
        return signature + number(2, id) + number(2, 0) + number(4, content.size()) + content;
    };
    const auto photoWith = [&](const QByteArray& resources) {
        const QByteArray segment = QByteArray("Photoshop 3.0") + '\0' + resources;
        return write("a.jpg",
                     read("plain.jpg").insert(2, "\xff\xed" + number(2, segment.size() + 2) + segment));
    };
    const QByteArray url = resource("8BIM", 0x40b, "here");
    photoWith(resource("PHUT", 0x404, "kept") + url);
    EXPECT_THAT(resave("a.jpg", "a.jpg"), IsEmpty());
    EXPECT_EQ(tagsOf(path("a.jpg"))["Photoshop:URL"], "here");
    EXPECT_TRUE(read("a.jpg").contains("kept"));
    EXPECT_THAT(loadImage(photoWith(resource("????", 1, "lost") + url)).warnings,
                ElementsAre(Mentions("damaged")));
}

TEST_F(ImageMetadataFiles, IptcInLatin1BecomesXmp)
{
    photo("a.jpg", {"-IPTC:Caption-Abstract=Grüße"});
    resave("a.jpg", "a.webp");
    EXPECT_EQ(tagsOf(path("a.webp"))["XMP:Description"], "Grüße");
}

TEST_F(ImageMetadataFiles, XmpThatIsTooLongForOneSegmentLosesTheLeast)
{
    photo("a.jpg", {"-XMP:Rights=Mine", "-XMP:Description=" + QString(70000, 'x')});
    EXPECT_THAT(resave("a.jpg", "a.png"), IsEmpty());
    EXPECT_EQ(tagsOf(path("a.png"))["XMP:Description"].size(), 70000);
    EXPECT_THAT(resave("a.jpg", "b.jpg"), ElementsAre(Mentions("Xmp.dc.description")));
    EXPECT_EQ(tagsOf(path("b.jpg"))["XMP:Rights"], "Mine");
}

TEST_F(ImageMetadataFiles, ABigTiffGivesItsTags)
{
    copyOfSample("big.tif");
    resave("big.tif", "a.jpg", {.metadata = KeptMetadata::All});
    const QMap<QString, QString> tags = tagsOf(path("a.jpg"));
    EXPECT_EQ(tags["EXIF:Make"], "Kiln");
    EXPECT_EQ(tags["EXIF:ExposureTime"], "0.004");
    EXPECT_EQ(tags["EXIF:GPSLatitude"], "48.5");
    EXPECT_EQ(tags["XMP:Rating"], "5");
}

TEST_F(ImageMetadataFiles, NoThumbnailReachesAResult)
{
    const QString source = "<=" + write("small.jpg", preview());
    for (const char* tag : {"-EXIF:ThumbnailImage", "-XMP-xmp:ThumbnailImage", "-XMP-GImage:ImageData",
                            "-IPTC:ObjectPreviewData"}) {
        SCOPED_TRACE(tag);
        photo("a.jpg", {tag + source});
        expectNoPreviewFrom("a.jpg");
    }
    const QByteArray resource = QByteArray("Photoshop 3.0") + '\0' + "8BIM" + number(2, 0x40c) +
                                number(2, 0) + number(4, 28 + preview().size()) + QByteArray(28, 0) +
                                preview();
    write("b.jpg", read("r.jpg").insert(2, "\xff\xed" + number(2, resource.size() + 2) + resource));
    expectNoPreviewFrom("b.jpg");
}

TEST_F(ImageMetadataFiles, APictureInTextGoesAndItsNeighboursStay)
{
    const QString encoded = preview().toBase64();
    for (const char* name : {"a.jpg", "a.png"}) {
        photo(name,
              {"-Comment=" + encoded, "-XMP:HistoryParameters=" + encoded, "-XMP:HistoryParameters=cropped"});
        expectNoPreviewFrom(name);
        EXPECT_TRUE(read(name).contains("cropped")) << name;
    }
}

TEST_F(ImageMetadataFiles, FilesThatAreSavedAtOnceKeepTheirOwnNamespaces)
{
    const HostImage image = noiseImage({.size = {2, 2}});
    const auto keepsOwn = [&](const QByteArray& name) {
        const ImageMetadata metadata{
            .xmp = "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'><rdf:Description "
                   "xmlns:my='urn:" +
                   name + ":' my:ThumbsUp='1'/></rdf:RDF>"};
        for (int turn = 0; turn < 100; ++turn) {
            saveImage(path(name), image, &metadata);
            if (!read(name).contains("urn:" + name))
                return false;
        }
        return loadImage(path(name)).metadata->xmp.contains("ThumbsUp");
    };
    std::future<bool> other = std::async(std::launch::async, keepsOwn, "a.jpg");
    EXPECT_TRUE(keepsOwn("b.jpg"));
    EXPECT_TRUE(other.get());
}

TEST_F(ImageMetadataFiles, NoPreviewInAMakerNoteReachesAResult)
{
    const QByteArray jpeg = preview();
    writeCameraPhoto("pentax.jpg", "PENTAX",
                     QByteArray("AOC\0MM", 6) + number(2, 2) + entry(3, 4, 1, jpeg.size()) +
                         entry(4, 4, 1, noteAt + 36) + number(4, 0) + jpeg);
    writeCameraPhoto("nikon.jpg", "NIKON CORPORATION",
                     QByteArray("Nikon\0\2\x10\0\0MM\0*", 14) + number(4, 8) + number(2, 1) +
                         entry(0x11, 4, 1, 26) + number(4, 0) + number(2, 2) + entry(0x201, 4, 1, 56) +
                         entry(0x202, 4, 1, jpeg.size()) + number(4, 0) + jpeg);
    for (const char* name : {"pentax.jpg", "nikon.jpg"})
        EXPECT_TRUE(runExifTool({"-b", "-PreviewImage", path(name)}) == jpeg) << name;
    writeCameraPhoto("unknown.jpg", "Kiln", "Its own form" + jpeg + "and more");
    for (const char* name : {"pentax.jpg", "nikon.jpg", "unknown.jpg"})
        expectNoPreviewFrom(name);
}

TEST_F(ImageMetadataFiles, AnUnknownMakerNoteStaysAtItsOffsetInAnOriginal)
{
    writeCameraPhoto("a.jpg", "Kiln", "Its own form");
    resave("a.jpg", "b.jpg");
    EXPECT_FALSE(read("b.jpg").contains("Its own form"));
    resave("a.jpg", "a.jpg");
    EXPECT_EQ(read("a.jpg").indexOf("Its own form") - read("a.jpg").indexOf(QByteArray("MM\0*", 4)), noteAt);
}

TEST_F(ImageMetadataFiles, ASecondPictureIsAPreviewOrAPage)
{
    constexpr int largeThumbnail = 0x10002;
    constexpr int otherEye = 0x20002;
    const auto withSecond = [&](int kind) {
        const QByteArray index = QByteArray("MPF\0MM\0*", 8) + number(4, 8) + number(2, 1) +
                                 entry(0xb002, 7, 32, 26) + number(4, 0) + QByteArray(16, 0) +
                                 number(4, kind) + number(4, preview().size()) + number(8, 0);
        saveImage(path("a.jpg"), noiseImage({.size = {24, 16}}), nullptr);
        return write("a.jpg",
                     read("a.jpg").insert(2, "\xff\xe2" + number(2, index.size() + 2) + index) + preview());
    };
    EXPECT_THAT(loadImage(withSecond(largeThumbnail)).warnings, IsEmpty());
    expectNoPreviewFrom("a.jpg");
    EXPECT_THAT(loadImage(withSecond(otherEye)).warnings, ElementsAre(Mentions("2 pages")));
    EXPECT_THAT(failureOf([&] { resave("a.jpg", "a.jpg"); }), Mentions("1 further page"));
}

TEST_F(ImageMetadataFiles, DamageToTagsSpoilsNoPicture)
{
    photo("a.jpg", described);
    const QByteArray sound = read("a.jpg");
    const QImage expected(path("a.jpg"));
    const qsizetype start = sound.indexOf("Exif") + 6;
    for (qsizetype at = start; at < start + 200; at += 3) {
        write("b.jpg", QByteArray(sound).replace(at, 1, "\xf7"));
        resave("b.jpg", "b.tif", {.metadata = KeptMetadata::All});
        EXPECT_EQ(largestDifference(loadImage(path("b.tif")).image, expected), 0) << at;
    }
}

} // namespace
} // namespace lw
