#include "app/files/video/video_clip.h"
#include "tests/files/clip_fixture.h"

#include <csignal>
#include <sys/resource.h>

namespace lw {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::IsEmpty;
using Sequences = ClipFiles;
using ClipOutputs = ClipFiles;

TEST_F(Sequences, AreWrittenFromTheirFirstNumberAndReadInAnyOrder)
{
    const std::vector<HostImage> frames = {noiseOfFormat({.size = {5, 3}}, 1),
                                           noiseOfFormat({.size = {5, 3}}, 2),
                                           noiseOfFormat({.size = {2, 7}}, 3)};
    ClipPlan plan = planFor(3);
    plan.info.firstNumber = 99;
    EXPECT_THAT(writeClip("a_%02d.png", frames, plan), IsEmpty());
    EXPECT_THAT(everythingInFolder(), ElementsAre("a_100.png", "a_101.png", "a_99.png"));
    EXPECT_EQ(largestDifference(frames[2], QImage(path("a_101.png"))), 0);
    write("a_098.png", "of another width");
    EXPECT_EQ(openClip(path("a_%d.png"))->info(), plan.info);
    expectFrames("a_%d.png", frames);

    const LoadedImage first = loadImage(path("a_%d.png"));
    EXPECT_TRUE(areSameImage(first.image, frames[0]) && first.hasMoreFrames);
    EXPECT_THAT(first.warnings, ElementsAre(AllOf(first.framesWarning, Mentions("3 pages or frames"))));
    EXPECT_TRUE(holdsImage(path("a_%d.png")));
    EXPECT_THAT(writeClip("a_%d.png", {frames[0]}, planFor(1)), ElementsAre(Mentions("numbers 0 to 0")));
}

TEST_F(Sequences, NameAMissingFrameAndYieldToAFileOfThatName)
{
    EXPECT_THAT(loadFailure(path("a%03d.png")), Mentions("no file has such a name"));
    writeClip("a%03d.png", noiseFrames(4, {.size = {3, 3}}));
    QFile::remove(path("a002.png"));
    EXPECT_THAT(failureOf([&] { openClip(path("a%03d.png")); }),
                AllOf(Mentions("frame 2"), Mentions("a002.png' is missing")));
    QFile::copy(path("a000.png"), path("a%03d.png"));
    const std::unique_ptr<ClipReader> still = openClip(path("a%03d.png"));
    EXPECT_EQ(still->info(), ClipInfo());
    EXPECT_FALSE(still->frame(0).hasMoreFrames);
    EXPECT_THAT(failureOf([&] { still->frame(1); }), Mentions("frames are 0 to 0"));
    EXPECT_FALSE(namesSequence(path("my%20dog.png")));
    EXPECT_FALSE(namesSequence(path("%d/a.png")));
}

TEST_F(Sequences, InPlaceKeepTheirLinksAndPermissions)
{
    writeClip("a%d.png", noiseFrames(2, {.size = {3, 3}}));
    QFile::setPermissions(path("a0.png"), QFile::ReadOwner | QFile::WriteOwner);
    QDir(folder.path()).mkdir("far");
    QFile::rename(path("a1.png"), path("far/real.png"));
    QFile::link(path("far/real.png"), path("a1.png"));
    EXPECT_THAT(failureOf([&] { copyClip("a%d.png", "a%d.png", {.first = 1, .count = 1}); }),
                Mentions("left out"));
    EXPECT_THAT(copyClip("a%d.png", "a%d.png", {.result = noiseImage({.size = {4, 2}})}), IsEmpty());
    EXPECT_EQ(QImage(path("a0.png")).size(), QSize(4, 2));
    EXPECT_EQ(QImage(path("far/real.png")).size(), QSize(4, 2));
    EXPECT_FALSE(QFile::permissions(path("a0.png")).testFlag(QFile::ReadOther));
    EXPECT_THAT(everythingInFolder(), ElementsAre("a0.png", "a1.png", "far"));
}

TEST_F(Sequences, PutTheOldFilesBackWhenALaterOneCannotTakeItsName)
{
    write("a0.png", "old");
    FileProgress progress;
    std::unique_ptr<ClipWriter> writer = openClipWriter(path("a%d.png"), planFor(3));
    for (const HostImage& frame : noiseFrames(3, {.size = {3, 3}}))
        writer->add(frame, nullptr, progress);
    QDir(folder.path()).mkdir("a2.png");
    EXPECT_THAT(failureOf([&] { writer->finish(progress); }), Mentions("a2.png' could not be put"));
    writer.reset();
    EXPECT_EQ(read("a0.png"), "old");
    EXPECT_THAT(everythingInFolder(), ElementsAre("a0.png", "a2.png"));
}

TEST_F(ClipOutputs, AreKnownByTheirNames)
{
    using enum ClipInfo::Kind;
    for (const char* name : {"a.GIF", "a.apng", "a.mp4"})
        EXPECT_TRUE(holdsOnlyFrames(name) && holdsFrames(name, Still)) << name;
    for (const char* name : {"a.tif", "a.tiff", "a.webp"})
        EXPECT_TRUE(!holdsOnlyFrames(name) && holdsFrames(name, Video)) << name;
    EXPECT_EQ(holdsFrames("a.png", Animation), hasVideoSupport());
    EXPECT_FALSE(namesSequence("50%discount.png"));
    EXPECT_FALSE(holdsFrames("a.png", Stack) || holdsFrames("a.jpg", Animation) || holdsOnlyFrames("a.png"));
    checkOutputPath(path("a.gif"));
    EXPECT_THAT(failureOf([&] { checkOutputPath(path("gone/a.mp4")); }), Mentions("does not exist"));
    EXPECT_THAT(failureOf([&] { checkOutputPath(path("a%d.gif")); }), Mentions("'gif' is not a format"));
    EXPECT_THAT(failureOf([&] { openClipWriter(path("a.jpg"), planFor(2)); }), Mentions("only one frame"));
}

TEST_F(ClipOutputs, ReplaceNothingAfterAFullDiskOrACancel)
{
    // Only the second is too large. GIF's library writes it a few frames later.
    std::vector<HostImage> frames(5, HostImage::allocate({.size = {64, 64}}));
    frames[1] = noiseImage({.size = {64, 64}});
    rlimit original = {};
    getrlimit(RLIMIT_FSIZE, &original);
    std::signal(SIGXFSZ, SIG_IGN);
    for (const auto& each :
         {std::pair("a.tif", "a.tif"), {"a.webp", "a.webp"}, {"a.gif", "a.gif"}, {"a%d.png", "a0.png"}}) {
        write(each.second, "old");
        const rlimit limit = {2000, original.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
        const QString failure = failureOf([&] { writeClip(each.first, frames); });
        setrlimit(RLIMIT_FSIZE, &original);
        EXPECT_THAT(failure,
                    AllOf(Mentions(qt_error_string(EFBIG)), Mentions("write frame"), Mentions(each.first)));

        FileProgress progress;
        std::unique_ptr<ClipWriter> writer = openClipWriter(path(each.first), planFor(2));
        writer->add(frames[0], nullptr, progress);
        progress.cancel();
        EXPECT_THAT(failureOf([&] { writer->add(frames[1], nullptr, progress); }), Mentions("cancelled"));
        FileProgress fresh;
        EXPECT_THAT(failureOf([&] { writer->finish(fresh); }), Mentions("frame 1 was not written"));
        writer.reset();
        EXPECT_EQ(read(each.second), "old");
        EXPECT_THAT(everythingInFolder(), ElementsAre(each.second));
        QFile::remove(path(each.second));
    }
}

TEST_F(ClipOutputs, WarnOnceAndNotForEveryFrame)
{
    EXPECT_THAT(writeClip("a%d.bmp", noiseFrames(3, {.size = {3, 3}, .depth = Depth::Int16})),
                ElementsAre(AllOf(Mentions("a%d.bmp"), Mentions("clamped"))));
}

} // namespace
} // namespace lw
