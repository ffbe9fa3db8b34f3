#include "app/window/background.h"
#include "tests/app/window_fixture.h"

namespace lw {
namespace {

class OpeningAndSaving : public WithWorkbench {
protected:
    QProgressDialog* dialog() const { return window->findChild<QProgressDialog*>("workDialog"); }

    /// Keeps background work from starting, so that it can be cancelled however quick it is.
    void holdBackWork()
    {
        QThreadPool* pool = backgroundPool();
        for (int thread = 0; thread < pool->maxThreadCount(); ++thread)
            pool->start([this] { gate.acquire(); });
    }

    void cancelAndLetWorkRun()
    {
        dialog()->findChild<QPushButton*>()->click();
        gate.release(backgroundPool()->maxThreadCount());
    }

    ImageCommands& commands() const { return window->images(); }

    QSemaphore gate;
};

TEST_P(OpeningAndSaving, ACancelledOpeningKeepsThePicture)
{
    start();
    saveImage(folder.filePath("other.png"), reference::noise({{55, 77}}), nullptr);
    holdBackWork();
    commands().open(folder.filePath("other.png"));
    EXPECT_TRUE(eventually([&] { return dialog()->isVisible(); }));
    cancelAndLetWorkRun();
    ASSERT_TRUE(eventually([&] { return !dialog(); }));
    EXPECT_TRUE(window->document().image().image == image);
}

TEST_P(OpeningAndSaving, ACancelledSaveKeepsTheOldFile)
{
    start();
    folder.store("a.png", "old");
    for (const bool hasFilter : {false, true}) {
        if (hasFilter)
            window->document().preview(presetStep("invert"));
        holdBackWork();
        QTimer::singleShot(0, [&] { cancelAndLetWorkRun(); });
        EXPECT_FALSE(commands().save(folder.filePath("a.png")));
        EXPECT_EQ(folder.bytesOf("a.png"), "old");
    }
}

TEST_P(OpeningAndSaving, ClosingAsksOnlyAboutAPreviewThatTheUserChanged)
{
    start({presetStep("gaussian")});
    window->document().setImage({image}, folder.filePath("photo.png"));
    EXPECT_TRUE(window->projects().confirmLosingAll());
    window->document().setValue("sigma", "3");
    answerBox("Save the changes", "Cancel");
    EXPECT_FALSE(window->close());
    EXPECT_TRUE(commands().save(folder.filePath("soft.png")));
    EXPECT_TRUE(window->close());
}

LW_RUN_ON_EVERY_BACKEND(OpeningAndSaving);

TEST(WorkDialogs, FollowTheWork)
{
    const WorkDialog dialog(
        "Working", [] { return 0.25; }, [] {}, nullptr);
    EXPECT_TRUE(
        QTest::qWaitFor([&] { return dialog.value() > 0 && dialog.value() * 4 == dialog.maximum(); }));
}

TEST(WorkDialogs, AnImageLoadsWithoutAWindow)
{
    const ScratchFolder folder;
    saveImage(folder.filePath("a.png"), reference::noise({{5, 7}}), nullptr);
    EXPECT_EQ(loadImageBehindDialog(folder.filePath("a.png")).value_or(LoadedImage()).image.format.size,
              QSize(5, 7));
    EXPECT_THROW(loadImageBehindDialog(folder.filePath("absent.png")), Error);
}

} // namespace
} // namespace lw
