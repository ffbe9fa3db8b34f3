#include "tests/files/image_fixture.h"

#include <QDir>

namespace lw {
namespace {

using WatchedFiles = ImageFiles;

TEST_F(WatchedFiles, ReachTheEnd)
{
    for (const QString& suffix : writableSuffixes()) {
        FileProgress writing;
        FileProgress reading;
        saveImage(path("a." + suffix), noiseImage({.size = {31, 40}}), nullptr, {}, &writing);
        loadImage(path("a." + suffix), &reading);
        EXPECT_EQ(writing.fraction(), 1) << qPrintable(suffix);
        EXPECT_EQ(reading.fraction(), 1) << qPrintable(suffix);
    }
}

TEST_F(WatchedFiles, StopEarlyWhenCancelledAndLeaveTheOldFile)
{
    const HostImage image = noiseImage({.size = {31, 4000}});
    for (const QString& suffix : writableSuffixes()) {
        SCOPED_TRACE(qPrintable(suffix));
        const QString name = "a." + suffix;
        FileProgress progress;
        progress.cancel();
        saveImage(path(name), image, nullptr);
        EXPECT_THAT(failureOf([&] { loadImage(path(name), &progress); }), Mentions("cancelled"));
        EXPECT_LT(progress.fraction(), 0.5);
        write(name, "old");
        EXPECT_THAT(failureOf([&] { saveImage(path(name), image, nullptr, {}, &progress); }),
                    Mentions("cancelled"));
        EXPECT_LT(progress.fraction(), 0.5);
        EXPECT_TRUE(read(name) == "old");
    }
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), writableSuffixes().size());
}

} // namespace
} // namespace lw
