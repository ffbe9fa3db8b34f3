#include "app/project/shell_command.h"
#include "gpu/base/installation.h"
#include "gpu/display/held_kernels.h"
#include "tests/app/window_fixture.h"
#include "widgets/editor/editor_panel.h"

namespace lw {
namespace {

class Projects : public WithWorkbench {
protected:
    void TearDown() override { QDir(stateFolder()).removeRecursively(); }

    Document& document() const { return window->document(); }
    QListWidget* list() const { return child<QListWidget>("stackList"); }

    void clickRow(int row, int x = 60) const
    {
        QTest::mouseClick(list()->viewport(), Qt::LeftButton, {},
                          {x, list()->visualItemRect(list()->item(row)).center().y()});
    }

    void openPhoto(const QString& name = "it's a photo.png")
    {
        saveImage(folder.filePath(name), image, nullptr);
        window->projects().open(folder.filePath(name));
        ASSERT_TRUE(eventually([&] { return document().path().endsWith(name); }));
    }

    void expectSameBits(const QString& name, const QString& other) const
    {
        EXPECT_TRUE(std::ranges::equal(loadImage(folder.filePath(name)).image.pixels->bytes(),
                                       loadImage(folder.filePath(other)).image.pixels->bytes()))
            << name.toStdString();
    }

    void runInShell(const QString& command) const
    {
        QProcess shell;
        shell.setWorkingDirectory(folder.path());
        shell.start("sh",
                    {"-c", QString("lampwork() { \"$0/lampwork\" \"$@\" --backend $B; }; B=$1\n") + command,
                     QCoreApplication::applicationDirPath(), backendId(GetParam())});
        ASSERT_TRUE(shell.waitForFinished(120'000));
        ASSERT_EQ(shell.exitCode(), 0) << shell.readAllStandardError().data();
    }

    Step dimmer(const QString& by) const
    {
        return {{folder.store("dim.cl", dimming), dimming}, {{"by", by}}};
    }

    static reference::Picture times(const reference::Picture& picture, double by)
    {
        return [=](int x, int y) {
            return reference::withColors(picture(x, y), [&](int, double v) { return v * by; });
        };
    }

    const QByteArray dimming =
        "float4 filter(Image src, int2 p, float by /* @range 0 1 */) { return read(src, p) * by * 1.0f; }\n";
};

TEST_P(Projects, EveryEditOfTheStackShowsAndCanBeUndone)
{
    start({dimmer("0.5"), presetStep("invert")});
    const reference::Picture dimmed = times(original, 0.5);
    std::vector<reference::Picture> pictures = {reference::invert(dimmed)};
    const auto expectNext = [&](const reference::Picture& picture) {
        EXPECT_LT(errorFrom(picture), 0.51) << "edit " << pictures.size();
        pictures.push_back(picture);
    };
    // What a drop in the list does.
    list()->model()->moveRow({}, 1, {}, 0);
    expectNext(times(inverted, 0.5));
    clickRow(0, 10);
    expectNext(dimmed);
    clickRow(1);
    trigger("duplicateStep");
    expectNext(times(original, 0.25));
    QSlider* slider = child<QDockWidget>("filterDock")->findChildren<QSlider*>("by").last();
    QTest::mousePress(slider, Qt::LeftButton, {}, slider->rect().center());
    for (const int tenths : {7, 9, 10})
        slider->setSliderPosition(slider->maximum() * tenths / 10);
    QTest::mouseRelease(slider, Qt::LeftButton, {}, slider->rect().center());
    expectNext(dimmed);
    retype("1.0f", "0.5f");
    expectNext(times(original, 0.125));
    clickRow(1);
    trigger("viewUpToStep");
    EXPECT_LT(errorFrom(times(original, 0.25)), 0.51);
    trigger("viewUpToStep");
    trigger("removeStep");
    expectNext(dimmed);

    viewport->setFocus();
    for (size_t back = pictures.size() - 1; back-- > 0;) {
        trigger("undo");
        EXPECT_LT(errorFrom(pictures[back]), 0.51) << "back to " << back;
    }
    EXPECT_FALSE(document().canUndo());
    EXPECT_EQ(window->editor().kernel(folder.filePath("dim.cl")).value_or(KernelText()).text, dimming);
    while (document().canRedo())
        trigger("redo");
    EXPECT_LT(errorFrom(pictures.back()), 0.51);
}

TEST_P(Projects, AnEditRerunsOnlyTheStepsFromThereOn)
{
    start({dimmer("0.9"), dimmer("0.8"), dimmer("0.7"), dimmer("0.6")});
    for (const int step : {2, 0, 3, 1}) {
        clickRow(step);
        document().step().setValue("by", "0.5");
        settle();
        EXPECT_EQ(std::ranges::count_if(frame.reply.steps,
                                        [](const StepReport& each) { return !each.passes.empty(); }),
                  4 - int(step));
    }
    EXPECT_LT(errorFrom(times(original, 0.0625)), 0.51);
}

TEST_P(Projects, RecipesCommandsAndBatchesGiveTheBitsThatTheWindowSaves)
{
    start();
    openPhoto();
    document().preview(presetStep("flashlight", {{"pos", "30%,40%"}}));
    document().apply();
    document().preview(dimmer("0.7"));
    for (const bool isEdited : {false, true}) {
        if (isEdited)
            retype("1.0f", "0.9f");
        settle();
        ASSERT_TRUE(window->images().save(folder.filePath("window.png")));
        activate();
        trigger("copyCommandLine");
        EXPECT_EQ(QApplication::clipboard()->text().contains("--recipe"), isEdited);
        runInShell(QApplication::clipboard()->text());
        expectSameBits("it's a photo-filtered.png", "window.png");
    }
    answerFileName(folder.filePath("look.lwrecipe"));
    trigger("saveRecipe");
    runInShell("mkdir in; cp *photo.png in/a.png; lampwork apply in -o cli/ --recipe look.lwrecipe");
    expectSameBits("cli/a.png", "window.png");
    answer([&](QWidget* dialog) {
        dialog->findChild<QLineEdit*>("batchInput")->setText(folder.filePath("in"));
        dialog->findChild<QLineEdit*>("batchOutput")->setText(folder.filePath("dialog"));
        auto* button = dialog->findChild<QPushButton*>("startBatch");
        button->click();
        EXPECT_TRUE(eventually([&] { return button->isEnabled(); }));
        dialog->close();
    });
    trigger("batch");
    expectSameBits("dialog/a.png", "window.png");
}

TEST_P(Projects, CopiedPythonGivesTheBitsThatTheWindowSaves)
{
    const QString package = installedPath("python");
    if (!QFileInfo::exists(package))
        GTEST_SKIP() << "The Python module is not built.";
    start();
    openPhoto();
    saveImage(folder.filePath("in.npy"), image, nullptr);
    document().preview(dimmer("0.7"));
    for (const bool isPlain : {true, false}) {
        if (!isPlain) {
            retype("1.0f", "0.9f /* \"\\ */");
            document().apply();
            document().preview(presetStep("flashlight", {{"pos", "30,40.5"}}));
        }
        settle();
        ASSERT_TRUE(window->images().save(folder.filePath("window.npy")));
        activate();
        trigger("copyPython");
        const QString code = QApplication::clipboard()->text();
        EXPECT_TRUE(code.contains(isPlain ? "dim.cl\", by=0.7)" : "{\"pos\": [30, 40.5]}"))
            << code.toStdString();
        // The module takes the best device, which need not be this test's.
        const QString codes = GetParam() == chooseDevice({}).backend ? "0" : "1";
        folder.store("copied.py",
                     ("import numpy\nimage = numpy.load('in.npy')\n" + code +
                      "assert abs(result - numpy.load('window.npy').astype(int)).max() <= " + codes)
                         .toUtf8());
        runInShell("PYTHONPATH=" + shellQuoted(package) + ' ' +
                   shellQuoted(LAMPWORK_SOURCE_DIR "/.deps/python/bin/python") + " copied.py");
    }
}

TEST_P(Projects, AProjectComesBackWholeAndAStrangersKernelWaitsToBeRead)
{
    start({dimmer("0.5"), presetStep("invert")});
    clickRow(0);
    retype("1.0f", "0.5f");
    viewport->setOutlook({3, {50, 40}});
    viewport->setFocus();
    answerFileName(folder.filePath("work.lampwork"));
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_TRUE(window->close()) << "Nothing is left to ask about.";

    const reference::Picture both = reference::invert(times(original, 0.25));
    const auto reopen = [&] {
        frameCount = 0;
        start();
        window->projects().open(folder.filePath("work.lampwork"));
        activate();
    };
    reopen();
    EXPECT_LT(errorFrom(both), 0.51);
    EXPECT_EQ(std::tuple(viewport->outlook().zoom, viewport->outlook().centre.toPoint(),
                         document().selectedIndex()),
              std::tuple(3, QPoint(50, 40), 0));

    // As on another machine.
    QDir(stateFolder()).removeRecursively();
    QFile::rename(folder.filePath("work-image.png"), folder.filePath("moved.png"));
    answerBox("work-image.png", "Locate");
    answerFileName(folder.filePath("moved.png"));
    answer([](QWidget* dialog) {
        EXPECT_TRUE(dialog->findChild<CodeEditor*>()->text().contains("by * 0.5f"));
        dialog->close();
    });
    reopen();
    EXPECT_LT(errorFrom(inverted), 0.01);
    trigger("saveProject");
    EXPECT_TRUE(folder.bytesOf("work.lampwork").contains("by * 0.5f"));
    answerBox("cannot run", "OK");
    trigger("saveImageAs");
    answer([](QWidget* dialog) { dialog->findChild<QPushButton*>("runKernels")->click(); });
    trigger("mendStep");
    EXPECT_LT(errorFrom(both), 0.51);
}

TEST_P(Projects, TheSecondOfTwoWindowsAsksBeforeItSaves)
{
    start({presetStep("gaussian")});
    const QString path = folder.filePath("work.lampwork");
    ASSERT_TRUE(window->projects().saveTo(path));
    MainWindow second(LoadedImage{image}, QString(), {}, DeviceChoice{GetParam()});
    second.projects().open(path);
    document().step().setValue("sigma", "3.75");
    ASSERT_TRUE(window->projects().save());
    const QByteArray first = folder.bytesOf("work.lampwork");

    second.document().step().setValue("sigma", "7.25");
    answerBox("work.lampwork has changed on disk", "Cancel");
    EXPECT_FALSE(second.projects().save());
    EXPECT_TRUE(second.document().contents().hasUnsavedWork());
    EXPECT_EQ(folder.bytesOf("work.lampwork"), first);
    answerBox("changed on disk", "Overwrite");
    EXPECT_TRUE(second.projects().save());
    EXPECT_TRUE(second.projects().save());

    answerBox("changed on disk", "Save As");
    answerFileName(folder.filePath("mine.lampwork"));
    EXPECT_TRUE(window->projects().save());
    EXPECT_EQ(folder.bytesOf("mine.lampwork"), first);
    EXPECT_TRUE(folder.bytesOf("work.lampwork").contains("7.25"));
}

TEST_P(Projects, SavingOverARecipeThatChangedAsks)
{
    start({presetStep("invert")});
    const auto save = [&](const char* button) {
        answerFileName(folder.filePath("look.lwrecipe"));
        if (button)
            answerBox("look.lwrecipe has changed on disk", button);
        trigger("saveRecipe");
    };
    save(nullptr);
    const QByteArray theirs = folder.bytesOf("look.lwrecipe").replace("invert", "median");
    folder.store("look.lwrecipe", theirs);
    save("Cancel");
    EXPECT_EQ(folder.bytesOf("look.lwrecipe"), theirs);
    window->projects().open(folder.filePath("look.lwrecipe"));
    save(nullptr);
}

TEST_P(Projects, ThePixelsOfImagesThatHaveGoneCanBeKept)
{
    start();
    // The further image must not be given this name once it is free.
    openPhoto("work-image.png");
    const HostImage other = reference::noise({image.format.size, Depth::UInt16});
    saveImage(folder.filePath("other.png"), other, nullptr);
    document().preview(presetStep("blend"));
    document().step().setValue("other", folder.filePath("other.png"), other);
    ASSERT_TRUE(window->projects().saveTo(folder.filePath("work.lampwork")));
    const QByteArray before = folder.bytesOf("work.lampwork");
    QFile::remove(folder.filePath("work-image.png"));
    QFile::remove(folder.filePath("other.png"));

    answerBox("work-image.png", "Cancel");
    EXPECT_FALSE(window->projects().save());
    answerBox("other.png", "Without");
    EXPECT_TRUE(window->projects().save());
    EXPECT_EQ(folder.bytesOf("work.lampwork"), before);
    QDir(folder.path()).mkdir("taken.lampwork");
    answerBox("work-image.png", "Keep");
    answerBox("it is a folder", "OK");
    EXPECT_FALSE(window->projects().saveTo(folder.filePath("taken.lampwork")));
    EXPECT_EQ(folder.names(), QStringList({"taken.lampwork", "work.lampwork"}));

    answerBox("work-image.png", "Keep");
    EXPECT_TRUE(window->projects().save());
    EXPECT_FALSE(document().contents().hasUnsavedWork());
    EXPECT_TRUE(window->projects().save()) << "Nothing is left to ask about.";
    const auto holds = [](const QString& path, const HostImage& pixels) {
        return std::ranges::equal(loadImage(path).image.pixels->bytes(), pixels.pixels->bytes());
    };
    const Project project = readProject(folder.filePath("work.lampwork"));
    EXPECT_TRUE(holds(project.image, image));
    EXPECT_TRUE(holds(project.stack.at(0).files["other"], other));

    QFile::remove(project.stack.at(0).files["other"]);
    answerFileName(folder.filePath("look.lwrecipe"));
    answerBox("look.lwrecipe needs", "Keep");
    trigger("saveRecipe");
    EXPECT_TRUE(holds(readProject(folder.filePath("look.lwrecipe")).stack.at(0).files["other"], other));
}

TEST_P(Projects, AMissingKernelIsKeptAndCanBeLocated)
{
    start();
    QDir(folder.path()).mkdir("pictures");
    saveImage(folder.filePath("pictures/in.png"), image, nullptr);
    QFile sample(LAMPWORK_SOURCE_DIR "/tests/app/samples/version-1.lampwork");
    ASSERT_TRUE(sample.open(QIODevice::ReadOnly));
    const QByteArray bytes = sample.readAll();
    answerBox("absent.cl is missing", "OK");
    window->projects().open(folder.store("a.lampwork", bytes));
    trigger("saveProject");
    const auto stackIn = [](const QByteArray& json) { return QJsonDocument::fromJson(json)["stack"]; };
    EXPECT_EQ(stackIn(folder.bytesOf("a.lampwork")), stackIn(bytes));
    EXPECT_TRUE(folder.bytesOf("a.lampwork").contains("\"author\"") &&
                folder.bytesOf("a.lampwork").contains("\"grid\""));

    answerBox("lost.cl is missing", "OK");
    window->projects().open(folder.store(
        "b.lwrecipe",
        R"({"format": "lampwork-recipe", "version": 1, "stack": [{"filter": "lost.cl", "parameters": {"by": 0.5}}]})"));
    answerFileName(folder.store("found.cl", dimming));
    answer([](QWidget* dialog) { dialog->findChild<QPushButton*>("runKernels")->click(); });
    trigger("mendStep");
    viewport->setSplit(false);
    EXPECT_LT(errorFrom(times(original, 0.5)), 0.51);
}

TEST_P(Projects, EachTabKeepsItsStackItsTextAndItsHistory)
{
    start();
    openPhoto("a&b.png");
    chooseFilter("invert");
    trigger("apply");
    retype("1.0f -", "0.5f *");
    viewport->setFocus();
    key(Qt::Key_C, Qt::ControlModifier);
    activate();
    key(Qt::Key_V, Qt::ControlModifier);
    ASSERT_EQ(window->tabs().count(), 2);
    EXPECT_EQ(window->tabs().tabText(0), "a&&b.png*");
    const reference::Picture pasted = reference::pictureOf(document().image().image);
    EXPECT_LT(errorFrom(times(original, 0.5)), 0.51);
    chooseFilter("invert");
    trigger("revertToPreset");
    EXPECT_LT(errorFrom(reference::invert(pasted)), 0.01);

    trigger("previousImage");
    EXPECT_TRUE(editor()->text().contains("0.5f *"));
    viewport->setFocus();
    trigger("undo");
    EXPECT_LT(errorFrom(inverted), 0.01);
    answerBox("a&b.png", "Discard");
    answerBox("Untitled", "Cancel");
    EXPECT_FALSE(window->close());
    answerBox("Untitled", "Discard");
    trigger("closeImage");
    EXPECT_LT(errorFrom(inverted), 0.01);
}

TEST_P(Projects, NoKernelsTextIsLostToAnothers)
{
    start({presetStep("invert")});
    retype("1.0f -", "0.5f *");
    const QString typed = editor()->text();
    trigger("discard");
    const QJsonArray stack = {QJsonObject{{"name", "untitled-1.cl"}, {"text", "// one\n" + QString(dimming)}},
                              QJsonObject{{"name", "untitled-1.cl"}, {"text", "// two\n" + QString(dimming)}},
                              QJsonObject{{"filter", folder.store("dim.cl", dimming)}},
                              QJsonObject{{"filter", "invert"}}};
    answer([](QWidget* dialog) { dialog->findChild<QPushButton*>("runKernels")->click(); });
    window->projects().open(folder.store(
        "a.lwrecipe",
        QJsonDocument({{"format", "lampwork-recipe"}, {"version", 1}, {"stack", stack}}).toJson()));
    child<QMenu>("newKernelMenu")->actions().front()->trigger();
    const auto textOf = [&](int step) { return document().entries().at(step).step.source.text; };
    document().editKernel("untitled-1.cl", "// edited\n" + dimming);
    EXPECT_TRUE(textOf(1).startsWith("// two"));
    EXPECT_EQ(document().entries().size(), 5);
    EXPECT_EQ(window->editor().unsavedKernels().value(0).kernel.text, typed);
    // It has no tab.
    folder.store("dim.cl", "// outside\n" + dimming);
    EXPECT_TRUE(eventually([&] { return textOf(2).startsWith("// outside"); }));
}

LW_RUN_ON_EVERY_BACKEND(Projects);

} // namespace
} // namespace lw
