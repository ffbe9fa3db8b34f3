#include "tests/files/video_fixture.h"

#include <sys/resource.h>
#include <unistd.h>

namespace lw {
namespace {

class VideoWriting : public VideoFiles {
protected:
    static constexpr const char* tone = " -f lavfi -i sine=r=48000:d=1";
    static constexpr const char* colorFacts =
        "pix_fmt color_space color_primaries color_transfer sample_aspect_ratio";

    static ClipPlan planOf(int count, const QString& codec = {})
    {
        ClipPlan plan = {.options = {.codec = codec}};
        plan.info.times.resize(size_t(count) + 1);
        std::iota(plan.info.times.begin(), plan.info.times.end(), 0);
        return plan;
    }

    /// The frames repeat until the plan is full.
    QStringList writeClip(const QString& name, const ClipPlan& plan,
                          const std::vector<HostImage>& frames) const
    {
        FileProgress progress;
        const auto writer = openVideoWriter(path(name), plan);
        for (int index = 0; index < plan.info.frameCount(); ++index)
            writer->add(frames[size_t(index) % frames.size()], nullptr, progress);
        return writer->finish(progress);
    }

    QStringList files() const { return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden); }
};

TEST_F(VideoWriting, FramesDoNotGetTheSoundOfAFileThatReplacedTheirs)
{
    ffmpeg(QString(pattern) + " -frames 2 a.mp4 -frames 3 b.mp4");
    source("a.mp4");
    QFile other(path("b.mp4"));
    ASSERT_TRUE(other.open(QIODevice::ReadWrite) &&
                other.setFileTime(QDateTime::currentDateTime().addSecs(5), QFile::FileModificationTime));
    ASSERT_TRUE(QFile::remove(path("a.mp4")) && other.rename(path("a.mp4")));
    EXPECT_THAT([&] { transcode("a.mp4", "c.mp4"); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("has changed")));
    EXPECT_FALSE(QFile::exists(path("c.mp4")));
}

TEST_F(VideoWriting, EachCodecKeepsPicturesAndColoursAndGivesTheSameBytesAgain)
{
    ffmpeg(QString(pattern) +
           " -frames 6 -c:v ffv1 -vf setsar=3/2,format=yuv422p10,"
           "setparams=colorspace=bt2020nc:color_primaries=bt2020:color_trc=arib-std-b67 in.mkv");
    const QByteArray planes = allFramesOf(source("in.mkv"));
    EXPECT_EQ(cicpOf(source("in.mkv").frame(0).image.format.encoding.profile).value_or(Cicp()).transfer,
              Cicp::hlg);
    for (const auto& [name, codec, probed] : {std::tuple{"a.mp4", "h264", "h264"},
                                              {"b.mov", "h265", "hevc"},
                                              {"c.webm", "", "vp9"},
                                              {"d.mkv", "", "ffv1"},
                                              {"e.mov", "prores", "prores"}}) {
        SCOPED_TRACE(name);
        EXPECT_THAT(transcode("in.mkv", name, {.quality = 100, .codec = codec}), IsEmpty());
        const Probe facts = probe(name);
        EXPECT_EQ(facts.facts("codec_name"), probed);
        EXPECT_EQ(facts.facts(colorFacts), "yuv422p10le,bt2020nc,bt2020,arib-std-b67,3:2");
        EXPECT_LE(meanDifference<quint16>(decoded(name), planes), probed == QString("ffv1") ? 0 : 8);
        const QByteArray first = read(name);
        transcode("in.mkv", name, {.quality = 100, .codec = codec});
        EXPECT_TRUE(read(name) == first);
    }
}

TEST_F(VideoWriting, VariableTimesALateStartAndTheSoundStayExactly)
{
    ffmpeg(QString(pattern) + ":d=1" + tone +
           " -vf select=lt(mod(n\\,7)\\,4),setpts=PTS+5 -fps_mode passthrough -bf 2 in.mp4");
    const Probe before = probe("in.mp4");
    const ClipInfo info = source("in.mp4").info();
    QStringList times;
    for (int index = 0; index < info.frameCount(); ++index)
        times << QString::number(info.times[index]);
    EXPECT_EQ(times, before.packets(0, "pts"));
    EXPECT_GT(info.times.front(), 0);
    EXPECT_EQ(info.tick, (ClipInfo::Tick{1, 30000}));

    EXPECT_THAT(transcode("in.mp4", "out.mp4"), IsEmpty());
    const Probe after = probe("out.mp4");
    EXPECT_EQ(after.packets(0, "pts_time"), before.packets(0, "pts_time"));
    EXPECT_EQ(after.packets(1, "pts_time"), before.packets(1, "pts_time"));
    EXPECT_EQ(after.packets(1, "data_hash"), before.packets(1, "data_hash"));
    EXPECT_EQ(open("out.mp4")->info(), info);

    EXPECT_THAT(transcode("in.mp4", "out.mkv"), IsEmpty());
    const Probe rounded = probe("out.mkv");
    ASSERT_EQ(rounded.packets(0, "pts").size(), info.frameCount());
    for (int index = 0; index < info.frameCount(); ++index)
        EXPECT_NEAR(rounded.packets(0, "pts")[index].toInt(), double(info.times[index]) / 30, 0.5);
    EXPECT_THAT(transcode("in.mp4", "out.webm"), ElementsAre(Mentions("without its sound (aac)")));
}

TEST_F(VideoWriting, ARangeStartsAtZeroWithItsOwnSoundSubtitlesAndChapters)
{
    write("words.srt", "1\n00:00:00,000 --> 00:00:00,200\nearly\n\n2\n00:00:00,500 --> 00:00:00,900\nlate\n");
    write("chapters.txt", ";FFMETADATA1\n[CHAPTER]\nTIMEBASE=1/10\nSTART=0\nEND=3\ntitle=one\n"
                          "[CHAPTER]\nTIMEBASE=1/10\nSTART=3\nEND=10\ntitle=two\n");
    ffmpeg(QString("-f lavfi -i testsrc2=s=64x48:r=25:d=1") + tone +
           ":samples_per_frame=960 -i words.srt -i chapters.txt -c:v ffv1 -c:a pcm_s16le in.mkv");
    EXPECT_THAT(transcode("in.mkv", "out.mkv", {}, {10, 10}), IsEmpty());
    const Probe after = probe("out.mkv");
    EXPECT_TRUE(decoded("out.mkv") == decoded("in.mkv", "-ss 0.4 -t 0.4"));
    EXPECT_EQ(after.packets(0, "pts").value(0), "0");
    EXPECT_EQ(after.packets(1, "pts").value(0), "0");
    EXPECT_EQ(after.packets(1, "data_hash"), probe("in.mkv").packets(1, "data_hash").mid(20, 20));
    EXPECT_THAT(after.packets(2, "pts") + after.packets(2, "duration"), ElementsAre("100", "300"));
    ASSERT_EQ(after.all["chapters"].toArray().size(), 1);
    EXPECT_EQ(after.all["chapters"][0]["tags"]["title"], "two");
    EXPECT_EQ(after.all["chapters"][0]["end_time"], "0.400000");
}

TEST_F(VideoWriting, ARotatedVideoOfFullRangeIsReadUprightAndPlaysTheSame)
{
    ffmpeg(QString(pattern) + " -frames 2 -pix_fmt yuvj420p flat.mp4");
    const QByteArray flat = read("flat.mp4");
    const qsizetype matrix = flat.indexOf("tkhd") + 44;
    const auto factors = [](const char* a, const char* b, const char* c, const char* d) {
        return QByteArray::fromHex(QByteArray(a) + "0000" + b + "0000 00000000" + c + "0000" + d + "0000");
    };
    QByteArray upright;
    for (const auto& [name, turn] : {std::pair{"half.mp4", factors("ffff", "0000", "0000", "ffff")},
                                     {"quarter.mp4", factors("0000", "0001", "ffff", "0000")}}) {
        write(name, QByteArray(flat).replace(matrix, turn.size(), turn));
        upright = decoded(name);
        EXPECT_TRUE(allFramesOf(source(name)) == upright);
    }
    transcode("quarter.mp4", "out.mp4", {.quality = 100});
    EXPECT_EQ(probe("out.mp4").facts("width height color_range"), "64,48,pc");
    EXPECT_LT(meanDifference(decoded("out.mp4"), upright), 2);
    transcode("quarter.mp4", "out.mkv", {.codec = "ffv1"});
    EXPECT_TRUE(decoded("out.mkv") == upright);
}

TEST_F(VideoWriting, Ffv1AndAnimatedPngHoldPixelsExactly)
{
    for (const auto& [format, layout] :
         {std::pair{ImageFormat{{33, 17}}, "rgba"},
          {ImageFormat{{33, 17}, Depth::UInt16, true}, "rgba64le"},
          {ImageFormat{{5, 3}, Depth::UInt16, false, true, {}, 1}, "gray16le"}}) {
        // The second differs only in two opaque corners, which tempts an encoder to blend it over the first.
        const std::vector frames = {noiseImage(format), noiseImage(format)};
        std::ranges::fill(frames[1].bytes().first(8), std::byte(0xFF));
        std::ranges::fill(frames[1].bytes().last(8), std::byte(0xFF));
        const QByteArray expected = bytesOf(frames[0]) + bytesOf(frames[1]);
        for (const char* name : {"a.mkv", "b.apng"}) {
            SCOPED_TRACE(name + std::string(layout));
            EXPECT_THAT(writeClip(name, planOf(2, "ffv1"), frames), IsEmpty());
            EXPECT_TRUE(decoded(name, QString("-pix_fmt ") + layout) == expected);
            EXPECT_TRUE(allFramesOf(*open(name)) == expected);
        }
    }
}

TEST_F(VideoWriting, AnAnimatedPngKeepsItsDelaysPlaysAndProfile)
{
    const ImageFormat format = {.size = {8, 8}, .encoding = encodingOf(Cicp{12, 13})};
    const ClipInfo info = {ClipInfo::Kind::Animation, {1, 30}, {0, 1, 8, 21}, true, 3};
    writeClip("a.png", {info}, {noiseImage(format), noiseOfFormat(format, 6)});
    EXPECT_THAT(transcode("a.png", "a.png"), IsEmpty());
    const auto clip = open("a.png");
    EXPECT_EQ(clip->info(), info);
    EXPECT_EQ(clip->frame(2).image.format.encoding, format.encoding);
    EXPECT_TRUE(bytesOf(clip->frame(1).image) == bytesOf(noiseOfFormat(format, 6)));
    EXPECT_NEAR(probe("a.png").packets(0, "duration_time").value(2).toDouble(), 13 / 30.0, 1e-4);

    copyOfSample("anim.png");
    EXPECT_DOUBLE_EQ(open("anim.png")->info().secondsAt(5), 0.5) << "its frames have no delays";
}

TEST_F(VideoWriting, PixelsOfAnyKindBecomeTaggedBt709)
{
    const auto filled = []<typename Sample>(const ImageFormat& format, std::vector<Sample> pixel) {
        const HostImage image = HostImage::allocate(format);
        for (size_t at = 0; Sample & sample : image.samples<Sample>())
            sample = pixel[at++ % pixel.size()];
        return image;
    };
    const QSize size(32, 32);
    ClipPlan plan = planOf(4);
    plan.options.background = {0, 0, 1};
    const QStringList warnings =
        writeClip("a.mp4", plan,
                  {filled({size}, std::vector<quint8>{224, 128, 32, 255}),
                   filled({size, Depth::UInt16, false, true, {}, 1}, std::vector<quint16>{0x4040}),
                   filled({size, Depth::Float32, false, false, ColorEncoding::linear()},
                          std::vector{0.2159F, 1.F, 0.F, 1.F}),
                   filled({size, Depth::UInt8, true}, std::vector<quint8>{255, 0, 0, 0})});
    EXPECT_THAT(warnings, AllOf(Contains(Mentions("reduced to 8 bits")), Contains(Mentions("background"))));
    EXPECT_EQ(probe("a.mp4").facts("pix_fmt color_space color_range color_primaries color_transfer duration"),
              "yuv420p,bt709,tv,bt709,bt709,0.160000");
    EXPECT_LT(meanDifference(
                  decoded("a.mp4", "-vf format=yuv444p,crop=1:1,scale=in_color_matrix=bt709 -pix_fmt rgb24"),
                  QByteArray::fromHex("e08020 404040 80ff00 0000ff")),
              1.5);

    const auto writer = openVideoWriter(path("b.mp4"), plan);
    EXPECT_EQ(writer->planesFor({size}), YuvFormat{8});
    EXPECT_FALSE(writer->planesFor({size, Depth::UInt8, true}).isUsed());
}

TEST_F(VideoWriting, ProResAndVp9KeepAlpha)
{
    const HostImage image = HostImage::allocate({{32, 32}, Depth::UInt8, true});
    std::ranges::fill(image.bytes(), std::byte(100));
    for (const auto& [name, codec] : {std::pair{"a.mov", "prores"}, {"b.webm", "vp9"}}) {
        EXPECT_THAT(writeClip(name, planOf(2, codec), {image}), IsEmpty());
        const HostImage back = open(name)->frame(1).image;
        EXPECT_TRUE(back.format.hasAlpha);
        EXPECT_LE(largestDifference(image, asQImage(back)), 2) << name;
    }
}

TEST_F(VideoWriting, TheLocationStaysOnlyWhereAllIsKept)
{
    ffmpeg(QString(pattern) + " -frames 2 -metadata title=Lake -metadata location=+48.1+011.5/ in.mp4");
    const auto tagsOf = [&](const QString& name, KeptMetadata kept) {
        transcode("in.mp4", name, {.metadata = kept});
        const QJsonObject tags = probe(name).all.value("format")["tags"].toObject();
        return std::pair(tags.contains("title"), tags.contains("location"));
    };
    EXPECT_EQ(tagsOf("a.mp4", KeptMetadata::Usual), std::pair(true, false));
    EXPECT_EQ(tagsOf("a.mp4", KeptMetadata::None), std::pair(false, false));
    EXPECT_EQ(tagsOf("in.mp4", KeptMetadata::Usual), std::pair(true, true));
}

TEST_F(VideoWriting, AnOriginalIsNotReplacedWhereAnythingWouldBeLost)
{
    ffmpeg(QString(pattern) + " -frames 4 a.mp4 -frames 4 -c:v mpeg4 b.mp4 -frames 4 -map 0 -map 0 c.mkv");
    for (const auto& [name, count, loss] : {std::tuple{"a.mp4", 2, "frames that were left out"},
                                            {"b.mp4", 0, "its codec"},
                                            {"c.mkv", 0, "further video"}}) {
        const QByteArray before = read(name);
        const auto replace = [&, name = name, count = count] { transcode(name, name, {}, {0, count}); };
        EXPECT_THAT(failureOf(replace), AllOf(Mentions("would lose"), Mentions(loss)));
        EXPECT_TRUE(read(name) == before);
    }
    EXPECT_THAT(files(), ElementsAre("a.mp4", "b.mp4", "c.mkv"));
}

TEST_F(VideoWriting, AFailureNamesTheFrameAndLeavesTheOldFile)
{
    write("a.mkv", "old");
    const HostImage even = noiseImage({{64, 48}});
    const HostImage odd = noiseImage({{63, 48}});
    const auto failure = [&](const ClipPlan& plan, const std::vector<HostImage>& frames) {
        return failureOf([&] { writeClip("a.mkv", plan, frames); });
    };
    EXPECT_THAT(failure(planOf(2), {odd}), AllOf(Mentions("frame 0"), Mentions("63 x 48"), Mentions("even")));
    EXPECT_THAT(failure(planOf(3), {even, even, odd}), AllOf(Mentions("frame 2"), Mentions("63 x 48")));
    EXPECT_THAT(failure(planOf(1, "divx"), {even}), Mentions("h264, h265"));

    rlimit usual = {};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small = {100'000, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &small);
    const QString full = failure(planOf(200, "ffv1"), {even});
    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_THAT(full, AllOf(Mentions("Cannot write frame"), Mentions(qt_error_string(EFBIG))));

    FileProgress progress;
    auto writer = openVideoWriter(path("a.mkv"), planOf(1));
    writer->add(even, nullptr, progress);
    progress.cancel();
    EXPECT_THAT(failureOf([&] { writer->finish(progress); }), Mentions("cancelled"));
    writer.reset();
    EXPECT_EQ(read("a.mkv"), QByteArray("old"));
    EXPECT_THAT(files(), ElementsAre("a.mkv"));
    EXPECT_THAT(childrenOf(getpid(), "lampwork-video"), IsEmpty());
}

} // namespace
} // namespace lw
