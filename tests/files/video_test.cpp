#include "app/files/video/video_process.h"
#include "tests/files/video_fixture.h"

#include <QtEndian>

#include <csignal>
#include <sys/inotify.h>
#include <unistd.h>

namespace lw {
namespace {

class VideoReading : public VideoFiles {
protected:
    /// In order, and then in leaps both ways.
    void expectFramesOfFfmpeg(const QString& name, ClipReader& clip, int count) const
    {
        SCOPED_TRACE(qPrintable(name));
        ASSERT_EQ(clip.info().frameCount(), count);
        const QByteArray expected = decoded(name);
        EXPECT_TRUE(allFramesOf(clip) == expected);
        const qsizetype size = expected.size() / count;
        for (const int index : {count - 1, count / 2, count / 2, count / 2 - 1, count - 3, 1}) {
            const LoadedImage frame = planesOf(clip, index);
            EXPECT_TRUE(bytesOf(frame.image) == expected.mid(index * size, size)) << index;
            EXPECT_THAT(frame.warnings, IsEmpty()) << index;
        }
    }
};

TEST_F(VideoReading, CommonClipsGiveTheFramesOfAnIndependentDecodeInAnyOrder)
{
    const QMap<QString, QString> clips = {
        {"a.mp4", "libx264 -bf 3 -x264-params open-gop=1:b-adapt=0:scenecut=0"},
        {"b.mkv", "libx265 -pix_fmt yuv420p10 -x265-params log-level=0"},
        {"c.webm", "libvpx-vp9 -cpu-used 8"},
        {"d.mov", "prores"},
        {"e.avi", "mpeg4 -bf 2"},
        {"f.ts", "libx264 -bf 2"},
        {"g.mpg", "mpeg2video -bf 2"}};
    QString outputs;
    for (const QString& name : clips.keys())
        outputs += " -frames 20 -g 6 -c:v " + clips[name] + ' ' + name;
    ffmpeg(pattern + outputs);
    for (const QString& name : clips.keys()) {
        EXPECT_TRUE(looksLikeVideo(path(name))) << qPrintable(name);
        const auto clip = open(name);
        expectFramesOfFfmpeg(name, *clip, 20);
        EXPECT_EQ(clip->info().kind, ClipInfo::Kind::Video);
        for (const int index : {1, 7, 20})
            EXPECT_NEAR(clip->info().secondsAt(index), index * 1001 / 30000.0, 0.0011) << qPrintable(name);
    }
}

TEST_F(VideoReading, NvdecGivesTheFramesOfTheCpuInAnyOrder)
{
    if (!surveyVideoSupport().hasNvdec)
        GTEST_SKIP() << "NVDEC is not installed";
    // Hopper has no decoder for the last, so the CPU may take over.
    ffmpeg("-f lavfi -i testsrc2=s=1366x770 -frames 20 -g 6 -bf 3 a.mp4"
           " -frames 20 -g 6 -c:v libx265 -pix_fmt yuv420p10 -x265-params log-level=0 b.mkv"
           " -frames 20 -g 6 -c:v libvpx-vp9 -cpu-used 8 c.webm -frames 20 -g 6 -pix_fmt yuv420p10 d.mp4");
    for (const QString name : {"a.mp4", "b.mkv", "c.webm", "d.mp4"}) {
        const QByteArray expected = decoded(name);
        const qsizetype size = expected.size() / 20;
        const auto clip = open(name);
        for (const int index : {0, 1, 2, 3, 4, 5, 6, 7, 19, 10, 10, 9, 17, 1}) {
            const LoadedImage frame = clip->frame(index, nullptr, {.takesPlanes = true, .mayUseNvdec = true});
            EXPECT_TRUE(bytesOf(frame.image) == expected.mid(index * size, size))
                << qPrintable(name) << index;
        }

        QFile file(path(name));
        ASSERT_TRUE(file.open(QIODevice::ReadOnly));
        VideoProcess process(file.handle(), -1);
        FileProgress progress;
        process.ask<SourceVideo>(DescribeInput(), progress);
        process.ask<FrameTimes>(ListFrames(), progress);
        EXPECT_TRUE(process.ask<DecodedFrame>(DecodeFrame{9, true}, progress).isByNvdec || name == "d.mp4")
            << qPrintable(name);
        EXPECT_FALSE(process.ask<DecodedFrame>(DecodeFrame{10, false}, progress).isByNvdec);
        EXPECT_TRUE(process.ask<DecodedFrame>(DecodeFrame{11, true}, progress).isByNvdec || name == "d.mp4");
    }
}

TEST_F(VideoReading, AnEditListHidesFrames)
{
    ffmpeg(QString(pattern) + " -frames 20 -g 12 -bf 2 whole.mp4");
    ffmpeg("-ss 0.15 -i whole.mp4 -c copy cut.mp4");
    expectFramesOfFfmpeg("cut.mp4", *open("cut.mp4"), 15);
}

TEST_F(VideoReading, PixelsFollowTheMatrixAndRangeAndEqualThoseOfThePlanes)
{
    const QString orange = "-f lavfi -i color=0xE08020:s=64x48,format=rgb24";
    const auto output = [](const QString& scale, const QString& tags) {
        return " -frames 1 -c:v ffv1 -vf scale=" + scale + ",format=yuv420p " + tags;
    };
    ffmpeg(orange + output("out_color_matrix=bt601", "sd.mkv") +
           output("1280:16:out_color_matrix=bt709", "hd.mkv") +
           output("out_color_matrix=bt709:out_range=pc",
                  "-colorspace bt709 -color_range pc -color_primaries bt709 -color_trc bt709 full.mkv"));
    for (const char* name : {"sd.mkv", "hd.mkv", "full.mkv"}) {
        const auto clip = open(name);
        const HostImage pixels = clip->frame(0).image;
        EXPECT_FALSE(pixels.yuv.isUsed());
        EXPECT_EQ(pixels.format.encoding, ColorEncoding());
        EXPECT_LT(meanDifference(bytesOf(pixels).first(3), "\xE0\x80\x20"), 1.5) << name;
        EXPECT_TRUE(bytesOf(withPixels(planesOf(*clip, 0).image)) == bytesOf(pixels));
    }
}

TEST_F(VideoReading, OtherLayoutsComeAsPixels)
{
    const QString output = " -frames 2 -c:v ffv1 -pix_fmt ";
    ffmpeg(pattern + output + "gray16le grey.mkv" + output + "yuv411p dv.mkv");
    const auto grey = open("grey.mkv");
    EXPECT_EQ(planesOf(*grey, 0).image.format, (ImageFormat{{64, 48}, Depth::UInt16, false, true, {}, 1}));
    EXPECT_TRUE(allFramesOf(*grey) == decoded("grey.mkv"));
    EXPECT_LT(meanDifference(allFramesOf(*open("dv.mkv")),
                             decoded("dv.mkv", "-pix_fmt rgba -sws_flags bilinear+full_chroma_int")),
              6);
}

TEST_F(VideoReading, ACutClipGivesItsWholeFramesWithAWarning)
{
    ffmpeg(QString(pattern) + " -frames 20 -c:v mjpeg -movflags faststart a.mov -frames 20 -c:v ffv1 b.mkv "
                              "-frames 20 c.mp4");
    for (const char* name : {"a.mov", "b.mkv"}) {
        const QByteArray whole = allFramesOf(*open(name));
        write(name, read(name).chopped(read(name).size() / 3));
        const auto clip = open(name);
        const int count = clip->info().frameCount();
        EXPECT_THAT(count, AllOf(testing::Gt(8), testing::Lt(16)));
        EXPECT_THAT(clip->frame(0).warnings,
                    ElementsAre(Mentions(QString("cut short or damaged at frame %1").arg(count))));
        EXPECT_TRUE(whole.startsWith(allFramesOf(*clip)));
    }
    write("c.mp4", read("c.mp4").first(2000));
    EXPECT_THAT(failureOf([&] { open("c.mp4"); }), AllOf(Mentions("c.mp4"), Mentions("cut short")));
}

TEST_F(VideoReading, ADamagedFrameIsNamedAndCostsNoOther)
{
    ffmpeg(QString(pattern) + " -frames 12 -g 4 -qp 5 a.mp4 -frames 12 -c:v png b.mov");
    for (const char* name : {"a.mp4", "b.mov"}) {
        const QByteArray later = bytesOf(open(name)->frame(9).image);
        const Probe facts = probe(name);
        const int size = facts.packets(0, "size")[4].toInt();
        write(name, read(name).replace(facts.packets(0, "pos")[4].toInt() + size / 2, size / 4,
                                       QByteArray(size / 4, '\xFF')));
        const auto clip = open(name);
        EXPECT_THAT(clip->frame(3).warnings, IsEmpty());
        if (name == QString("a.mp4"))
            EXPECT_THAT(clip->frame(4).warnings, ElementsAre(Mentions("Frame 4 is damaged")));
        else
            EXPECT_THAT(failureOf([&] { clip->frame(4); }), AllOf(Mentions("frame 4"), Mentions("damaged")));
        EXPECT_TRUE(bytesOf(clip->frame(9).image) == later);
        // Only in the first does a frame need those before it.
        EXPECT_EQ(clip->frame(6).warnings.filter("frame 6 builds on it").size(),
                  name == QString("a.mp4") ? 1 : 0);
    }
}

TEST_F(VideoReading, AFrameThatIsLostWhileTheyAreCountedIsNamed)
{
    ffmpeg(QString(pattern) + " -frames 8 -g 1 -c:v mpeg4 a.avi");
    QByteArray bytes = read("a.avi");
    qsizetype frameStart = 0;
    for (int frame = 0; frame <= 4; ++frame)
        frameStart = bytes.indexOf(QByteArray::fromHex("000001b6"), frameStart + 1);
    write("a.avi", bytes.replace(frameStart, 12, QByteArray(12, 0)));
    const auto clip = open("a.avi");
    EXPECT_EQ(clip->info().frameCount(), 7);
    EXPECT_THAT(clip->frame(0).warnings, ElementsAre(Mentions("damaged at frame 4")));
}

TEST_F(VideoReading, ASizeThatChangesIsAnErrorThatNamesTheFrame)
{
    ffmpeg(QString(pattern) + " -frames 5 -c:v libx264 a.ts -frames 5 -c:v libx264 -s 32x32 b.ts");
    write("both.ts", read("a.ts") + read("b.ts"));
    const auto clip = open("both.ts");
    ASSERT_EQ(clip->info().frameCount(), 10);
    EXPECT_TRUE(std::ranges::is_sorted(clip->info().times));
    EXPECT_EQ(clip->frame(4).image.format.size, QSize(64, 48));
    EXPECT_THAT(failureOf([&] { clip->frame(5); }), AllOf(Mentions("frame 5"), Mentions("32 x 32")));
}

/// The file, with its one track's frames said to lie in another. Its index must be at its end.
QByteArray withFramesIn(QByteArray movie, const QByteArray& other)
{
    const auto bigEndian = [](auto number) {
        number = qToBigEndian(number);
        return QByteArray(reinterpret_cast<const char*>(&number), sizeof number);
    };
    const QByteArray path = other + QByteArray(other.size() % 2, 0);
    const QByteArray alias = "alis" + QByteArray(154, 0) + bigEndian(quint16(2)) +
                             bigEndian(quint16(path.size())) + path + bigEndian(quint32(0xFFFF0000));
    const qsizetype index = movie.lastIndexOf("moov");
    const qsizetype entry = movie.indexOf("dref", index) + 12;
    movie.replace(entry, 12, bigEndian(quint32(alias.size() + 4)) + alias);
    for (const char* box : {"moov", "trak", "mdia", "minf", "dinf", "dref"}) {
        char* size = movie.data() + movie.indexOf(box, index) - 4;
        qToBigEndian(qFromBigEndian<quint32>(size) + quint32(alias.size()) - 8, size);
    }
    return movie;
}

TEST_F(VideoReading, NoNameOrContentOpensAnotherFile)
{
    ffmpeg(QString(pattern) + " -frames 3 other.ts");
    const QByteArray other = QFile::encodeName(path("other.ts"));
    write("concat:other.ts|-i %d.ts", read("other.ts"));
    write("list.mp4", "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n" + other + "\n#EXT-X-ENDLIST\n");
    write("script.mp4", "ffconcat version 1.0\nfile other.ts\n");
    ffmpeg(QString(pattern) + " -frames 3 -c:v mjpeg own.mov");
    write("alias.mov", withFramesIn(read("own.mov"), other));
    const int watch = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    ASSERT_GE(inotify_add_watch(watch, other.data(), IN_OPEN), 0);
    const auto wasOpened = [&] { return ::read(watch, std::array<char, 256>().data(), 256) > 0; };

    EXPECT_EQ(open("concat:other.ts|-i %d.ts")->info().frameCount(), 3);
    for (const char* name : {"list.mp4", "script.mp4"})
        EXPECT_THAT(failureOf([&] { open(name); }), Mentions("not a video"));
    EXPECT_THAT(failureOf([&] { open("alias.mov")->frame(0); }), Mentions("alias.mov"));
    EXPECT_FALSE(wasOpened());
    // The reference is sound, for a reader that follows such.
    run("ffprobe", "-enable_drefs 1 -use_absolute_path 1 alias.mov");
    EXPECT_TRUE(wasOpened());
    close(watch);
}

TEST_F(VideoReading, GoesOnAfterACancelOrACrash)
{
    ffmpeg(QString(pattern) + " -frames 9 a.mp4");
    const auto clip = open("a.mp4");
    const QByteArray seventh = bytesOf(clip->frame(7).image);
    const QList<int> helpers = childrenOf(getpid(), "lampwork-video");
    ASSERT_EQ(helpers.size(), 1);

    kill(helpers[0], SIGSTOP);
    FileProgress progress;
    std::thread canceller([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(30));
        progress.cancel();
    });
    EXPECT_THAT(failureOf([&] { clip->frame(2, &progress); }), Mentions("cancelled"));
    canceller.join();
    kill(helpers[0], SIGCONT);
    EXPECT_TRUE(bytesOf(clip->frame(7).image) == seventh);

    kill(helpers[0], SIGKILL);
    EXPECT_THAT(failureOf([&] { clip->frame(3); }), AllOf(Mentions("frame 3"), Mentions("crashed")));
    EXPECT_TRUE(bytesOf(clip->frame(7).image) == seventh);
}

TEST_F(VideoReading, TheSurveyNamesTheVersionAndCodecs)
{
    const VideoSupport support = surveyVideoSupport();
    EXPECT_EQ(support.problem, "");
    EXPECT_NE(support.version, "");
    EXPECT_THAT(support.codecs, Contains("ffv1"));
}

TEST(VideoSignatures, NoImageIsTakenForAVideo)
{
    const QFileInfoList samples = QDir(samplePath("")).entryInfoList(QDir::Files);
    ASSERT_THAT(samples, Contains(testing::Property(&QFileInfo::suffix, "avif")));
    for (const QFileInfo& sample : samples)
        EXPECT_FALSE(looksLikeVideo(sample.filePath())) << qPrintable(sample.fileName());
}

} // namespace
} // namespace lw
