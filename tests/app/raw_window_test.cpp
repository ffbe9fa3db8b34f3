#include "app/window/raw_format_dialog.h"
#include "tests/app/window_fixture.h"

namespace lw {
namespace {

using RawFramesInWindow = WithWorkbench;

TEST_P(RawFramesInWindow, AreAskedAboutOnceAndSavedInTheirLayout)
{
    start();
    // It starts as a project's JSON does.
    const QByteArray frame = '{' + QByteArray(44, 'a');
    const QString path = folder.store("frames.raw", frame + QByteArray(45, 'b'));
    answer([](QWidget* dialog) { QTest::keyClick(dialog, Qt::Key_Escape); });
    window->projects().open(path);
    EXPECT_FALSE(window->images().isOpening());

    answer([](QWidget* dialog) {
        const auto fit = [&] { return dialog->findChild<QLabel*>("rawFit")->text().toStdString(); };
        QPushButton* open = dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Open);
        dialog->findChild<QComboBox*>("rawLayout")->setCurrentText("bgr24");
        dialog->findChild<QSpinBox*>("rawHeight")->setValue(3);
        dialog->findChild<QSpinBox*>("rawWidth")->setValue(4);
        EXPECT_THAT(fit(), testing::HasSubstr("18 too many"));
        EXPECT_FALSE(open->isEnabled());
        dialog->findChild<QSpinBox*>("rawWidth")->setValue(5);
        EXPECT_THAT(fit(), testing::HasSubstr("exactly 2 frame"));
        EXPECT_TRUE(eventually([&] { return !dialog->findChild<QLabel*>("rawPreview")->pixmap().isNull(); }));
        open->click();
    });
    window->projects().open(path);
    ASSERT_TRUE(eventually([&] { return window->document().path() == path; }));

    const QString project = folder.filePath("work.lampwork");
    ASSERT_TRUE(window->projects().saveTo(project));
    const QJsonDocument stored = QJsonDocument::fromJson(folder.bytesOf("work.lampwork"));
    EXPECT_EQ(stored["version"], 3);
    EXPECT_EQ(stored["raw"], "5x3:bgr24");
    window->projects().closeTab(window->tabs().currentIndex());
    window->projects().open(project);
    ASSERT_TRUE(eventually([&] { return window->sceneLink().player().info().frameCount() == 2; }));
    EXPECT_FALSE(window->document().contents().hasUnsavedWork());
    window->projects().copyCommandLine();
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(),
                testing::HasSubstr("-filtered.raw --raw 5x3:bgr24"));

    answerFileName(folder.filePath("first.raw"));
    answer([](QWidget* options) {
        EXPECT_EQ(options->findChild<QComboBox*>("rawLayout")->currentText(), "bgr24");
        QTest::keyClick(options, Qt::Key_Return);
    });
    EXPECT_TRUE(window->images().chooseAndSave());
    EXPECT_EQ(folder.bytesOf("first.raw"), frame);
}

LW_RUN_ON_EVERY_BACKEND(RawFramesInWindow);

TEST(RawFormatGuesses, GoByTheNameAndThenByWhatDividesTheFile)
{
    const RawFormat last = RawFormat::parse("7x5:bgra");
    EXPECT_EQ(guessRawFormat("cam2_333x201_p010le.raw", 1, last).text(), "333x201:p010le");
    EXPECT_EQ(guessRawFormat("foreman.yuv", qint64(352) * 288 * 3 / 2 * 7, {}).text(), "352x288:yuv420p");
    EXPECT_EQ(guessRawFormat("dump.bin", 280, last), last);
}

TEST(RawFormatsInProjects, MeanNothingBeforeVersion3)
{
    const QJsonObject old{{"format", "lampwork-project"},
                          {"version", 2},
                          {"image", "/a.png"},
                          {"stack", QJsonArray()},
                          {"raw", "a note"}};
    const Project project = decodeProject(old, {});
    EXPECT_FALSE(project.raw.isUsed());
    EXPECT_EQ(encodeProject(project, {})["raw"], "a note");
}

} // namespace
} // namespace lw
