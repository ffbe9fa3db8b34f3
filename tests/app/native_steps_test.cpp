#include "app/batch/stack_key.h"
#include "app/project/loaded_stack.h"
#include "app/project/trusted_kernels.h"
#include "gpu/base/installation.h"
#include "gpu/display/held_kernels.h"
#include "gpu/library/step_binding.h"
#include "tests/app/program_fixture.h"
#include "tests/app/window_fixture.h"
#include "widgets/editor/editor_panel.h"

namespace lw {
namespace {

const QByteArray shiftByWidth = R"(
__kernel void shift(__read_only image2d_t src, __write_only image2d_t dst, int width)
{
    const sampler_t edge = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
    int2 here = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(dst, here, read_imagef(src, edge, here + (int2)(width, 0)));
}
)";

/// It fits one plane at a time as well as whole pixels.
const QByteArray darkerNeighbour = R"(// A heading.

__kernel void darker(__read_only image2d_t plane, __write_only image2d_t result)
{
    const sampler_t edge = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
    int2 here = (int2)(get_global_id(0), get_global_id(1));
    float4 mine = read_imagef(plane, edge, here), next = read_imagef(plane, edge, here + (int2)(1, 0));
    write_imagef(result, here, next.x < mine.x ? next : mine);
}
)";

const QByteArray threeKernels = R"(// @pipeline split join

__kernel void split(__global const float4* src, __global float4* low, __global float4* high, int width)
{
    int at = get_global_id(1) * width + get_global_id(0);
    low[at] = src[at] * 0.25f;
    high[at] = src[at] * 0.5f;
}

__kernel void join(__global const float4* low, __global const float4* high, __global float4* sum, int width,
                   float gain) // @default 1
{
    int at = get_global_id(1) * width + get_global_id(0);
    sum[at] = low[at] + high[at] * gain;
}

__kernel void halve(__global const float4* sum, __global float4* dst, int width)
{
    int at = get_global_id(1) * width + get_global_id(0);
    dst[at] = sum[at] * 0.5f;
}
)";

class NativeCommands : public ProgramOnEveryBackend {};

TEST_P(NativeCommands, AnArgumentWithAValueIsAParameter)
{
    folder.store("shift.cl", shiftByWidth);
    folder.store("steps.cl", "// @step shift.cl -p width=3\n");
    folder.store("a.lwrecipe", R"({"format": "lampwork-recipe", "version": 1,
                                   "stack": [{"filter": "shift.cl", "parameters": {"width": 3}}]})");
    const reference::Picture source = reference::pictureOf(input);
    for (const QString stack : {"-f shift.cl -p width=3", "-f steps.cl", "--recipe a.lwrecipe"}) {
        ASSERT_EQ(lampwork("apply in.png -o out.png " + stack + backend()), 0) << errors;
        EXPECT_LT(errorOf("out.png", [&](int x, int y) { return source(std::min(x + 3, 40), y); }), 0.51);
    }
    expectFailure("apply in.png -o no.png -f shift.cl -p widht=3", 2, "Unknown parameter 'widht'");
    expectFailure("apply in.png -o no.png -f shift.cl --bind width=width -p width=3", 2, "Unknown parameter");

    folder.store("three.cl", threeKernels);
    ASSERT_EQ(lampwork("filters three.cl"), 0) << errors;
    EXPECT_THAT(output, testing::ContainsRegex("'join' is bound like this:\n  low +[a-z]+ +rgba32f"));
}

LW_RUN_ON_EVERY_BACKEND(NativeCommands);

class StoredBindings : public testing::Test {
protected:
    void TearDown() override { QDir(stateFolder()).removeRecursively(); }

    StackEntry reopened(const StackEntry& entry) const
    {
        writeProject(folder.filePath("a.lwrecipe"), {.stack = {entry.toStored()}});
        return entryOfStored(readProject(folder.filePath("a.lwrecipe")).stack.at(0));
    }

    ScratchFolder folder;
};

TEST_F(StoredBindings, OneComesBackAndChangesNeitherKeyNorTrust)
{
    folder.store("steps.cl", "// @step invert\n// @step three.cl:halve\n");
    for (const QString& filter : {folder.store("three.cl", threeKernels) + ":halve",
                                  folder.filePath("three.cl"), folder.filePath("steps.cl")}) {
        const StackEntry fresh = entryOfStored({filter});
        ASSERT_TRUE(fresh.filter->isRunnable());
        EXPECT_FALSE(hasKeptBinding(*fresh.filter));
        const StackEntry kept = reopened(fresh);
        EXPECT_TRUE(hasKeptBinding(*kept.filter)) << filter.toStdString();
        EXPECT_TRUE(folder.bytesOf("a.lwrecipe").contains("\"binding\": {\n"));
        EXPECT_EQ(readProject(folder.filePath("a.lwrecipe")).stack.at(0), kept.toStored());
        EXPECT_EQ(stackKeyOf({kept.step}, {}), stackKeyOf({fresh.step}, {}));
        trust({fresh.step.source.path});
        EXPECT_TRUE(isTrusted(kept.stored));
    }
}

TEST_F(StoredBindings, AReleasedStepAsksNothingUntilItIsEdited)
{
    const QString path = folder.store("darker.cl", darkerNeighbour);
    const StackEntry asking = entryOfStored({path});
    ASSERT_TRUE(asking.filter->question);
    EXPECT_TRUE(reopened(asking).filter->question);

    folder.store("old.lwrecipe",
                 R"({"format": "lampwork-recipe", "version": 1, "stack": [{"filter": "darker.cl"}]})");
    const StackEntry old = entryOfStored(readProject(folder.filePath("old.lwrecipe")).stack.at(0));
    EXPECT_TRUE(old.filter->isRunnable());
    StackEntries again = {reopened(reopened(old))};
    EXPECT_TRUE(again[0].filter->isRunnable());
    EXPECT_TRUE(dependsOnKeptBinding(*again[0].filter));

    const QByteArray edited = QByteArray(darkerNeighbour).replace("(1, 0)", "(0, 1)");
    again[0].setText(edited);
    settleStack(again, {41, 27});
    EXPECT_TRUE(again[0].filter->question);
    folder.store("darker.cl", edited);
    EXPECT_TRUE(entryOfStored(readProject(folder.filePath("a.lwrecipe")).stack.at(0)).filter->question);
}

class NativeSteps : public WithWorkbench {
protected:
    void TearDown() override { QDir(stateFolder()).removeRecursively(); }

    Document& document() const { return window->document(); }
    Step stepOf(const QByteArray& text, const Values& values = {}) const
    {
        return {{folder.store("own.cl", text), text}, values};
    }

    std::string names() const
    {
        QStringList all;
        for (const StackEntry& entry : document().entries())
            all << entry.name();
        return all.join(' ').toStdString();
    }

    reference::Picture times(double by) const
    {
        return [this, by](int x, int y) {
            return reference::withColors(original(x, y), [&](int, double value) { return value * by; });
        };
    }

    static void pick(QComboBox* box, const QString& text)
    {
        ASSERT_GE(box->findText(text), 0) << text.toStdString();
        box->setCurrentIndex(box->findText(text));
        emit box->activated(box->currentIndex());
    }
};

TEST_P(NativeSteps, AClickOnAReadingWritesItsLine)
{
    start({stepOf(darkerNeighbour)});
    const Question question = document().filter()->question.value();
    ASSERT_TRUE(child<QWidget>("questionPanel")->isVisible());
    const auto pictureOf = [&](const char* name) {
        return child<QToolButton>(name)->icon().pixmap(256).toImage();
    };
    const auto isFilled = [&](const char* name) { return pictureOf(name).pixelColor(128, 5).alpha() == 255; };
    ASSERT_TRUE(eventually([&] { return isFilled("reading0") && isFilled("reading1"); }));
    EXPECT_NE(pictureOf("reading0"), pictureOf("reading1"));

    child<QToolButton>("reading1")->click();
    waitForText(QString(darkerNeighbour).replace("__kernel", question.readings.at(1).line + "\n__kernel"));
    EXPECT_FALSE(child<QWidget>("questionPanel")->isVisible());
    EXPECT_FALSE(frame.isStale);
    document().undo();
    EXPECT_EQ(editor()->text(), darkerNeighbour);
    EXPECT_TRUE(child<QWidget>("questionPanel")->isVisible());
}

TEST_P(NativeSteps, APipelineHasAStepForEachKernelAndFollowsItsLine)
{
    start({stepOf(threeKernels, {{"gain", "0.5"}})});
    EXPECT_EQ(names(), "split join");
    EXPECT_FALSE(document().contents().hasUnsavedWork());
    EXPECT_EQ(child<QTabWidget>("kernelTabs")->count(), 1);
    EXPECT_LT(errorFrom(times(0.5)), 0.51);

    retype("split join", "split join hal");
    EXPECT_EQ(names(), "split join");
    retype("join hal", "join halve");
    EXPECT_EQ(names(), "split join halve");
    EXPECT_LT(errorFrom(times(0.25)), 0.51);
    document().undo();
    EXPECT_EQ(names(), "split join");
    document().redo();

    trigger("discard");
    EXPECT_EQ(names(), "");
    document().undo();
    chooseFilter("invert");
    EXPECT_EQ(names(), "Invert");
    document().undo();
    document().apply();
    EXPECT_FALSE(document().hasPreview());

    ASSERT_TRUE(window->projects().saveTo(folder.filePath("a.lampwork")));
    window->tabs().closeCurrent();
    window->projects().open(folder.filePath("a.lampwork"));
    activate();
    EXPECT_EQ(names(), "split join halve");
    EXPECT_LT(errorFrom(times(0.25)), 0.51);
    EXPECT_FALSE(document().contents().hasUnsavedWork());
    EXPECT_FALSE(child<QLabel>("keptBinding")->isHidden());
    child<QPushButton>("bindAfresh")->click();
    EXPECT_TRUE(child<QLabel>("keptBinding")->isHidden());
    retype("join halve", "join");
    EXPECT_EQ(names(), "split join");
    EXPECT_LT(errorFrom(times(0.5)), 0.51);

    editor()->replaceText("float4 filter(Image src, int2 p) { return read(src, p) * 0.125f; }\n");
    waitForText(editor()->text());
    EXPECT_EQ(names(), "own");
    EXPECT_LT(errorFrom(times(0.125)), 0.51);
}

TEST_P(NativeSteps, ABufferCanBeViewedLinkedAndTimed)
{
    start({stepOf(threeKernels)});
    child<QDockWidget>("profileDock")->raise();
    const auto* passes = child<QTreeWidget>("passes");
    EXPECT_TRUE(eventually([&] { return passes->topLevelItemCount() == 2; }));

    document().select(0);
    EXPECT_GT(child<QListWidget>("bindingNotes")->count(), 0);
    for (const auto& [buffer, share] : {std::pair("low", 0.25), {"high", 0.5}}) {
        pick(child<QComboBox>("shownBuffer"), buffer);
        EXPECT_LT(errorFrom(times(share)), 0.51) << buffer;
    }
    EXPECT_EQ(window->sceneLink().job().stack.size(), 2U);
    EXPECT_EQ(window->sceneLink().jobUpToSelection().stack.back().shown, "");
    document().select(1);
    EXPECT_LT(errorFrom(times(0.75)), 0.51);

    document().apply();
    chooseFilter("invert");
    pick(child<QComboBox>("step.input"), "1. @split.high");
    EXPECT_EQ(document().selected()->step.from, "split.high");
    EXPECT_EQ(child<QComboBox>("step.input")->currentText(), "1. @split.high");
    EXPECT_LT(errorFrom(reference::invert(times(0.5))), 0.51);
}

LW_RUN_ON_EVERY_BACKEND(NativeSteps);

} // namespace
} // namespace lw
