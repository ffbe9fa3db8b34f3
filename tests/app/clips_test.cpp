#include "app/batch/footage.h"
#include "tests/app/program_fixture.h"
#include "tests/files/ffmpeg_presence.h"
#include "tests/support/frames.h"

namespace lw {
namespace {

using reference::Pixel;
using testing::HasSubstr;

TEST(FrameRates, AreReadAsPeopleWriteThem)
{
    using Tick = ClipInfo::Tick;
    EXPECT_EQ(tickOfRate("25"), (Tick{1, 25}));
    EXPECT_EQ(tickOfRate("29.97"), (Tick{1001, 30000}));
    EXPECT_EQ(tickOfRate("23.976"), (Tick{1001, 24000}));
    EXPECT_EQ(tickOfRate("60000/1001"), (Tick{1001, 60000}));
    EXPECT_EQ(tickOfRate("12.5"), (Tick{2, 25}));
    EXPECT_EQ(tickOfRate("1/3"), (Tick{3, 1}));
    for (const char* unfit : {"", "0", "-1", "1/0", "1001", "fast"})
        EXPECT_FALSE(tickOfRate(unfit)) << unfit;
}

TEST(StackSeries, GoAlongTimeAndAChannelIsNoMoment)
{
    ClipInfo info{.times = std::vector<qint64>(25), .axes = {{'C', 2}, {'Z', 3}, {'T', 4}}};
    EXPECT_EQ(Series(info, false).moved(1, 3), 19);
    EXPECT_EQ(Series(info, true).moved(7, 2), 11);
    info.axes = {{'C', 24}};
    EXPECT_EQ(Series(info, false).length, 1);
    EXPECT_EQ(Series(info, true).length, 24);
}

class Clips : public ProgramOnEveryBackend {
protected:
    Clips()
    {
        for (int index = 0; index < int(frames.size()); ++index)
            saveImage(folder.filePath(QString("shot_%1.png").arg(index + 10)), frames[size_t(index)],
                      nullptr);
    }

    void apply(const QString& arguments)
    {
        ASSERT_EQ(lampwork("apply " + arguments + backend()), 0) << errors;
    }

    /// The brightest of some frames.
    reference::Picture brightestOf(const QList<int>& indices) const
    {
        return [=, this](int x, int y) {
            Pixel most = {};
            for (const int index : indices) {
                for (int k = 0; k < 4; ++k)
                    most[k] = std::max(most[k], reference::pixelAt(frames[size_t(index)], x, y)[k]);
            }
            return most;
        };
    }

    double errorOfFrame(const QString& name, int index, const reference::Picture& expected) const
    {
        return reference::largestError(openClip(folder.filePath(name))->frame(index).image, expected);
    }

    QByteArray outputOf(const QString& program, const QString& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(folder.path());
        process.start(program, ("-v error " + arguments).split(' '));
        EXPECT_TRUE(process.waitForFinished() && process.exitCode() == 0)
            << process.readAllStandardError().data();
        return process.readAllStandardOutput();
    }

    const std::vector<HostImage> frames = noiseFrames({{21, 15}}, 6);
};

TEST_P(Clips, ARangeIsThatPartOfTheWholeAndAProjectionIsOneImage)
{
    apply("shot_%d.png -o part_%03d.png --range 2-3 -f trails -p persistence=1");
    EXPECT_EQ(folder.names().filter("part_"), QStringList({"part_012.png", "part_013.png"}));
    EXPECT_EQ(errorOf("part_013.png", brightestOf({0, 1, 2, 3})), 0);
    EXPECT_EQ(errors, "");

    apply("shot_%d.png -o first.png --range 1- -f trails -p persistence=1");
    EXPECT_EQ(errorOf("first.png", brightestOf({0, 1})), 0);
    EXPECT_THAT(errors, HasSubstr("only the first of 5 frames"));

    apply("shot_%d.png -o most.png --range 2-4 -f project");
    EXPECT_EQ(errorOf("most.png", brightestOf({2, 3, 4})), 0);
    EXPECT_EQ(errors, "");
}

TEST_P(Clips, TheChannelsOfAStackDoNotMix)
{
    FileProgress progress;
    const auto writer = openClipWriter(
        folder.filePath("stack.tif"),
        {{.kind = ClipInfo::Kind::Stack, .times = {0, 1, 2, 3, 4, 5, 6}, .axes = {{'C', 2}, {'Z', 3}}}});
    for (const HostImage& frame : frames)
        writer->add(frame, nullptr, progress);
    writer->finish(progress);

    apply("stack.tif -o most.tif -f project");
    EXPECT_EQ(openClip(folder.filePath("most.tif"))->info().frameCount(), 2);
    EXPECT_EQ(errorOfFrame("most.tif", 1, brightestOf({1, 3, 5})), 0);

    expectFailure("apply stack.tif --in-place --range 0-1 -f invert" + backend(), 1, "would lose");
    apply("stack.tif --in-place -f frame-difference");
    EXPECT_LT(errorOfFrame("stack.tif", 4,
                           [&](int x, int y) {
                               return reference::withColors(
                                   reference::pixelAt(frames[4], x, y), [&](int k, double v) {
                                       return std::abs(v - reference::pixelAt(frames[2], x, y)[k]);
                                   });
                           }),
              0.01);
}

TEST_P(Clips, AStillGetsTimeKeyframesAndATableOfAllFrames)
{
    folder.store("clock.cl", R"(
        // @pass @items 1
        void note(int2 p,
                  float t,    // @time @range 0 9
                  float lift, // @default 0
                  __global float* sum,  // @output
                  __global float* rows) // @csv 1
        { *sum = *rows = t + lift; }
        float4 filter(Image src, int2 p, float t, float lift) { return (float4)(t, lift, 0, 1); })");
    apply("in.png -o clock.tif --duration 1 --fps 4 -f clock.cl -p lift=0s:0;0.5s:1 --csv rows.csv");
    EXPECT_EQ(folder.bytesOf("rows.csv"), "frame,rows\n0,0\n1,0.75\n2,1.5\n3,1.75\n");
    EXPECT_THAT(output, HasSubstr("frame 1: clock.cl: sum = 0.75"));
    EXPECT_LT(errorOfFrame("clock.tif", 1, [](int, int) { return Pixel{0.25, 0.5, 0, 1}; }), 0.51);
}

TEST_P(Clips, OnlyFramesAreNumbered)
{
    apply("in.png -o half_50%d.png -f invert");
    saveImage(folder.filePath("lone_1001.png"), frames[0], nullptr);
    apply("lone_%04d.png -o half_%04d.png -f invert");
    EXPECT_EQ(folder.names().filter("half_"), QStringList({"half_1001.png", "half_50%d.png"}));
}

TEST_P(Clips, AnotherFrameKeepsItsColoursBesideAGreyOne)
{
    folder.store("grey.pgm", "P5 21 15 255\n" + QByteArray(21 * 15, 'a'));
    saveImage(folder.filePath("shot_11.png"), loadImage(folder.filePath("grey.pgm")).image, nullptr);
    folder.store(
        "before.cl",
        "float4 filter(Image src, int2 p, Image before /* @frame -1 */) { return read(before, p); }");
    apply("shot_%d.png -o out.png --range 1 -f flip -f flip -f before.cl");
    EXPECT_EQ(errorOf("out.png", brightestOf({0})), 0);
}

TEST_P(Clips, AnInterruptedSequenceLeavesNothing)
{
    const auto staged = [&] {
        return QDir(folder.path()).entryList({".lampwork-*", "long_*"}, QDir::AllEntries | QDir::Hidden);
    };
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.start(QCoreApplication::applicationDirPath() + "/lampwork",
                  ("apply in.png -o long_%d.png --duration 9000 -f invert" + backend()).split(' '));
    while (staged().isEmpty())
        ASSERT_FALSE(process.waitForFinished(20)) << process.readAllStandardError().data();
    process.terminate();
    ASSERT_TRUE(process.waitForFinished());
    EXPECT_EQ(process.exitStatus(), QProcess::CrashExit);
    EXPECT_EQ(staged(), QStringList());
}

TEST_P(Clips, WhatCannotBeDoneIsRefusedAndLeavesNothing)
{
    const QString invert = " -f invert" + backend();
    expectFailure("apply shot_%d.png -o out.tif --range 3-6" + invert, 1, "last frame, which is 5");
    expectFailure("apply shot_%d.png -o out.tif --duration 2" + invert, 1, "frames of its own");
    expectFailure("apply shot_%d.png -o shot_%02d.png" + invert, 2, "would replace the input");
    expectFailure("apply in.png -o out.tif --range 5-2" + invert, 2, "--range takes");
    expectFailure("apply shot_%d.png -o out.tif --codec ffv1" + invert, 2, "--codec is for a video");
    folder.store(
        "late.cl",
        "float4 filter(int2 p, __constant float* t /* @count 3 - frame @value 1 */) { return t[0]; }");
    expectFailure("apply shot_%d.png -o out.tif -f late.cl" + backend(), 1, "Frame 3 failed");
    saveImage(folder.filePath("shot_14.png"), reference::noise({{5, 5}}), nullptr);
    expectFailure("apply shot_%d.png -o out.tif -f frame-difference" + backend(), 1, "Frame 4 is 5x5");
    expectFailure("apply shot_%d.png -o out.tif -f trails" + backend(), 1, "At frame 4");
}

TEST_P(Clips, AVideoKeepsItsTimesItsSoundAndItsColours)
{
    LW_SKIP_WITHOUT_FFMPEG();
    outputOf("ffmpeg", "-f lavfi -i color=0x4080C0:s=64x48:r=30000/1001:d=0.5 -f lavfi -i sine=d=0.5 -vf "
                       "scale=out_color_matrix=bt709,format=yuv420p10le,select=not(eq(n\\,3)) -fps_mode vfr "
                       "-colorspace bt709 -c:v ffv1 -c:a flac in.mkv");
    apply("in.mkv -o out.mkv -f invert");
    EXPECT_EQ(errors, "");
    for (const QString facts : {"-select_streams v -show_entries packet=pts_time",
                                "-show_entries stream=codec_name,pix_fmt,color_space",
                                "-select_streams a -show_data_hash crc32 -show_entries packet=data_hash"})
        EXPECT_EQ(outputOf("ffprobe", facts + " out.mkv"), outputOf("ffprobe", facts + " in.mkv"));
    const QByteArray pixels =
        outputOf("ffmpeg", "-i out.mkv -fps_mode passthrough -sws_flags +accurate_rnd+full_chroma_int "
                           "-pix_fmt rgb24 -f rawvideo -");
    ASSERT_EQ(pixels.size(), 14 * 64 * 48 * 3);
    for (int k = 0; k < 3; ++k)
        EXPECT_NEAR(quint8(pixels[pixels.size() - 3 + k]), 255 - 64 * (k + 1), 2);

    outputOf("ffmpeg", "-f lavfi -i color=s=64x48:r=1:d=1 -f lavfi -i sine=d=1 -c:v ffv1 -c:a flac song.mkv");
    apply("song.mkv --in-place -f invert");
    EXPECT_EQ(outputOf("ffprobe", "-show_entries stream=codec_name -of csv=p=0 song.mkv"), "ffv1\nflac\n");
    expectFailure("apply in.png --in-place --duration 1 -f invert" + backend(), 1, "it is a still");
}

TEST_P(Clips, AFolderGivesItsAnimationsUnderTheirOwnNamesAndNoVideo)
{
    LW_SKIP_WITHOUT_FFMPEG();
    QDir(folder.path()).mkdir("in");
    outputOf("ffmpeg", "-start_number 10 -i shot_%d.png -frames 3 -c:v ffv1 in/a.mkv -frames 2 -pix_fmt bgra "
                       "-c:v libwebp_anim "
                       "-lossless 1 -f webp in/x%d.webp");
    QFile::copy(folder.filePath("shot_10.png"), folder.filePath("in/a.png"));
    const auto results = [&](const char* name) { return QDir(folder.filePath(name)).entryList(QDir::Files); };
    const reference::Picture second = reference::invert(reference::pictureOf(frames[1]));

    apply("in -o out/ -f invert");
    EXPECT_THAT(errors, HasSubstr("A video is filtered only where it is named"));
    ASSERT_EQ(results("out"), (QStringList{"a.png", "x%d.webp"}));
    EXPECT_LT(errorOfFrame("out/x%d.webp", 1, second), 0.51);

    apply("in -o pages/{name}.tif -f invert");
    EXPECT_EQ(results("pages"), (QStringList{"a.tif", "x%d.tif"}));
    apply("in -o firsts/{name}.jpg -f invert");
    EXPECT_THAT(results("firsts"), testing::Contains("x%d.jpg"));
}

LW_RUN_ON_EVERY_BACKEND(Clips);

} // namespace
} // namespace lw
