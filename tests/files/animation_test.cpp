#include "tests/files/clip_fixture.h"
#include "tests/files/exiftool.h"
#include "tests/files/video_fixture.h"

#include <QImageReader>
#include <QtEndian>

namespace lw {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::IsEmpty;

class Animations : public ClipFiles {
protected:
    static ClipPlan timedPlan(ClipInfo::Tick tick, const std::vector<qint64>& times, int plays = 0)
    {
        return {.info = {.kind = ClipInfo::Kind::Animation,
                         .tick = tick,
                         .times = times,
                         .hasOwnTimes = true,
                         .plays = plays}};
    }

    /// Of few enough colours for a GIF, and with a hole that moves.
    static std::vector<HostImage> framesWithHoles()
    {
        std::vector<HostImage> frames = noiseFrames(3, {.size = {9, 7}});
        for (int index = 0; index < 3; ++index) {
            frames[index].format.hasAlpha = true;
            std::ranges::fill(frames[index].samples<quint8>().subspan(8 * size_t(index + 1), 8), 0);
        }
        // Frames that are alike must not be merged.
        frames.push_back(frames.back());
        return frames;
    }
};

TEST_F(Animations, KeepTheirFramesDelaysAndPlaysAlsoInPlace)
{
    const std::vector<HostImage> frames = framesWithHoles();
    for (const QString name : {"a.gif", "a.webp"}) {
        for (const int plays : {0, 1, 3}) {
            const ClipPlan plan = timedPlan({1, 1000}, {0, 40, 290, 320, 1320}, plays);
            EXPECT_THAT(writeClip(name, frames, plan), IsEmpty());
            EXPECT_THAT(copyClip(name, name), IsEmpty());
            EXPECT_EQ(openClip(path(name))->info(), plan.info) << qPrintable(name) << plays;
        }
        expectFrames(name, frames);
        EXPECT_TRUE(loadImage(path(name)).hasMoreFrames);
    }
    QImageReader gif(path("a.gif"));
    EXPECT_EQ(gif.loopCount(), 2);
    for (const int delay : {40, 250, 30, 1000}) {
        const HostImage& frame = frames[gif.currentImageNumber() + 1];
        const QImage shown = gif.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
        EXPECT_EQ(largestDifference(frame, shown), 0);
        EXPECT_EQ(gif.nextImageDelay(), delay);
    }
    EXPECT_EQ(runExifTool({"-s3", "-n", "-AnimationLoopCount", "-Duration", path("a.webp")}), "3\n1.32\n");
}

TEST_F(Animations, RoundTheirDelaysWithoutDrift)
{
    ClipPlan plan = planFor(60);
    plan.info.tick = {1001, 30000};
    const std::vector<HostImage> frames = noiseFrames(60, {.size = {2, 2}});
    for (const auto& [name, step] : {std::pair("a.gif", 0.01), {"a.webp", 0.001}}) {
        EXPECT_THAT(writeClip(name, frames, plan), IsEmpty());
        const ClipInfo info = openClip(path(name))->info();
        ASSERT_EQ(info.frameCount(), 60);
        for (int index = 0; index <= 60; ++index)
            EXPECT_NEAR(info.secondsAt(index), plan.info.secondsAt(index), step * 0.501) << name;
    }
    EXPECT_THAT(writeClip("a.gif", {frames[0], frames[1]}, timedPlan({1, 1000}, {0, 2, 100})),
                ElementsAre(Mentions("delays were changed"), Mentions("less than 20 ms")));
    EXPECT_THAT(openClip(path("a.gif"))->info().times, ElementsAre(0, 10, 100));
}

TEST_F(Animations, OfMoreFramesThanLibvipsTakesAreReadToo)
{
    const std::vector<HostImage> few = framesWithHoles();
    std::vector<HostImage> frames(4200);
    for (size_t index = 0; index < frames.size(); ++index)
        frames[index] = few[index % 3];
    ClipPlan plan = planFor(4200);
    plan.info.plays = 2;
    writeClip("a.gif", frames, plan);
    const std::unique_ptr<ClipReader> clip = openClip(path("a.gif"));
    ASSERT_EQ(clip->info().frameCount(), 4200);
    EXPECT_EQ(clip->info().secondsAt(4200), 168);
    EXPECT_EQ(clip->info().plays, 2);
    for (const int index : {4198, 4199, 1, 1, 2})
        EXPECT_TRUE(areSameImage(clip->frame(index).image, frames[index])) << index;
    EXPECT_THAT(loadImage(path("a.gif")).warnings, ElementsAre(Mentions("4200 pages")));

    writeClip("a.webp", {few[0]});
    QByteArray webp = read("a.webp");
    webp += webp.mid(webp.indexOf("ANMF")).repeated(9999);
    qToLittleEndian(quint32(webp.size() - 8), webp.data() + 4);
    EXPECT_EQ(openClip(write("long.webp", webp))->info().frameCount(), 10'000);
}

TEST_F(Animations, SayWhatAGifCannotHold)
{
    HostImage ramp = HostImage::allocate({.size = {32, 32}, .hasAlpha = true});
    const std::span<quint8> samples = ramp.samples<quint8>();
    for (int at = 0; at < 1024; ++at)
        std::ranges::copy(std::array{at % 32 * 4, at / 32 * 4, 90, at == 5 ? 100 : 255},
                          &samples[4 * size_t(at)]);
    EXPECT_THAT(writeClip("a.gif", {ramp}), ElementsAre(Mentions("256"), Mentions("opaque or transparent")));
    QImage shown(path("a.gif"));
    EXPECT_EQ(qAlpha(shown.pixel(5, 0)), 0);
    shown.setPixel(5, 0, qRgba(20, 0, 90, 100));
    EXPECT_LE(largestDifference(ramp, shown), 16);

    write("noted.gif", read("a.gif").chopped(1) + QByteArray("!\xfe\2hi\0;", 7));
    EXPECT_THAT(failureOf([&] { copyClip("noted.gif", "noted.gif"); }), Mentions("its comments"));
    write("more.gif", read("a.gif") + "film");
    EXPECT_THAT(failureOf([&] { copyClip("more.gif", "more.gif"); }), Mentions("after its picture"));
}

TEST_F(Animations, NameTheFrameOfAnotherSizeOrWhereTheyAreCut)
{
    for (const QString name : {"a.gif", "a.webp"}) {
        EXPECT_THAT(failureOf([&] {
                        writeClip(name, {noiseImage({.size = {4, 4}}), noiseImage({.size = {4, 5}})});
                    }),
                    AllOf(Mentions("frame 1"), Mentions("4 x 5")));
        writeClip(name, noiseFrames(3, {.size = {9, 7}}));
        EXPECT_THAT(failureOf([&] { openClip(write("cut", read(name).chopped(10))); }),
                    Mentions("within frame 2"));
    }
}

TEST_F(Animations, OfWebpKeepTheFirstFramesProfileAndTags)
{
    copyOfSample("wide-green.png");
    writeTags(path("wide-green.png"), {"-EXIF:Artist=Ada"});
    for (const char* name : {"a0.png", "a1.png"})
        QFile::copy(path("wide-green.png"), path(name));
    copyClip("a%d.png", "a.webp");
    EXPECT_EQ(tagsOf(path("a.webp"))["EXIF:Artist"], "Ada");
    const ColorEncoding encoding = openClip(path("a.webp"))->frame(1).image.format.encoding;
    EXPECT_FALSE(encoding.profile.isEmpty());
    EXPECT_EQ(encoding.profile, loadImage(path("a0.png")).image.format.encoding.profile);
}

TEST_F(Animations, OfJpegXlGiveEachFrame)
{
    const std::unique_ptr<ClipReader> clip = openClip(samplePath("three-frames.jxl"));
    ASSERT_EQ(clip->info().frameCount(), 3);
    const int grays[] = {10, 120, 240};
    for (const int index : everyOrder(3))
        EXPECT_EQ(clip->frame(index).image.samples<quint8>()[0], grays[index]);
    EXPECT_NEAR(clip->info().secondsAt(3), 0.3, 1e-9);
}

using AnimationsOfFfmpeg = VideoFiles;

TEST_F(AnimationsOfFfmpeg, AreComposedOfTheirPartialFrames)
{
    // Only a small part changes from frame to frame.
    const QString source =
        "-f lavfi -i color=0x2050a0:s=48x32:r=10,format=rgb24[a];color=0xe0c020:s=8x8:r=10,format=rgb24[b];"
        "[a][b]overlay=x=n*8:y=6:format=rgb -frames:v 4 ";
    ffmpeg(source + "a.gif -frames:v 4 -pix_fmt bgra -c:v libwebp_anim -lossless 1 a.webp -frames:v 4 "
                    "-pix_fmt gbrp -crf 0 -cpu-used 8 a.avif "
                    "-frames:v 4 a.apng -frames:v 4 -pix_fmt rgba -f rawvideo a.raw");
    for (const QString name : {"a.gif", "a.webp", "a.avif", "a.apng"}) {
        const QByteArray expected = name == "a.gif" ? decoded(name, "-pix_fmt rgba") : read("a.raw");
        const std::unique_ptr<ClipReader> clip = openClip(path(name));
        ASSERT_EQ(clip->info().frameCount(), 4) << qPrintable(name);
        EXPECT_EQ(clip->info().kind, ClipInfo::Kind::Animation);
        EXPECT_NEAR(clip->info().secondsAt(4), 0.4, 1e-9) << qPrintable(name);
        for (const int index : {0, 1, 2, 3, 1, 3, 3})
            EXPECT_EQ(meanDifference(bytesOf(clip->frame(index).image),
                                     expected.mid(index * expected.size() / 4, expected.size() / 4)),
                      0)
                << qPrintable(name) << index;
        EXPECT_TRUE(loadImage(path(name)).hasMoreFrames) << qPrintable(name);
    }
    EXPECT_THAT(loadFailure(write("cut.avif", read("a.avif").chopped(4))), Mentions("within frame 3"));
}

TEST_F(AnimationsOfFfmpeg, AndVideosGiveLoadImageTheirFirstFrame)
{
    ffmpeg(QString(pattern) + " -frames:v 3 -c:v ffv1 a.mkv");
    const LoadedImage first = loadImage(path("a.mkv"));
    EXPECT_TRUE(first.hasMoreFrames && holdsImage(path("a.mkv")));
    EXPECT_THAT(first.warnings, ElementsAre(AllOf(first.framesWarning, Mentions("3 pages or frames"))));
    EXPECT_TRUE(areSameImage(first.image, open("a.mkv")->frame(0).image));
}

} // namespace
} // namespace lw
