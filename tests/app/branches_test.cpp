#include "gpu/library/library.h"
#include "tests/app/program_fixture.h"
#include "tests/app/window_fixture.h"

namespace lw {
namespace {

/// Of an opaque picture and its negative, through a mask.
reference::Picture invertedThrough(const reference::Picture& picture, const reference::Picture& mask,
                                   double opacity)
{
    return [=](int x, int y) {
        const reference::Pixel m = mask(x, y);
        const double share = opacity * m[3] * (0.2126 * m[0] + 0.7152 * m[1] + 0.0722 * m[2]);
        return reference::withColors(picture(x, y), [&](int, double v) { return v + share * (1 - 2 * v); });
    };
}

class BranchesOnCommandLine : public ProgramOnEveryBackend {};

TEST_P(BranchesOnCommandLine, FlagsRecipesAndFiltersOfStepsGiveOnePicture)
{
    const HostImage photo = reference::noise({{41, 27}}, 3);
    saveImage(folder.filePath("photo.png"), photo, nullptr);
    const reference::Picture original = reference::pictureOf(photo);
    QFile::copy(folder.filePath("in.png"), folder.filePath("@x"));
    folder.store("own.cl", "// @step invert --mask $where --opacity $amount\n// @arg amount @default 0.5");
    folder.store("r.json", R"({"format": "lampwork-recipe", "version": 2, "stack": [{"filter": "gaussian"},
        {"filter": "invert", "from": "@input", "mask": "./@x", "opacity": 0.5}]})");
    for (const QString stack :
         {"-f invert --mask ./@x --opacity 0.5", "-f own.cl -p where=./@x", "--recipe r.json"}) {
        ASSERT_EQ(lampwork("apply photo.png -o out.png --depth 16 " + stack + backend()), 0) << errors;
        EXPECT_EQ(loadImage(folder.filePath("out.png")).image.format.depth, Depth::UInt16);
        EXPECT_LT(errorOf("out.png", invertedThrough(original, reference::pictureOf(input), 0.5)), 0.6)
            << stack.toStdString();
    }
    for (const QString command : {"bench", "debug", "tune", "export -o code"})
        EXPECT_EQ(lampwork(command +
                           " photo.png -f invert --as a -f open --from @input --mask @a --depth float" +
                           backend()),
                  0)
            << command.toStdString() << errors;
}

LW_RUN_ON_EVERY_BACKEND(BranchesOnCommandLine);

class BranchesInWindow : public WithWorkbench {
protected:
    void TearDown() override { QDir(userLibraryFolder()).removeRecursively(); }

    void choose(const char* box, const QString& words) const
    {
        auto* sources = child<QComboBox>(box);
        ASSERT_TRUE(sources->isVisible());
        sources->setCurrentIndex(sources->findText(words, Qt::MatchContains));
        emit sources->activated(sources->currentIndex());
    }

    void enter(const char* name, const QString& text) const
    {
        child<QLineEdit>(name)->setFocus();
        child<QLineEdit>(name)->selectAll();
        type(text + '\n');
    }
};

TEST_P(BranchesInWindow, AStepTakesAnInputAMaskAndAnOpacity)
{
    start({presetStep("invert"), presetStep("invert")});
    EXPECT_FALSE(child<QComboBox>("step.input")->isVisible());
    child<QToolButton>("feedsHeader")->click();
    choose("step.input", "Original");
    EXPECT_LT(errorFrom(inverted), 0.51);
    choose("step.mask/source", "1. ");
    enter("step.opacity", "0.75");
    EXPECT_LT(errorFrom(invertedThrough(original, inverted, 0.75)), 0.51);

    window->document().select(0);
    enter("step.name", "negative");
    const auto* list = child<QListWidget>("stackList");
    EXPECT_THAT(list->item(1)->toolTip().toStdString(), testing::HasSubstr("@negative"));
    trigger("removeStep");
    EXPECT_THAT(window->statusBar()->currentMessage().toStdString(),
                testing::HasSubstr("@input in place of @negative"));
    EXPECT_LT(errorFrom(invertedThrough(original, original, 0.75)), 0.51);
    viewport->setFocus();
    trigger("undo");
    EXPECT_LT(errorFrom(invertedThrough(original, inverted, 0.75)), 0.51);
}

TEST_P(BranchesInWindow, AMaskFromAFileAndTheDepthAreSaved)
{
    start({presetStep("invert")});
    const HostImage mask = reference::noise({image.format.size, Depth::UInt8, true}, 9);
    saveImage(folder.filePath("mask.png"), mask, nullptr);
    const reference::Picture masked = invertedThrough(original, reference::pictureOf(mask), 1);
    child<QToolButton>("feedsHeader")->click();
    answerFileName(folder.filePath("mask.png"));
    choose("step.mask/source", "A file");
    ASSERT_TRUE(eventually([&] { return !value(maskKey).isEmpty(); }));
    trigger("resultDepth:16");
    ASSERT_TRUE(window->projects().saveTo(folder.filePath("work.lampwork")));
    trigger("closeImage");
    window->projects().open(folder.filePath("work.lampwork"));
    EXPECT_LT(errorFrom(masked), 0.51);
    ASSERT_TRUE(window->images().save(folder.filePath("out.png"), {}));
    const HostImage saved = loadImage(folder.filePath("out.png")).image;
    EXPECT_EQ(saved.format.depth, Depth::UInt16);
    EXPECT_LT(reference::largestError(saved, masked), 0.6);
    trigger("copyCommandLine");
    EXPECT_TRUE(
        QApplication::clipboard()->text().endsWith("--mask " + folder.filePath("mask.png") + " --depth 16"));

    QFile::remove(folder.filePath("mask.png"));
    trigger("closeImage");
    answerBox("mask.png", "OK");
    window->projects().open(folder.filePath("work.lampwork"));
    settle();
    EXPECT_TRUE(frame.isStale) << "A mask that has gone is not left out.";
}

TEST_P(BranchesInWindow, AStackBecomesAFilterOfTheLibrary)
{
    Step first = presetStep("invert");
    first.name = "negative";
    Step second = presetStep("invert");
    std::tie(second.from, second.values[maskKey], second.opacity) = std::tuple("input", "@negative", 0.75);
    start({first, second});
    const auto save = [&] {
        answer([](QWidget* dialog) {
            dialog->findChild<QLineEdit*>("filterName")->setText("Half Way");
            QTimer::singleShot(0, static_cast<QDialog*>(dialog), &QDialog::accept);
        });
    };
    save();
    trigger("saveFilter");
    const QString text = loadKernelSource("user:half-way").text;

    window->document().step().setOpacity(0.25);
    save();
    answerBox("half-way.cl", "Cancel");
    answer([](QWidget* dialog) { dialog->close(); });
    trigger("saveFilter");
    EXPECT_EQ(loadKernelSource("user:half-way").text, text);

    window->document().setEntries({}, -1);
    activate();
    chooseFilter("user:half-way");
    EXPECT_LT(errorFrom(invertedThrough(original, inverted, 0.75)), 0.51);
    enter("invert_opacity", "0");
    EXPECT_LT(errorFrom(original), 0.51);
}

TEST_P(BranchesInWindow, AnAppendedFilterOfStepsIsShownWithItsPartsAndFollowsThem)
{
    start({presetStep("invert")});
    const QByteArray passing = "float4 filter(Image src, int2 p) { return read(src, p); }";
    folder.store("part.cl", passing);
    folder.store("outer.cl", "// @step part.cl\n// @step invert");
    answerFileName(folder.store("r.lwrecipe", R"({"format": "lampwork-recipe", "version": 2,
        "stack": [{"filter": "gaussian"}, {"filter": "outer.cl", "from": "@input"}]})"));
    answer([](QWidget* dialog) {
        const auto* texts = dialog->findChild<QTabWidget*>();
        EXPECT_EQ(texts->count(), 2);
        EXPECT_EQ(texts->tabText(1), "part.cl");
        static_cast<QDialog*>(dialog)->accept();
    });
    trigger("appendRecipe");
    EXPECT_LT(errorFrom(original), 0.51);

    folder.store("part.cl", QByteArray(passing).replace("read(src, p)", "(float4)(1 - read(src, p).xyz, 1)"));
    ASSERT_TRUE(eventually([&] { return window->document().filter()->parts.at(0).source.text != passing; }));
    EXPECT_LT(errorFrom(inverted), 0.51);
}

LW_RUN_ON_EVERY_BACKEND(BranchesInWindow);

} // namespace
} // namespace lw
