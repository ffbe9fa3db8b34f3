#include "app/files/clip.h"
#include "tests/files/video_fixture.h"

namespace lw {
namespace {

LoadedImage loadRaw(const QString& path, const QString& format)
{
    return loadImage(path, nullptr, {.raw = RawFormat::parse(format)});
}

int largestDifferenceOf(const HostImage& one, const HostImage& other)
{
    return largestDifference(one, asQImage(other));
}

class RawFramesAndFfmpeg : public VideoFiles {
protected:
    static constexpr const char* exactly =
        " -sws_flags bilinear+accurate_rnd+full_chroma_int+full_chroma_inp ";

    /// Smooth, since interpolation of chroma is a matter of taste.
    static HostImage ramps()
    {
        const ImageFormat format{{37, 21}, Depth::UInt16};
        std::vector<quint16> samples;
        for (int y = 0; y < 21; ++y) {
            for (int x = 0; x < 37; ++x)
                samples.insert(samples.end(), {quint16(45000 + 200 * x), quint16(9000 + 300 * y),
                                               quint16(30000 - 150 * (x + y)), 65535});
        }
        return imageOf(format, samples);
    }

    /// As FFmpeg reads each of the files, all in one run.
    void decodeWithFfmpeg(const QStringList& layouts, const QString& filter = "null") const
    {
        QString inputs;
        QString outputs;
        for (qsizetype index = 0; index < layouts.size(); ++index) {
            inputs += QString(" -f rawvideo -s 37x21 -pix_fmt %1 -i ours-%1.raw").arg(layouts[index]);
            outputs += QString(" -map %1 -vf %3 -pix_fmt rgba64le -f rawvideo -y ours-%2.rgba")
                           .arg(index)
                           .arg(layouts[index], filter + exactly);
        }
        ffmpeg(inputs + outputs);
    }
};

TEST_F(RawFramesAndFfmpeg, AgreeOnEveryLayout)
{
    const HostImage picture = ramps();
    const HostImage grays = copyAs(picture, {{37, 21}, Depth::UInt16, false, true, {}, 1});
    saveImage(path("colour.png"), picture, nullptr);
    saveImage(path("grey.png"), grays, nullptr);
    // FFmpeg 5.1 converts neither packed floats nor nv16, and gives grey floats the range of video.
    const QStringList layouts = rawLayoutNames().filter(QRegularExpression("^(?!rgba?f32|grayf32|nv16)"))
                                << "gray16be"
                                << "rgb48be";
    const auto isGray = [](const QString& name) { return name.startsWith("gray") || name.startsWith("ya"); };
    QString outputs;
    for (const QString& name : layouts) {
        outputs += QString(" -map %1 %3 -pix_fmt %2 -f rawvideo theirs-%2.raw")
                       .arg(int(isGray(name)))
                       .arg(name, exactly);
        saveImage(path("ours-" + name + ".raw"), isGray(name) ? grays : picture, nullptr, {.layout = {name}});
    }
    ffmpeg("-i colour.png -i grey.png" + outputs);
    decodeWithFfmpeg(layouts);
    for (const QString& name : layouts) {
        const HostImage& expected = isGray(name) ? grays : picture;
        const int tolerance = 257 * (RawLayout{name}.isYuv() ? 5 : 2);
        const HostImage theirs = loadRaw(path("theirs-" + name + ".raw"), "37x21:" + name).image;
        EXPECT_LE(largestDifferenceOf(expected, copyAs(theirs, picture.format)), tolerance)
            << qPrintable(name);
        EXPECT_EQ(read("ours-" + name + ".raw").size(), read("theirs-" + name + ".raw").size())
            << qPrintable(name);
        EXPECT_LE(
            largestDifferenceOf(expected, loadRaw(path("ours-" + name + ".rgba"), "37x21:rgba64le").image),
            tolerance)
            << qPrintable(name);
    }
}

TEST_F(RawFramesAndFfmpeg, AgreeOnMatricesAndRanges)
{
    for (const QString colors : {"bt709:limited", "bt601:full", "bt2020:limited"}) {
        saveImage(path("ours-nv12.raw"), ramps(), nullptr, {.layout = RawLayout::parse("nv12:" + colors)});
        decodeWithFfmpeg({"nv12"}, "scale=in_color_matrix=" + QString(colors).replace(":", ":in_range="));
        const HostImage theirs = loadRaw(path("ours-nv12.rgba"), "37x21:rgba64le").image;
        EXPECT_LE(largestDifferenceOf(ramps(), theirs), 4 * 257) << qPrintable(colors);
        EXPECT_LE(largestDifferenceOf(loadRaw(path("ours-nv12.raw"), "37x21:nv12:" + colors).image, theirs),
                  4)
            << qPrintable(colors);
        EXPECT_GT(largestDifferenceOf(loadRaw(path("ours-nv12.raw"), "37x21:nv12").image, theirs), 6)
            << qPrintable(colors);
    }
}

class RawFrameFiles : public ImageFiles {
protected:
    QStringList save(const LoadedImage& image, const QString& name, const SaveOptions& options = {}) const
    {
        return saveImage(path(name), image.image, image.metadata.get(), options);
    }
};

TEST_F(RawFrameFiles, AllButYuvComeBackBitForBit)
{
    for (const QString& name : rawLayoutNames().filter(QRegularExpression("^(gr|ya|rgb|bgr|a|gbr).*[^0]$"))) {
        const RawFormat format{{5, 3}, {name}};
        // Small enough for ten bits, and no NaN.
        QByteArray bytes(format.frameBytes(), 0);
        for (int at = 0; at < bytes.size(); ++at)
            bytes[at] = char(at % 2 == 0 ? 37 * at : at / 2 % 4);
        EXPECT_THAT(save(loadRaw(write("in.raw", bytes), format.text()), "out.raw"), IsEmpty())
            << qPrintable(name);
        EXPECT_EQ(read("out.raw"), bytes) << qPrintable(name);
    }
    const std::vector<float> floats = {-1, 0.5, 300};
    write("in.raw", QByteArray(reinterpret_cast<const char*>(floats.data()), 12));
    EXPECT_THAT(samplesOf<float>(loadRaw(path("in.raw"), "1x1:rgbf32le").image),
                testing::ElementsAre(-1, 0.5, 300, 1));
    EXPECT_EQ(samplesOf<float>(loadRaw(path("in.raw"), "3x1:grayf32le").image), floats);
}

TEST_F(RawFrameFiles, SeveralAreAClipAndAMisfitSaysByHowMuch)
{
    write("a.yuv", "abcdefghijkl");
    EXPECT_TRUE(loadRaw(path("a.yuv"), "3x1:gray").hasMoreFrames);
    const std::unique_ptr<ClipReader> clip = openClip(path("a.yuv"), nullptr, RawFormat::parse("3x1:gray"));
    EXPECT_EQ(clip->info().frameCount(), 4);
    EXPECT_THAT(samplesOf<char>(clip->frame(2).image), testing::ElementsAre('g', 'h', 'i'));
    EXPECT_THAT(failureOf([&] { loadRaw(path("a.yuv"), "5x1:gray"); }),
                Mentions("2 too many for 2 of them, and 3 too few for 3"));
    EXPECT_THAT(failureOf([&] { loadRaw(path("a.yuv"), "3x3:nv12"); }),
                Mentions("17 bytes, which is 5 more"));
    EXPECT_THAT(failureOf([&] { loadRaw(path("a.yuv"), "9999999x9999999:rgbaf32le"); }),
                Mentions("more than there are"));
    EXPECT_THAT(loadRaw(path("a.yuv"), "6x1:gray10le").warnings,
                Contains(Mentions("more bits than gray10le")));
}

TEST_F(RawFrameFiles, AreNotTakenForACamerasOrAVideo)
{
    for (const char gray : {'G', '\x80'})
        EXPECT_THAT(loadFailure(write("flat.raw", QByteArray(qsizetype(1024) * 768, gray))),
                    Mentions("--raw"));
    saveImage(path("a.png"), noiseImage({{3, 5}}), nullptr);
    EXPECT_EQ(loadImage(write("picture.raw", read("a.png"))).image.format.size, QSize(3, 5));
}

TEST_F(RawFrameFiles, AnOutputKeepsTheLayoutUnlessItIsToldAnother)
{
    const LoadedImage planar = loadRaw(write("a.yuv", "YYYYuv"), "2x2:yuv420p:bt2020:full");
    for (const auto& [name, bytes] : {std::pair("b.raw", "YYYYuv"), {"b.nv21", "YYYYvu"}}) {
        EXPECT_THAT(save(planar, name), IsEmpty());
        EXPECT_EQ(read(name), bytes);
    }
    save(planar, "c.raw", {.layout = {"yuv444p"}});
    EXPECT_EQ(read("c.raw"), "YYYYuuuuvvvv");
    save(planar, "c.raw", {.layout = {"nv16"}});
    EXPECT_EQ(read("c.raw"), "YYYYuvuv");
    EXPECT_THAT(save({noiseImage({{3, 5}, Depth::UInt16, true})}, "d.raw"),
                Contains(Mentions("3x5:rgba64le")));
    EXPECT_THAT(save({noiseImage({{3, 5}, Depth::UInt16, true})}, "d.p010"),
                AllOf(Contains(Mentions("without alpha")), Contains(Mentions("10 bits"))));
}

TEST_F(RawFrameFiles, AnOriginalLosesNeitherFramesNorItsLayout)
{
    write("a.raw", "abcdef");
    EXPECT_THAT(failureOf([&] { save(loadRaw(path("a.raw"), "1x1:rgb24"), "a.raw"); }),
                Mentions("1 further page"));
    EXPECT_THAT(failureOf([&] { save(loadRaw(path("a.raw"), "2x1:rgb24"), "a.raw", {.layout = {"gray"}}); }),
                Mentions("lose its layout"));
    EXPECT_EQ(read("a.raw"), "abcdef");
}

TEST(RawFormats, AreSpeltAsFfmpegDoes)
{
    EXPECT_EQ(RawFormat::parse("1920X1080:P010:pc").settled().text(), "1920x1080:p010le:bt709:full");
    EXPECT_EQ(RawFormat::parse("720x576:nv12").settled().text(), "720x576:nv12:bt601:limited");
    for (const auto& [text, cause] : {std::pair("nv12", "a size and a layout"),
                                      {"0x4:gray", "a size and a layout"},
                                      {"4x4:rgb42", "Did you mean 'rgb24'"},
                                      {"4x4:rgb24:full", "is not YUV"},
                                      {"4x4:nv12:bt601:bt709", "'bt709' has no place"}})
        EXPECT_THAT(failureOf([given = text] { RawFormat::parse(given); }), Mentions(cause));
}

} // namespace
} // namespace lw
