#include "app/window/background.h"
#include "app/window/save_options_form.h"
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
    window->document().step().setValue("sigma", "3");
    answerBox("Save the changes", "Cancel");
    EXPECT_FALSE(window->close());
    EXPECT_TRUE(commands().save(folder.filePath("soft.png")));
    EXPECT_TRUE(window->close());
}

TEST_P(OpeningAndSaving, SavingAsksForTheOptionsOfTheFormat)
{
    start();
    answerFileName(folder.filePath("a.jpg"));
    answer([](QWidget* options) { QTest::keyClick(options, Qt::Key_Escape); });
    EXPECT_FALSE(commands().chooseAndSave());
    EXPECT_EQ(folder.names(), QStringList());

    answerFileName(folder.filePath("a.jpg"));
    answer([](QWidget* options) {
        options->findChild<QCheckBox*>("saveUsualQuality")->click();
        options->findChild<QSpinBox*>("saveQuality")->setValue(20);
        QTest::keyClick(options, Qt::Key_Return);
    });
    EXPECT_TRUE(commands().chooseAndSave());
    saveImage(folder.filePath("expected.jpg"), image, nullptr, {.quality = 20});
    EXPECT_EQ(folder.bytesOf("a.jpg"), folder.bytesOf("expected.jpg"));

    answerFileName(folder.filePath("no-options.bmp"));
    EXPECT_TRUE(commands().chooseAndSave());
}

LW_RUN_ON_EVERY_BACKEND(OpeningAndSaving);

TEST(SaveOptionsForms, OfferAndGiveOnlyWhatTheFormatHas)
{
    QWidget dialog;
    SaveOptionsForm form(*new QFormLayout(&dialog));
    const auto enabledFor = [&](const QString& suffix) {
        form.setSuffix(suffix);
        QStringList names;
        for (const QString name : {"Metadata", "UsualQuality", "Compression", "Background"}) {
            if (dialog.findChild<QWidget*>("save" + name)->isEnabled())
                names << name;
        }
        return names.join(' ').toStdString();
    };
    EXPECT_EQ(enabledFor("JPEG"), "Metadata UsualQuality Background");
    EXPECT_EQ(enabledFor("tif"), "Metadata Compression");
    EXPECT_EQ(enabledFor("pgm"), "Background");
    EXPECT_EQ(enabledFor("webp"), "Metadata UsualQuality");
    EXPECT_EQ(form.options().quality, std::nullopt);
    EXPECT_EQ(form.options().metadata, KeptMetadata::Usual);

    EXPECT_EQ(enabledFor(""), "Metadata UsualQuality Compression Background");
    dialog.findChild<QComboBox*>("saveMetadata")->setCurrentText("None");
    dialog.findChild<QComboBox*>("saveCompression")->setCurrentText("0 (none)");
    User user;
    user.answer([](QWidget* chooser) {
        qobject_cast<QColorDialog*>(chooser)->setCurrentColor(Qt::blue);
        qobject_cast<QDialog*>(chooser)->accept();
    });
    dialog.findChild<QPushButton*>("saveBackground")->click();
    EXPECT_EQ(form.options().metadata, KeptMetadata::None);
    EXPECT_EQ(form.options().compression, 0);
    EXPECT_THAT(form.options().background, testing::ElementsAre(0, 0, 1));
    form.setSuffix("jpg");
    EXPECT_EQ(form.options().compression, std::nullopt);
}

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
