#include "tests/widgets/editor_fixture.h"

#include <filesystem>

namespace lw {
namespace {

class EditorFiles : public EditorFixture {
protected:
    bool waitForNotice() const
    {
        return QTest::qWaitFor([this] { return inTab<QFrame>("fileNotice")->isVisible(); });
    }
};

TEST_F(EditorFiles, OpenIsQuietAndOnlyTheUsersSwitchRuns)
{
    otherField.setFocus();
    panel.open({"a&b.cl", "one"}, Origin::Unsaved);
    panel.open({"untitled-1.cu", "two"}, Origin::Unsaved);
    panel.open({"untitled-1.cu", "other text"}, Origin::Unsaved);
    EXPECT_EQ(text(), "two");
    EXPECT_TRUE(runs.isEmpty());
    EXPECT_TRUE(otherField.hasFocus());
    EXPECT_EQ(tabs()->tabText(0), "a&&b.cl*");

    QTest::mouseClick(tabs()->tabBar(), Qt::LeftButton, {},
                      tabs()->tabBar()->tabRect(0).topLeft() + QPoint(8, 8));
    EXPECT_EQ(runs, (QList<KernelText>{{"a&b.cl", "one"}}));
}

TEST_F(EditorFiles, ATabWithoutAFileTakesTheLanguageOfItsText)
{
    const QString openCl = "float4 filter(Image src, int2 p) { return 0; }";
    const QString cuda = "__global__ void k(float* a) {}";
    const QSignalSpy renames(&panel, &EditorPanel::kernelRenamed);
    for (const auto& [path, origin] :
         {std::pair("mine.cl", Origin::Unsaved), {":/none/a.cl", Origin::Preset}}) {
        panel.open({path, openCl}, origin);
        editor()->replaceText(cuda);
        ASSERT_TRUE(waitForRunOf(cuda));
        EXPECT_TRUE(runs.last().path.startsWith("untitled") && runs.last().path.endsWith(".cu"));
        EXPECT_EQ(renames.last(), (QVariantList{path, runs.last().path}));
        EXPECT_EQ(editor()->language(), KernelLanguage::Cuda);

        panel.undo();
        ASSERT_TRUE(waitForRunOf(openCl));
        EXPECT_EQ(runs.last().path, path);
    }
    EXPECT_EQ(renames.size(), 4);
}

TEST_F(EditorFiles, APastedDctlIsRecognised)
{
    const QString dctl = "DEFINE_UI_PARAMS(a, It's A, DCTLUI_VALUE_BOX, 1)\n__DEVICE__ float3 transform() {}";
    panel.open({"mine.cl", "float4 filter(Image src, int2 p) { return 0; }"}, Origin::Unsaved);
    editor()->replaceText(dctl);
    ASSERT_TRUE(waitForRunOf(dctl));
    EXPECT_TRUE(runs.last().path.endsWith(".dctl"));
}

TEST_F(EditorFiles, AFileInTheOtherLanguageOffersItsSuffix)
{
    const QString path = edit("__global__ void k(float* a) {}", "a.cu");
    EXPECT_FALSE(inTab<QFrame>("languageNotice")->isVisible());
    const QString openCl = "__kernel void k(__global float* a) {}";
    editor()->replaceText(openCl);
    ASSERT_TRUE(waitForRunOf(openCl));
    EXPECT_EQ(runs.last().path, path);
    ASSERT_TRUE(inTab<QFrame>("languageNotice")->isVisible());

    answerFileName("a");
    inTab<QPushButton>("saveInLanguage")->click();
    EXPECT_EQ(bytesOf(folder.filePath("a.cl")), openCl.toStdString());
    EXPECT_EQ(bytesOf(path), "__global__ void k(float* a) {}");
    EXPECT_FALSE(inTab<QFrame>("languageNotice")->isVisible());
}

TEST_F(EditorFiles, BrowsingPresetsKeepsOnlyEditedOnes)
{
    panel.open({":/none/a.cl", "a"}, Origin::Preset);
    panel.open({":/none/b.cl", "b"}, Origin::Preset);
    EXPECT_FALSE(panel.kernel(":/none/a.cl"));
    editor()->setFocus();
    type("x");
    panel.open({":/none/c.cl", "c"}, Origin::Preset);
    EXPECT_EQ(tabs()->count(), 2);

    panel.open({":/none/b.cl", "b"}, Origin::Preset);
    EXPECT_EQ(text(), "xb");
    trigger("revertToPreset");
    EXPECT_EQ(runs, (QList<KernelText>{{":/none/b.cl", "b"}}));
}

TEST_F(EditorFiles, APresetIsSavedAsACopyInTheLibrary)
{
    const QString preset = store("preset.cl", "a");
    panel.open({preset, "a"}, Origin::Preset);
    editor()->setFocus();
    type("x");
    answerFileName(preset);
    answerBox("is a preset", "OK");
    trigger("saveKernel");

    const QSignalSpy renames(&panel, &EditorPanel::kernelRenamed);
    answerFileName("mine");
    trigger("saveKernel");
    const QString copy = folder.filePath("library/mine.cl");
    EXPECT_EQ(bytesOf(preset), "a");
    EXPECT_EQ(bytesOf(copy), "xa");
    ASSERT_EQ(renames.size(), 1);
    EXPECT_EQ(renames[0], (QVariantList{preset, copy}));

    store("library/mine.cl", "watched");
    EXPECT_TRUE(waitForRunOf("watched"));
}

TEST_F(EditorFiles, TemplatesMakeUniquelyNamedKernels)
{
    panel.open({"untitled-1.cl", ""}, Origin::Unsaved);
    const QList<QAction*> entries = panel.newKernelMenu()->actions();
    for (const char* title : {"Pixel Filter", "CUDA Kernel"}) {
        for (QAction* entry : entries) {
            if (entry->text() == title)
                entry->trigger();
        }
    }
    ASSERT_EQ(runs.size(), 2);
    EXPECT_EQ(runs[0].path, "untitled-2.cl");
    EXPECT_EQ(runs[1].path, "untitled-3.cu");
    EXPECT_TRUE(runs[1].text.contains("__global__"));
    EXPECT_TRUE(panel.confirmClose());
}

TEST_F(EditorFiles, CtrlSKeepsTheEncoding)
{
    const QString path = edit("\xEF\xBB\xBF// café\r\n");
    type("x\n");
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(bytesOf(path), "\xEF\xBB\xBF// café\r\nx\r\n");
    EXPECT_EQ(tabs()->tabText(0), "a.cl");
}

TEST_F(EditorFiles, ReplacementCharactersAreNeverSavedOverTheOriginal)
{
    const char* original = "// caf\xE9\n";
    const QString path = edit(original);
    EXPECT_TRUE(inTab<QFrame>("fileNotice")->isVisible());
    trigger("saveKernel");
    EXPECT_EQ(bytesOf(path), original);

    type("x");
    answerBox("not UTF-8", "Cancel");
    trigger("saveKernel");
    answerBox("a.cl", "Save");
    answerBox("not UTF-8", "Cancel");
    EXPECT_FALSE(panel.confirmClose());

    QFile::link(path, folder.filePath("link.cl"));
    answerBox("not UTF-8", "Save As");
    answerFileName(folder.filePath("link.cl"));
    answerBox("not UTF-8", "Save As");
    answerFileName(folder.filePath("copy.cl"));
    trigger("saveKernel");
    EXPECT_EQ(bytesOf(path), original);
    EXPECT_EQ(bytesOf(folder.filePath("copy.cl")), "// caf\uFFFD\nx");
    EXPECT_FALSE(inTab<QFrame>("fileNotice")->isVisible());
}

TEST_F(EditorFiles, AFileIsSavedAsUtf8OnceItsOtherBytesAreRetyped)
{
    const QString path = edit("// caf\xE9");
    key(Qt::Key_Backspace);
    editor()->append("é");
    trigger("saveKernel");
    EXPECT_EQ(bytesOf(path), "// café");
    EXPECT_THAT(child<QLabel>("editorStatus")->text().toStdString(), testing::Not(testing::HasSubstr("Not")));
}

TEST_F(EditorFiles, TextFromAJournalOrAProjectDoesNotBringReplacementCharactersEither)
{
    // The second has been converted in the meantime.
    for (const char* bytes : {"// caf\xE9\n", "// café\n"}) {
        for (const bool isRestored : {true, false}) {
            const KernelText kernel{store(QString("%1.cl").arg(tabs()->count()), bytes), "// caf\uFFFD\nx"};
            if (isRestored)
                panel.restore({{kernel, Origin::File, "// caf\uFFFD\n"}});
            else
                panel.open(kernel, Origin::File);
            answerBox("not UTF-8", "Cancel");
            trigger("saveKernel");
            EXPECT_EQ(bytesOf(kernel.path), bytes);
        }
    }
}

TEST_F(EditorFiles, ReloadsHoweverTheFileIsSaved)
{
    const QByteArray lines = QByteArray("some text\n").repeated(200);
    const QString path = edit(lines);
    panel.showLocation({path, 120, 4});
    const int top = editor()->firstVisibleLine();

    store("a.cl", "in place " + lines);
    ASSERT_TRUE(waitForRunOf("in place " + lines));
    for (const char* start : {"renamed ", "renamed again "}) {
        std::filesystem::rename(store("a.tmp", start + lines).toStdString(), path.toStdString());
        ASSERT_TRUE(waitForRunOf(start + lines));
    }
    QFile::remove(path);
    ASSERT_TRUE(waitForNotice());
    EXPECT_EQ(tabs()->tabText(0), "a.cl*");
    store("a.cl", "created " + lines);
    ASSERT_TRUE(waitForRunOf("created " + lines));

    EXPECT_EQ(runs.size(), 4);
    EXPECT_EQ(tabs()->tabText(0), "a.cl");
    EXPECT_EQ(editor()->cursorPosition(), editor()->positionAt(120, 4));
    EXPECT_EQ(editor()->firstVisibleLine(), top);
    EXPECT_GT(top, 0);
}

TEST_F(EditorFiles, ReloadsAfterItsFolderIsReplaced)
{
    QDir(folder.path()).mkdir("sub");
    edit("old", "sub/a.cl");
    QDir(folder.filePath("sub")).removeRecursively();
    ASSERT_TRUE(waitForNotice());
    QDir(folder.path()).mkdir("sub");
    store("sub/a.cl", "new");
    EXPECT_TRUE(waitForRunOf("new"));
}

TEST_F(EditorFiles, AsksBeforeAnOutsideSaveReplacesEdits)
{
    edit("a");
    type("1");
    store("a.cl", "b");
    ASSERT_TRUE(waitForNotice());
    inTab<QPushButton>("keepMine")->click();
    EXPECT_EQ(text(), "a1");
    EXPECT_FALSE(inTab<QFrame>("fileNotice")->isVisible());

    store("a.cl", "c");
    ASSERT_TRUE(waitForNotice());
    inTab<QPushButton>("reloadFile")->click();
    EXPECT_TRUE(waitForRunOf("c"));
    panel.undo();
    EXPECT_EQ(text(), "a1");
}

TEST_F(EditorFiles, AsksBeforeSavingOverAnOutsideChange)
{
    const QString path = edit("a");
    type("1");
    store("a.cl", "theirs");
    answerBox("Another program", "Cancel");
    trigger("saveKernel");
    EXPECT_EQ(bytesOf(path), "theirs");
    answerBox("Another program", "Overwrite");
    trigger("saveKernel");
    EXPECT_EQ(bytesOf(path), "a1");
}

TEST_F(EditorFiles, HeadersAreWatchedAndNeverRun)
{
    const QString kernel = edit("kernel");
    const QString header = store("common.cl", "old");
    const QSignalSpy changes(&panel, &EditorPanel::includeChanged);
    panel.setIncludes({header});
    store("common.cl", "é one");
    ASSERT_TRUE(QTest::qWaitFor([&] { return changes.size() == 1; }));

    panel.showLocation({header, 1, 3});
    type("x");
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(bytesOf(header), "é xone");
    EXPECT_EQ(changes.size(), 2);
    key(Qt::Key_Return, Qt::ControlModifier);
    EXPECT_EQ(runs, (QList<KernelText>{{kernel, "kernel"}}));

    // By the time this is noticed, so would an echo of our own save be.
    store("a.cl", "later");
    ASSERT_TRUE(waitForRunOf("later"));
    EXPECT_EQ(changes.size(), 2);
    EXPECT_EQ(runs.size(), 2);
}

TEST_F(EditorFiles, ClosingAsksAboutUnsavedText)
{
    const QString first = edit("a");
    EXPECT_TRUE(panel.confirmClose());
    const QString second = edit("b", "b.cl");
    type("1");
    answerBox("b.cl", "Cancel");
    EXPECT_FALSE(panel.confirmClose());
    answerBox("b.cl", "Save");
    trigger("closeKernel");
    EXPECT_EQ(bytesOf(second), "b1");
    EXPECT_EQ(panel.current().value_or(KernelText()).path, first);
    trigger("closeKernel");
    EXPECT_FALSE(panel.current());
    EXPECT_FALSE(child<QAction>("saveKernel")->isEnabled());
}

TEST_F(EditorFiles, OpensAFileOnceAndExplainsFailures)
{
    const QString path = edit("a");
    QFile::link(path, folder.filePath("link.cl"));
    panel.openFile(folder.filePath("link.cl"));
    answerBox("<b>.cl: there is no such file", "OK");
    panel.openFile(folder.filePath("<b>.cl"));
    EXPECT_EQ(tabs()->count(), 1);
}

} // namespace
} // namespace lw
