#include "app/project/project_file.h"
#include "tests/app/window_fixture.h"
#include "tests/files/ffmpeg_presence.h"
#include "tests/support/frames.h"
#include "tests/support/processes.h"
#include "widgets/panels/scrubber.h"

#include <QProcess>
#include <QToolButton>

#include <unistd.h>

namespace lw {
namespace {

using reference::Pixel;

class Playing : public WithWorkbench {
protected:
    void startOnClip(const Stack& stack)
    {
        for (int index = 0; index < int(frames.size()); ++index)
            saveImage(folder.filePath(QString("shot_%1.png").arg(index)), frames[size_t(index)], nullptr);
        startOn(folder.filePath("shot_%d.png"), stack);
    }

    void startOn(const QString& path, const Stack& stack)
    {
        window = std::make_unique<MainWindow>(loadImage(path), path, stack, DeviceChoice{GetParam()});
        showWindow(*window, window->viewport());
        rest();
    }

    Player& player() const { return window->sceneLink().player(); }
    void rest()
    {
        ASSERT_TRUE(eventually([&] { return player().isSettled() && viewport->renderer().isIdle(); }));
    }

    void scrubTo(int index)
    {
        auto* scrubber = child<Scrubber>("scrubber");
        QTest::mouseClick(scrubber, Qt::LeftButton, {},
                          {10 + (scrubber->width() - 20) * index / scrubber->maximum(), 10});
        rest();
    }

    reference::Picture meanUpTo(int last) const
    {
        return [=, this](int x, int y) {
            Pixel sum = {};
            for (const HostImage& each : std::span(frames).first(size_t(last) + 1)) {
                for (int k = 0; k < 4; ++k)
                    sum[k] += reference::pixelAt(each, x, y)[k] / (last + 1);
            }
            return sum;
        };
    }

    const std::vector<HostImage> frames = noiseFrames(image.format, 6);
    const Step averaging = textStep(
        "float4 filter(Image src, int2 p, Image last /* @previous */, float n /* @value frame + 1 */)\n"
        "{ return mix(read(last, p), read(src, p), 1 / n); }");
};

TEST_P(Playing, AClipIsSteppedScrubbedLoopedAndEditedWhileItPlays)
{
    startOnClip(
        {presetStep("invert"), textStep("float4 filter(Image src, int2 p) { return read(src, p) * 1.0f; }")});
    trigger("nextFrame");
    rest();
    EXPECT_LT(errorFrom(reference::invert(reference::pictureOf(frames[1]))), 0.51);
    scrubTo(4);
    EXPECT_LT(errorFrom(reference::invert(reference::pictureOf(frames[4]))), 0.51);
    trigger("loopToHere");
    scrubTo(2);
    trigger("loopFromHere");

    QList<int> seen;
    QObject::connect(&player(), &Player::frameShown, [&] { seen << player().position(); });
    trigger("play");
    window->document().setKernelText(
        "test.cl", "float4 filter(Image src, int2 p) { return (float4)(1 - read(src, p).xyz, 1); }");
    window->document().select(0);
    ASSERT_TRUE(eventually([&] { return seen.count(2) >= 2; }));
    EXPECT_TRUE(player().isPlaying());
    trigger("play");
    rest();
    EXPECT_THAT(seen, testing::Each(testing::AllOf(testing::Ge(2), testing::Le(4))));
    EXPECT_LT(errorFrom(reference::pictureOf(frames[size_t(player().position())])), 0.51);
    window.reset();
}

TEST_P(Playing, FeedbackShowsAndSavesWhatPlayingFromTheStartGives)
{
    startOnClip({averaging});
    scrubTo(4);
    EXPECT_LT(errorFrom(meanUpTo(4)), 0.51);
    trigger("previousFrame");
    rest();
    EXPECT_LT(errorFrom(meanUpTo(3)), 0.51);

    // Another size loses the state.
    window->document().setEntries(
        {{.step = presetStep("crop", {{"x", "0"}, {"y", "0"}, {"width", "90"}, {"height", "70"}})},
         {.step = averaging}},
        1);
    rest();
    EXPECT_EQ(player().position(), 3);
    EXPECT_LT(screenError(meanUpTo(3), {0, 0, 90, 70}), 0.51);

    ASSERT_TRUE(window->images().save(folder.filePath("frame.png")));
    EXPECT_LT(reference::largestError(loadImage(folder.filePath("frame.png")).image, meanUpTo(3)), 0.51);
    trigger("loopFromHere");
    ASSERT_TRUE(window->clipSaving().save(folder.filePath("clip.tif")));
    const std::unique_ptr<ClipReader> saved = openClip(folder.filePath("clip.tif"));
    ASSERT_EQ(saved->info().frameCount(), 3);
    EXPECT_LT(reference::largestError(saved->frame(2).image, meanUpTo(5)), 0.51);
}

TEST_P(Playing, AFileLeadsToItsSequenceWhoseSummaryFollowsAnEdit)
{
    startOnClip({presetStep("project")});
    window->images().replaceBy(folder.filePath("shot_2.png"));
    trigger("openSequence");
    rest();
    EXPECT_EQ(window->document().path(), folder.filePath("shot_%d.png"));
    window->document().step().setValue("mode", "Mean");
    rest();
    EXPECT_LT(errorFrom(meanUpTo(5)), 0.51);
}

TEST_P(Playing, ADocumentKeepsItsPlaceAndLoop)
{
    startOnClip({presetStep("invert")});
    player().setLoop({1, 4});
    scrubTo(3);
    const DocumentContents clip = window->document().exchange(DocumentContents::of({{image}}));
    EXPECT_FALSE(player().hasTime());
    window->document().exchange(clip);
    rest();
    EXPECT_EQ(player().loop(), (FrameRange{1, 4}));
    EXPECT_LT(errorFrom(reference::invert(reference::pictureOf(frames[3]))), 0.51);

    // A sequence is no file, and yet it is not gone.
    ASSERT_TRUE(window->projects().saveTo(folder.filePath("work.lampwork")));
    EXPECT_EQ(window->document().path(), folder.filePath("shot_%d.png"));
}

TEST_P(Playing, ATypingErrorCostsNeitherThePlaceNorTheState)
{
    start({averaging});
    player().seek(3);
    rest();
    const quint64 take = player().shown().value_or(Player::Shown()).moment.take;
    window->document().setKernelText("test.cl", "float4 filter(");
    EXPECT_TRUE(child<QWidget>("timeBar")->isVisible());
    window->document().setKernelText("test.cl", averaging.source.text + '\n');
    rest();
    EXPECT_EQ(player().position(), 3);
    EXPECT_EQ(player().shown().value_or(Player::Shown()).moment.take, take);
    EXPECT_LT(errorFrom(reference::pictureOf(image)), 0.51);
}

TEST_P(Playing, KeyframesAreSetRecordedUndoneAndStored)
{
    start({presetStep("flashlight", {{"pos", "20,30"}})});
    EXPECT_FALSE(child<QWidget>("timeBar")->isVisible());
    trigger("animate");
    child<QToolButton>("pos/key")->click();
    player().seek(60);
    rest();
    drag(positionOf(20, 30), positionOf(120, 70));
    const auto stored = [&] { return window->document().selected()->step.values["pos"]; };
    EXPECT_EQ(stored(), "0s:20,30;2s:120,70");
    player().seek(15);
    rest();
    EXPECT_EQ(value("pos"), "45,40");
    EXPECT_EQ(formatVersionOf(window->document().contents().toProject()), 2);

    trigger("record");
    EXPECT_TRUE(child<QAction>("record")->isChecked());
    EXPECT_FALSE(player().isPlaying());
    QTest::mousePress(viewport, Qt::LeftButton, {}, positionOf(45, 40));
    moveMouse(positionOf(60, 9), Qt::LeftButton);
    EXPECT_TRUE(player().isPlaying());
    for (const int x : {70, 80}) {
        // Before the last move it rests.
        for (int waits = x == 80 ? 3 : 1; waits > 0; --waits)
            ASSERT_TRUE(
                eventually([&, before = player().position()] { return player().position() != before; }));
        moveMouse(positionOf(x, 9), Qt::LeftButton);
    }
    QTest::mouseRelease(viewport, Qt::LeftButton, {}, positionOf(80, 9));
    trigger("record");
    EXPECT_THAT(stored().toStdString(),
                testing::MatchesRegex("0s:20,30;0.467s:45,40;0.5s:60,9;.*s:70,9;.*s:70,9;.*s:80,9"));
    window->document().undo();
    EXPECT_EQ(stored(), "0s:20,30;2s:120,70");
}

TEST_P(Playing, AnAutomaticRangeCoversTheFramesSeenUntilSomethingElseChanges)
{
    // Blank, three that are dim, and one that is not.
    for (int index = 0; index < 5; ++index) {
        HostImage slice =
            HostImage::allocate({.size = {16, 16}, .depth = Depth::UInt16, .isGray = true, .channels = 1});
        for (int at = 0; at < 256; ++at)
            slice.samples<quint16>()[at] = quint16(at * (index < 4 ? index : 200));
        saveImage(folder.filePath(QString("dim_%1.png").arg(index)), slice, nullptr);
    }
    startOn(folder.filePath("dim_%d.png"), {});
    const auto whiteAt = [&](int index) {
        player().seek(index);
        rest();
        return qRound(frame.range.levels.white * 65535);
    };
    EXPECT_EQ(whiteAt(1), 255);
    EXPECT_EQ(whiteAt(3), 765);
    EXPECT_EQ(whiteAt(0), 765);
    EXPECT_EQ(whiteAt(1), 765);
    window->document().setViewRange({.mode = ViewRange::Mode::Fitted});
    EXPECT_EQ(whiteAt(2), 510);
    window->document().setViewRange({});
    EXPECT_EQ(whiteAt(2), 510);
    EXPECT_EQ(whiteAt(4), 65535);
    EXPECT_EQ(whiteAt(1), 65535);
}

TEST_P(Playing, NoSaveReplacesTheFramesOfAnyTab)
{
    startOnClip({});
    const QString stack = folder.filePath("stack.tif");
    ASSERT_TRUE(window->clipSaving().save(stack));
    const QByteArray before = folder.bytesOf("stack.tif");
    const QByteArray second = folder.bytesOf("shot_1.png");
    window->images().adopt(loadImage(stack), stack);
    rest();
    const auto expectRefusal = [&](const std::function<bool()>& save) {
        answerBox("is open in a tab", "OK");
        EXPECT_FALSE(save());
    };
    expectRefusal([&] { return window->images().save(stack); });
    expectRefusal([&] { return window->clipSaving().save(folder.filePath("shot_%d.png")); });
    window->images().adopt({image}, {});
    expectRefusal([&] { return window->images().save(stack); });
    expectRefusal([&] { return window->images().save(folder.filePath("shot_1.png")); });
    EXPECT_TRUE(folder.bytesOf("stack.tif") == before);
    EXPECT_TRUE(folder.bytesOf("shot_1.png") == second);
}

TEST_P(Playing, AVideoIsIndexedOnceForOpeningPlayingAndSaving)
{
    LW_SKIP_WITHOUT_FFMPEG();
    const QString path = folder.filePath("a.mkv");
    ASSERT_EQ(
        QProcess::execute(
            "ffmpeg", QString("-v error -nostdin -f lavfi -i testsrc2=s=64x48 -frames 4 -c:v ffv1").split(' ')
                          << path),
        0);
    const LoadedImage first = loadImage(path);
    // Nobody can open it again now.
    ASSERT_TRUE(QFile::remove(path));
    window = std::make_unique<MainWindow>(first, path, Stack(), DeviceChoice{GetParam()});
    showWindow(*window, window->viewport());
    rest();
    ASSERT_TRUE(window->clipSaving().save(folder.filePath("a.tif")));
    EXPECT_EQ(openClip(folder.filePath("a.tif"))->info().frameCount(), 4);
    window->document().setImage({image}, {});
    EXPECT_TRUE(eventually([] { return childrenOf(getpid(), "lampwork-video").isEmpty(); }));
}

LW_RUN_ON_EVERY_BACKEND(Playing);

} // namespace
} // namespace lw
