#include "tests/app/window_fixture.h"

#include <csignal>
#include <sys/wait.h>

namespace lw {
namespace {

class Workbench : public WithWorkbench {
protected:
    void dropFile(const QString& path) const
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter(viewport->geometry().center(), Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(window.get(), &enter);
        QDropEvent drop(enter.position(), Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(window.get(), &drop);
    }

    void expectStale(const reference::Picture& kept)
    {
        EXPECT_LT(errorFrom(kept), 0.51);
        EXPECT_TRUE(frame.isStale);
        EXPECT_EQ(label("timeStatus"), "stale");
        EXPECT_FALSE(child<QAction>("apply")->isEnabled());
    }

    const QByteArray dimmer = "float4 filter(Image src, int2 p,\n"
                              "              float by) // @range 0 1 @default 1\n"
                              "{ return read(src, p) * by * 1.0f; }\n";

    reference::Picture dimmed(double by) const
    {
        return [=, this](int x, int y) {
            return reference::withColors(original(x, y), [&](int, double v) { return v * by; });
        };
    }
};

TEST_P(Workbench, PreviewApplyUndoAndSave)
{
    start();
    EXPECT_LT(errorFrom(original), 0.01);
    chooseFilter("gaussian");
    chooseFilter("invert");
    EXPECT_LT(errorFrom(inverted), 0.01);
    QTest::mouseClick(child<QPushButton>("applyButton"), Qt::LeftButton);
    chooseFilter("flashlight");
    const reference::Picture both = reference::flashlight(inverted, 100.5, 66.5, 79.8, 0.2, {1, 1, 1});
    EXPECT_LT(errorFrom(both), 0.51);

    answerFileName(folder.filePath("saved.png"));
    answer([](QWidget* options) { QTest::keyClick(options, Qt::Key_Return); });
    trigger("saveImageAs");
    EXPECT_LT(reference::largestError(loadImage(folder.filePath("saved.png")).image, both), 0.51);
    EXPECT_FALSE(window->isWindowModified());

    activate();
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_LT(errorFrom(inverted), 0.01);
    trigger("redo");
    EXPECT_LT(errorFrom(both), 0.51);
}

TEST_P(Workbench, ATypedErrorKeepsThePictureAndItsMendingKeepsTheValues)
{
    start({{{folder.store("dim.cl", dimmer), dimmer}, {{"by", "0.5"}}}});
    retype("1.0f", "not_declared");
    expectStale(dimmed(0.5));
    auto* problems = child<QListWidget>("problemList");
    ASSERT_EQ(problems->count(), 1);
    viewport->setFocus();
    QTest::mouseClick(problems->viewport(), Qt::LeftButton, {},
                      problems->visualItemRect(problems->item(0)).center());
    int line = 0;
    int column = 0;
    editor()->getCursorPosition(&line, &column);
    EXPECT_EQ(QPoint(column, line), QPoint(29, 2));
    trigger("zoomIn");
    trigger("zoomIn");
    expectStale(dimmed(0.5));

    retype("not_declared", "0.5f");
    EXPECT_FALSE(frame.isStale);
    EXPECT_EQ(problems->count(), 0);
    EXPECT_LT(errorFrom(dimmed(0.25)), 0.51);
}

TEST_P(Workbench, OutsideEditsOfAKernelAndItsIncludeReload)
{
    const QString path = folder.store("dim.cl", dimmer);
    start({{{path, dimmer}}});
    folder.store("level.h", "#define LEVEL 0.5f");
    const QByteArray edited = "#include \"level.h\"\n" + QByteArray(dimmer).replace("1.0f", "LEVEL");
    ASSERT_EQ(std::rename(qPrintable(folder.store("dim.tmp", edited)), qPrintable(path)), 0);
    waitForText(edited);
    EXPECT_LT(errorFrom(dimmed(0.5)), 0.51);

    folder.store("level.h", "\n#error not yet");
    ASSERT_TRUE(eventually([&] { return frame.isStale; }));
    EXPECT_TRUE(frame.reply.failure().contains("level.h:2:"));
    folder.store("level.h", "#define LEVEL 0.25f");
    ASSERT_TRUE(eventually([&] { return !frame.isStale; }));
    EXPECT_LT(errorFrom(dimmed(0.25)), 0.51);
}

TEST_P(Workbench, OnlyWhatBuildsIsApplied)
{
    folder.store("level.h", "#pragma once\n#define LEVEL 0.5f");
    const QByteArray text = "#include \"level.h\"\n" + dimmer;
    start({{{folder.store("dim.cl", text), text}}});
    const auto typeAndApply = [&](const QString& old, const QString& typed) {
        editor()->setFocus();
        ASSERT_TRUE(editor()->findFirst(old, false, true, false, true, true, 0, 0));
        type(typed);
        trigger("apply");
        settle();
    };
    typeAndApply("1.0f", "broken");
    EXPECT_TRUE(window->document().hasPreview());
    retype("broken", "2.0f");
    typeAndApply("2.0f", "LEVEL");
    EXPECT_FALSE(window->document().hasPreview());
    EXPECT_LT(errorFrom(dimmed(0.5)), 0.51);
}

TEST_P(Workbench, ACrashingKernelLeavesTheWindowAndTheNextEditWorks)
{
    LW_SKIP_UNLESS_ON_A_CPU();
    start({presetStep("invert")});
    editor()->setFocus();
    editor()->selectAll();
    editor()->replaceSelectedText(wildWrite);
    waitForText(wildWrite);
    expectStale(inverted);
    EXPECT_EQ(frame.reply.status, Outcome::Status::Faulted);

    retype("*(volatile", "// ");
    EXPECT_LT(errorFrom(original), 0.01);
    EXPECT_FALSE(frame.isStale);
}

TEST_P(Workbench, ADeadWorkerIsReplacedOnTheSamePath)
{
    start({{{folder.store("dim.cl", dimmer), dimmer}}});
    const DisplayPath path = frame.path;
    int killed = 0;
    for (const QString& name : QDir("/proc").entryList({"[0-9]*"})) {
        siginfo_t ending;
        const bool isOurChild = waitid(P_PID, name.toUInt(), &ending, WEXITED | WNOHANG | WNOWAIT) == 0;
        if (isOurChild && kill(name.toInt(), SIGKILL) == 0)
            killed += waitid(P_PID, name.toUInt(), &ending, WEXITED | WNOWAIT) == 0 ? 1 : 0;
    }
    ASSERT_EQ(killed, 1);
    retype("1.0f", "0.5f");
    EXPECT_LT(errorFrom(dimmed(0.5)), 0.51);
    EXPECT_EQ(frame.path, path);
}

TEST_P(Workbench, StopEndsAnEndlessKernel)
{
    if (deviceInfo().isGpu)
        GTEST_SKIP() << "A GPU may be driving the display, or be shared.";
    start({presetStep("invert")});
    window->document().preview(
        textStep("float4 filter(Image src, int2 p) { volatile int on = 1; while (on) {} return 0; }"));
    ASSERT_TRUE(eventually([&] { return child<QToolButton>("stop")->isVisible(); }));
    child<QToolButton>("stop")->click();
    expectStale(inverted);
    trigger("zoomIn");
    trigger("zoomIn");
    expectStale(inverted);
}

TEST_P(Workbench, NativeKernelsAreEditedLive)
{
    start();
    for (QAction* action : child<QMenu>("newKernelMenu")->actions().mid(1, 2)) {
        action->trigger();
        settle();
        if (action->text().contains("CUDA") && GetParam() != Backend::Cuda) {
            EXPECT_TRUE(frame.isStale);
            EXPECT_TRUE(frame.reply.failure().contains("CUDA only"));
            continue;
        }
        retype("@default 0.5", "@default 0.25");
        EXPECT_LT(errorFrom([&](int x, int y) {
                      return reference::withColors(original(x, y),
                                                   [](int, double v) { return v + (1 - v) / 4; });
                  }),
                  0.51);
    }
}

TEST_P(Workbench, ProtectionDecidesWhereAnEditedKernelRuns)
{
    start({presetStep("invert")});
    retype("1.0f -", "0.0f +");
    EXPECT_EQ(frame.path, GetParam() == Backend::Cuda ? pathForPresets() : DisplayPath::Copy);
    EXPECT_LT(errorFrom(original), 0.01);
    trigger("protection");
    retype("0.0f +", "1.f -");
    EXPECT_EQ(frame.path, pathForPresets());
    EXPECT_LT(errorFrom(inverted), 0.01);
}

TEST_P(Workbench, TheBackendSwitchKeepsEverythingOrSaysWhyItIsOff)
{
    start({{{folder.store("dim.cl", dimmer), dimmer}, {{"by", "0.5"}}}});
    retype("1.0f", "0.5f");
    viewport->zoomTo(3);
    const Backend other = GetParam() == Backend::Cuda ? Backend::OpenCl : Backend::Cuda;
    auto* button = child<QToolButton>(backendId(other));
    const BackendStatus status = surveyBackend(other);
    ASSERT_EQ(button->isEnabled(), !status.devices.empty());
    if (status.devices.empty()) {
        EXPECT_TRUE(button->toolTip().contains(status.problem.toHtmlEscaped()));
        return;
    }
    button->click();
    EXPECT_LT(errorFrom(dimmed(0.25)), 0.51);
    EXPECT_EQ(frame.reply.device.backend, other);
    EXPECT_FALSE(frame.isStale);
    EXPECT_EQ(viewport->transform().zoom(), 3);
}

TEST_P(Workbench, BadFilesLeaveTheDocumentAlone)
{
    start({presetStep("invert")});
    answerBox("<b>bad.png", "OK");
    dropFile(folder.store("<b>bad.png", "no pixels"));
    ASSERT_TRUE(eventually([&] { return hasAnswered(); }));
    answerFileName(folder.filePath("out.xyz"));
    answerBox("out.xyz", "OK");
    trigger("saveImageAs");
    EXPECT_EQ(folder.names(), QStringList("<b>bad.png"));
    EXPECT_LT(errorFrom(inverted), 0.01);
}

TEST_P(Workbench, ADroppedImageGetsAnEmptyTabAndIsRemembered)
{
    start({presetStep("grayscale"), presetStep("invert")});
    const HostImage other = reference::noise({{55, 77}}, 9);
    saveImage(folder.filePath("a&b.png"), other, nullptr);
    dropFile(folder.filePath("a&b.png"));
    ASSERT_TRUE(eventually([&] { return !window->document().path().isEmpty(); }));
    EXPECT_EQ(window->tabs().count(), 2);
    EXPECT_LT(screenError(reference::pictureOf(other), {{}, other.format.size}), 0.01);
    auto* recent = child<QMenu>("recentFiles");
    emit recent->aboutToShow();
    EXPECT_EQ(recent->actions().front()->text(), "a&&b.png");

    window->document().preview(presetStep("invert"));
    for (const bool isShared : {true, false}) {
        window->images().open(folder.filePath("a&b.png"));
        if (isShared)
            window->images().sharePreview();
        ASSERT_TRUE(eventually([&] { return !window->images().isOpening(); }));
        EXPECT_EQ(window->document().hasPreview(), isShared);
    }
}

TEST_P(Workbench, KernelsAndRolesAreChosenInTheWindowAndWrittenIntoTheText)
{
    const QByteArray text =
        "typedef struct { char on; float3 tint; } Look;\n"
        "kernel void unused(global float4* pixels) {}\n"
        "kernel void fade(global const float4* in, global float4* out, int width, int height,\n"
        "                 int rows, Look look) {\n"
        "    int i = get_global_id(1) * width + get_global_id(0);\n"
        "    out[i] = in[i] * (rows == height ? 0.25f : 0.5f); }\n";
    start({{{folder.store("two.cl", text), text}}});
    EXPECT_TRUE(frame.isStale);
    const auto pick = [&](const char* box, const QString& item) {
        auto* list = child<QComboBox>(box);
        list->setCurrentText(item);
        emit list->activated(list->currentIndex());
        emit list->textActivated(item);
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    };
    pick("kernelChoice", "fade");
    EXPECT_LT(errorFrom(dimmed(0.25)), 0.51);
    EXPECT_TRUE(child<QPlainTextEdit>("structLayouts")->toPlainText().contains("tint"));
    pick("rows/role", "parameter");
    EXPECT_LT(errorFrom(dimmed(0.5)), 0.51);

    child<QPushButton>("writeChoices")->click();
    EXPECT_EQ(editor()->text(2), "// @kernel fade @bind rows=parameter\n");
    EXPECT_TRUE(window->document().filter()->source.bindings.isEmpty());
    EXPECT_LT(errorFrom(dimmed(0.5)), 0.51);
    EXPECT_FALSE(frame.isStale);
}

TEST_P(Workbench, TimeAnimatesAndPrintfReachesTheLog)
{
    start({textStep("float4 filter(Image src, int2 p, float t /* @time */) {\n"
                    "    if (p.x + p.y == 0 && t > 0.1f) printf(\"later\\n\"); return t; }")});
    trigger("play");
    EXPECT_TRUE(
        eventually([&] { return child<QPlainTextEdit>("kernelOutput")->toPlainText().contains("later"); }));
    trigger("play");
    const double level = std::min(window->document().playhead().seconds, 1.0);
    EXPECT_LT(errorFrom([&](int, int) { return reference::Pixel{level, level, level, 1}; }), 0.51);
}

TEST_P(Workbench, TheProfileListsEachPass)
{
    // A GPU does a narrow blur in one pass, and a rough one takes more than two.
    start({presetStep("gaussian", {{"sigma", "20"}, {"linear", "true"}})});
    child<QDockWidget>("profileDock")->raise();
    auto* passes = child<QTreeWidget>("passes");
    ASSERT_TRUE(eventually([&] { return passes->topLevelItemCount() == 2; }));
    EXPECT_EQ(passes->topLevelItem(0)->text(0), "soft: columns");
    EXPECT_GT(passes->topLevelItem(1)->text(1).toDouble(), 0);
    EXPECT_TRUE(child<QPlainTextEdit>("generatedSource")->toPlainText().contains("lw_run_soft__columns"));
    if (GetParam() == Backend::Cuda) {
        EXPECT_TRUE(child<QTextBrowser>("profileSummary")->toPlainText().contains("Registers: "));
        EXPECT_TRUE(child<QPlainTextEdit>("assembly")->toPlainText().contains(".entry"));
    }
}

LW_RUN_ON_EVERY_BACKEND(Workbench);

} // namespace
} // namespace lw
