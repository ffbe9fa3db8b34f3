#include "app/window/recovery.h"
#include "gpu/base/installation.h"
#include "gpu/display/held_kernels.h"
#include "gpu/library/parse.h"
#include "tests/app/window_fixture.h"
#include "tests/support/faulty_kernels.h"
#include "widgets/editor/editor_panel.h"
#include "widgets/gallery/thumbnail_maker.h"

namespace lw {
namespace {

/// Ending a Recovery without finish() leaves on disk just what a kill does.
struct OwnStateFolder {
    ~OwnStateFolder() { QDir(stateFolder()).removeRecursively(); }

    static QStringList journalFiles(const QString& pattern = "*")
    {
        return QDir(Journal::folder()).entryList({pattern}, QDir::Files);
    }

    static QByteArray journalBytes()
    {
        QFile file(Journal::folder() + '/' + journalFiles("*.json").value(0));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
};

class Journals : public testing::Test, public OwnStateFolder {
protected:
    const JournalContents contents{{{{"untitled-1.cl", "// \u00e9\n"}, KernelOrigin::Unsaved, "old"}},
                                   {QString(64, 'a')}};
};

TEST_F(Journals, OnlyOneThatNobodyHoldsIsClaimedAndOnlyOnce)
{
    EXPECT_TRUE(stateFolder().startsWith(QDir::tempPath()));
    Journal live;
    live.write({{}, {QString(64, 'b')}});
    Journal().write(contents);
    std::vector<Journal> claimed = Journal::claimAbandoned();
    ASSERT_EQ(claimed.size(), 1);
    EXPECT_TRUE(Journal::claimAbandoned().empty());
    EXPECT_EQ(claimed.front().read(), contents);
    claimed.front().remove();
    live.write({});
    EXPECT_THAT(journalFiles(), testing::IsEmpty());
}

TEST_F(Journals, ADamagedOrNewerOneIsKeptAndNamed)
{
    for (const auto& [bytes, name] :
         {std::pair(R"({"version": 2, "unsa)", "x.damaged"), {R"({"version": 5})", "x.json"}}) {
        QDir().mkpath(Journal::folder());
        QFile file(Journal::folder() + "/x.json");
        ASSERT_TRUE(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        file.write(bytes);
        EXPECT_THAT([] { Journal::claimAbandoned().at(0).read(); },
                    testing::ThrowsMessage<Error>(testing::HasSubstr(name)));
        EXPECT_EQ(QFileInfo(Journal::folder() + '/' + name).size(), qstrlen(bytes));
    }
}

class Recovering : public WithWorkbench, public OwnStateFolder {
protected:
    /// Ends any window as a kill would, and starts another.
    void restart(const Stack& stack = {})
    {
        recovery.reset();
        frameCount = 0;
        window = std::make_unique<MainWindow>(LoadedImage{image}, QString(), stack, DeviceChoice{GetParam()});
        recovery.emplace(*window);
        showWindow(*window, window->viewport());
    }

    void answerOffer(const QString& button)
    {
        answerBox("mine.cl", button);
        recovery->offer();
        activate();
        settle();
    }

    void expectHeld(const char* cause)
    {
        EXPECT_LT(errorFrom(original), 0.01);
        EXPECT_THAT(frame.reply.failure().toStdString(),
                    testing::AllOf(testing::HasSubstr("mine.cl is not run"), testing::HasSubstr(cause)));
    }

    void rebuild()
    {
        editor()->setFocus();
        key(Qt::Key_Return, Qt::ControlModifier);
        settle();
    }

    const QByteArray saved =
        "float4 filter(Image src, int2 p) { return (float4)(1 - read(src, p).xyz, 1); } // saved";
    const QString path = folder.store("mine.cl", saved);
    std::optional<Recovery> recovery;
};

TEST_P(Recovering, TypedTextComesBackAndRunsOnlyWhenAsked)
{
    restart({{{path, saved}}});
    retype("saved", "typed");
    const QString typed = editor()->text();
    const QByteArray fingerprint = fingerprintOf({path, typed}).toLatin1();
    ASSERT_TRUE(eventually([&] { return journalBytes().contains(fingerprint); }));

    restart();
    answerOffer("Next Time");
    EXPECT_FALSE(window->editor().current());
    folder.store("mine.cl", "// changed meanwhile");
    restart();
    answerOffer("Restore");
    EXPECT_EQ(editor()->text(), typed);
    EXPECT_TRUE(child<QPushButton>("keepMine")->isVisible());
    EXPECT_EQ(journalFiles("*.json").size(), 1);
    expectHeld("running when the window ended");
    rebuild();
    EXPECT_LT(errorFrom(inverted), 0.01);
    recovery->finish();
    EXPECT_THAT(journalFiles(), testing::IsEmpty());
}

TEST_P(Recovering, ARestoredProjectKnowsWhetherItsFileHasChanged)
{
    restart({presetStep("gaussian")});
    ASSERT_TRUE(window->projects().saveTo(folder.filePath("work.lampwork")));
    for (const bool changesOnDisk : {false, true}) {
        const QByteArray sigma = changesOnDisk ? "7.25" : "3.75";
        window->document().step().setValue("sigma", sigma);
        ASSERT_TRUE(eventually([&] { return journalBytes().contains('"' + sigma + '"'); }));
        restart();
        if (changesOnDisk)
            folder.store("work.lampwork", folder.bytesOf("work.lampwork") + '\n');
        answerBox("work.lampwork", "Restore");
        recovery->offer();
        if (changesOnDisk)
            answerBox("changed on disk", "Cancel");
        EXPECT_EQ(window->projects().save(), !changesOnDisk);
    }
}

TEST_P(Recovering, TheStackAndAnImageWithoutAFileComeBack)
{
    restart({presetStep("invert"), presetStep("gaussian")});
    window->document().step().setValue("sigma", "7");
    window->document().setOn(1, false);
    ASSERT_TRUE(eventually([&] {
        return journalBytes().contains("\"enabled\": false") &&
               !QDir(Journal::imageFolder()).entryList({"*.tif"}).isEmpty();
    }));
    restart();
    window->document().setImage({reference::noise({{9, 9}})}, {});
    answerBox("Untitled", "Restore");
    recovery->offer();
    EXPECT_LT(errorFrom(inverted), 0.01);
    EXPECT_EQ(value("sigma"), "7");
    EXPECT_TRUE(window->isWindowModified());
    recovery->finish();
    EXPECT_FALSE(QDir(Journal::imageFolder()).exists());
}

TEST_P(Recovering, AKernelThatWasRefusedIsAskedAboutAgain)
{
    saveImage(folder.filePath("in.png"), image, nullptr);
    restart();
    const auto refuse = [](QWidget* dialog) {
        EXPECT_EQ(dialog->objectName(), "consentDialog");
        dialog->close();
    };
    answer(refuse);
    window->projects().open(folder.store(
        "a.lampwork",
        R"({"format": "lampwork-project", "version": 1, "image": "in.png", "stack": [{"filter": "mine.cl"}]})"));
    window->document().duplicate(0);
    ASSERT_TRUE(eventually([&] { return journalBytes().count("mine.cl") == 2; }));
    restart();
    answerBox("a.lampwork", "Restore");
    answer(refuse);
    recovery->offer();
    EXPECT_EQ(window->document().entries().size(), 2);
    EXPECT_LT(errorFrom(original), 0.01);
}

TEST_P(Recovering, DiscardedTextIsGoneAndTwoTextsOfOneNameAreBothRestored)
{
    for (const char* text : {"// one", "// two", "// three"})
        Journal().write({{{{"mine.cl", text}}}});
    restart();
    answerBox("mine.cl", "Discard");
    answerBox("mine.cl", "Restore");
    answerOffer("Restore");
    const QList<UnsavedKernel> restored = window->editor().unsavedKernels();
    ASSERT_EQ(restored.size(), 2);
    EXPECT_NE(restored[0].kernel.text, restored[1].kernel.text);
    EXPECT_EQ(journalFiles("*.json").size(), 1);
}

TEST_P(Recovering, WithoutProtectionTheJournalIsWrittenBeforeTheRun)
{
    restart({{{path, saved}}});
    trigger("protection");
    settle();
    // No event is handled from here on, so no timer can have written it.
    editor()->replaceText(saved + " and typed");
    window->editor().runTypedText();
    EXPECT_TRUE(journalBytes().contains("saved and typed"));
    editor()->undo();
    waitForText(saved);

    restart({{{path, saved}}});
    expectHeld("running when the window ended");
    retype("saved", "changed");
    EXPECT_LT(errorFrom(inverted), 0.01);
}

TEST_P(Recovering, AFaultyKernelIsNotRunAtTheNextStart)
{
    LW_SKIP_UNLESS_ON_A_CPU();
    const Stack stack = {{{folder.store("mine.cl", faulty::wildRead), faulty::wildRead}}};
    restart(stack);
    EXPECT_FALSE(frame.reply.failure().contains("is not run"));
    recovery->finish();
    restart(stack);
    expectHeld("mine.cl");

    ThumbnailMaker gallery;
    std::optional<Thumbnail> thumbnail;
    QObject::connect(&gallery, &ThumbnailMaker::made,
                     [&](const KernelPtr&, const Thumbnail& made) { thumbnail = made; });
    gallery.make({{GetParam()}, image}, {64, 64}, {.filter = parseKernel(stack.front().source)});
    ASSERT_TRUE(eventually([&] { return thumbnail.has_value(); }));
    EXPECT_TRUE(thumbnail->problem.contains("is not run"));

    rebuild();
    EXPECT_EQ(frame.reply.status, Outcome::Status::Faulted);
    EXPECT_FALSE(frame.reply.failure().contains("is not run"));
}

TEST_P(Recovering, OnlyTheFaultyStepOfAStackIsHeld)
{
    LW_SKIP_UNLESS_ON_A_CPU();
    const QByteArray invert =
        "float4 filter(Image src, int2 p) { return (float4)(1 - read(src, p).xyz, 1); }";
    const Step innocent = {{folder.store("innocent.cl", invert), invert}};
    restart({{{folder.store("mine.cl", faulty::wildRead), faulty::wildRead}}, innocent});
    EXPECT_THAT(frame.reply.failure().toStdString(), testing::StartsWith("mine.cl crashed"));
    recovery->finish();
    restart({{{folder.filePath("mine.cl"), faulty::wildRead}}, innocent});
    expectHeld("mine.cl");
    ASSERT_EQ(window->document().selectedIndex(), 1);
    rebuild();
    EXPECT_THAT(frame.reply.failure().toStdString(), testing::StartsWith("mine.cl crashed"));
    auto* problems = child<QListWidget>("problemList");
    ASSERT_EQ(problems->count(), 1);
    window->document().setOn(0, false);
    EXPECT_EQ(problems->count(), 0) << "The fault is still listed while the next run is on its way.";
    settle();
    recovery->finish();
    restart({innocent});
    EXPECT_LT(errorFrom(inverted), 0.01) << frame.reply.failure().toStdString();
}

TEST_P(Recovering, StoppingAnEndlessExpressionHoldsNoKernel)
{
    LW_SKIP_UNLESS_ON_A_CPU();
    const QByteArray kernel = "float spin(void) { for (volatile int on = 1; on;) {} return 0; }\n"
                              "float4 filter(Image src, int2 p) {\n    float4 c = read(src, p);\n"
                              "    return (float4)(1 - c.xyz, 1);\n}\n";
    const QString path = folder.store("mine.cl", kernel);
    restart({{{path, kernel}}});
    Scene scene;
    scene.device = {GetParam()};
    scene.image = image;
    scene.stack = window->document().stack();
    scene.resultSize = image.format.size;
    scene.lens = {.picture = Lens::Picture::Expression, .expression = "spin()", .line = {path, 3}};
    viewport->setScene(scene);
    ASSERT_TRUE(eventually([&] { return child<QToolButton>("stop")->isVisible(); }));
    trigger("stopKernel");
    settle();
    EXPECT_THAT(frame.reply.failure().toStdString(),
                testing::StartsWith("The watched expression was stopped"));
    EXPECT_EQ(whyHeld(fingerprintOf({path, kernel}), path), "");
}

LW_RUN_ON_EVERY_BACKEND(Recovering);

} // namespace
} // namespace lw
