#include "app/cli/stack_options.h"
#include "app/project/saved_filter.h"
#include "app/window/document.h"
#include "gpu/library/library.h"
#include "tests/app/program_fixture.h"

#include <random>

namespace lw {
namespace {

/// A document without a window, which is given and shown as a command line's words.
class StackLinks : public testing::Test {
protected:
    void TearDown() override { QDir(userLibraryFolder()).removeRecursively(); }

    static StackEntries entriesOf(const QString& words)
    {
        StackEntries entries;
        for (const StoredStep& step : parseOptions(QProcess::splitCommand("apply " + words)).steps)
            entries.push_back(entryOfStored(step));
        return entries;
    }

    void start(const QString& words)
    {
        document.exchange(DocumentContents::of({{blankImage({41, 27})}, {}, entriesOf(words), 0}));
        QObject::connect(&document, &Document::notice,
                         [this](const QString& text) { told = text.toStdString(); });
    }

    std::string words() const
    {
        QStringList all;
        for (const StoredStep& step : document.contents().toProject().stack)
            all << "-f" << wordsOf(step);
        return all.join(' ').toStdString();
    }

    void expectUndoable(const std::function<void()>& edit, const char* after, const char* notice)
    {
        const std::string before = words();
        told.clear();
        edit();
        EXPECT_EQ(words(), after);
        EXPECT_THAT(told, testing::HasSubstr(notice));
        document.undo();
        EXPECT_EQ(words(), before);
    }

    Document document;
    std::string told;
};

TEST_F(StackLinks, WhoeverLosesAResultGetsItsStepsInput)
{
    start("-f invert -f gaussian --as soft -f sobel --from @input -f blend -p other=@soft --mask @soft");
    expectUndoable([&] { document.remove(1); },
                   "-f invert --as invert -f sobel --from @input -f blend -p other=@invert --mask @invert",
                   "Blend now uses @invert in place of @soft.");
    expectUndoable([&] { document.remove(2); },
                   "-f invert -f gaussian --as soft -f blend --from @input -p other=@soft --mask @soft",
                   "Blend now starts from @input.");
    expectUndoable(
        [&] { document.move(3, 0); },
        "-f blend -p other=@input --mask @input -f invert -f gaussian --as soft -f sobel --from @input",
        "@input in place of @soft");
    expectUndoable([&] { document.move(1, 3); },
                   "-f invert --as invert -f sobel --from @input -f blend -p other=@invert --mask @invert -f "
                   "gaussian --as soft",
                   "@invert in place of @soft");
    expectUndoable([&] { document.duplicate(1); },
                   "-f invert -f gaussian --as soft -f gaussian -f sobel --from @input -f blend -p "
                   "other=@soft --mask @soft",
                   "keep the original");
    document.setOn(1, false);
    EXPECT_THAT(told, testing::HasSubstr("get its input"));
    EXPECT_EQ(feedsOf(document.stack()).at(2).pictures["other"], 0);
}

TEST_F(StackLinks, AStepIsNamedWhenFirstUsedAndCanBeRenamed)
{
    start("-f gaussian --as invert -f invert -f blend");
    document.select(2);
    document.step().setLink("other", 1);
    document.step().setInput(0);
    EXPECT_EQ(words(),
              "-f gaussian --as invert -f invert --as invert-2 -f blend --from @invert -p other=@invert-2");
    document.select(0);
    expectUndoable([&] { document.step().setName("weich"); },
                   "-f gaussian --as weich -f invert --as invert-2 -f blend --from @weich -p other=@invert-2",
                   "");
    for (const char* unfit : {"", "input", "a b", "invert-2"})
        EXPECT_THROW(document.step().setName(unfit), Error) << unfit;
    EXPECT_TRUE(document.canRedo()) << "A refusal changes nothing.";
}

TEST_F(StackLinks, AnotherPreviewKeepsThePlaceButNoOldLinks)
{
    const auto preview = [&](const char* id) {
        const KernelSource source = loadKernelSource(id);
        document.previewKernel(source.path, source.text);
    };
    start("-f invert");
    preview("blend");
    document.step().setLink("other", 0);
    document.step().setLink(maskKey, 0);
    document.step().setOpacity(0.5);
    preview("sobel");
    EXPECT_EQ(words(), "-f invert --as invert -f sobel --mask @invert --opacity 0.5");
    preview("blend");
    document.exchange(document.withPreviewOn({blankImage({5, 3})}, {}, true));
    EXPECT_EQ(words(), "-f blend -p other=@input");
}

TEST_F(StackLinks, AnAppendedRecipeWorksOnTheResultSoFar)
{
    start("-f gaussian --as a -f invert --from @a");
    expectUndoable(
        [&] {
            document.append(
                entriesOf("-f sobel --as a -f median --as a-2 -f blend --from @input -p other=@a"));
        },
        "-f gaussian --as a -f invert --from @a --as invert -f sobel --as a-3 -f median --as a-2 "
        "-f blend --from @invert -p other=@a-3",
        "@a was taken");
}

TEST_F(StackLinks, LengthsReferToTheStepsOwnInput)
{
    start("-f crop -p width=10 -p height=7 --as small -f gaussian --from @input -f gaussian --from @small");
    EXPECT_EQ(document.entries()[1].inputSize, QSize(41, 27));
    EXPECT_EQ(document.entries()[2].inputSize, QSize(10, 7));
    EXPECT_EQ(document.resultSize(), QSize(10, 7));
}

TEST_F(StackLinks, NoEditsLeaveALinkDangling)
{
    start("-f blend");
    const StackEntries more = entriesOf("-f invert --as a -f blend -p other=@a --from @input");
    std::mt19937 random(15);
    for (int round = 0; round < 400; ++round) {
        const auto count = int(document.entries().size());
        const auto any = [&] { return int(random() % unsigned(std::max(count, 1))); };
        document.select(any());
        const std::vector<std::function<void()>> edits = {
            [&] { count < 8 ? document.append(more) : document.remove(any()); },
            [&] { document.remove(any()); },
            [&] { document.move(any(), any()); },
            [&] { document.duplicate(any()); },
            [&] { document.setOn(any(), random() % 2 == 0); },
            [&] { document.step().setInput(any() - 1); },
            [&] { document.step().setLink(maskKey, any() - 1); },
            [&] { document.undo(); }};
        edits[random() % edits.size()]();
        ASSERT_NO_THROW(feedsOf(document.stack())) << words();
        ASSERT_NO_THROW(decodeProject(encodeProject(document.contents().toProject(), {}), {})) << words();
    }
}

TEST_F(StackLinks, AStackIsSavedAsOneFilter)
{
    const ProgramRunner files;
    start("-f erode -p radius=3 --as small -f dilate -p radius=4 -f convolve -p \"matrix=1 2\n3 4\" "
          "-f blend -p other=@small -p mode=Screen --opacity 0.5 --mask " +
          files.folder.filePath("in.png"));
    const KernelSource dilate = loadKernelSource("dilate");
    document.setKernelText(dilate.path, dilate.text + "// Edited.\n");
    std::vector<FilterValue> values = valuesOfFilter(document.entries());
    std::ranges::find(values, "small_radius", &FilterValue::name)->isAdjustable = false;
    const SavedFilter saved = filterOfStack(document.entries(), values, "My Look!", "Uses @nothing.");
    EXPECT_TRUE(saved.filesInTheWay().isEmpty());
    saved.write();

    const KernelPtr filter = parseKernel(loadKernelSource("user:my-look"));
    ASSERT_TRUE(filter->isRunnable());
    EXPECT_EQ(filter->name, "My Look!");
    Values defaults;
    for (const Parameter& parameter : filter->parameters)
        defaults[parameter.name] = parameter.defaultValue;
    EXPECT_EQ(defaults, (Values{{"dilate_radius", "4"},
                                {"matrix", "1 2; 3 4"},
                                {"mode", "Screen"},
                                {"step_opacity", "0.5"},
                                {"mask", ""}}));
    EXPECT_EQ(filter->parts.at(0).values, (Values{{"radius", "3"}}));
    EXPECT_TRUE(filter->parts.at(1).source.text.endsWith("// Edited.\n"));
    EXPECT_TRUE(filter->includedFiles().contains(userLibraryFolder() + "/my-look.steps/square.h"));
    EXPECT_EQ(std::ranges::count(libraryEntries(), false, &LibraryEntry::isPreset), 1);

    EXPECT_EQ(filterOfStack(document.entries(), values, "my look", {}).filesInTheWay(),
              QStringList(saved.path));
    EXPECT_THROW(filterOfStack(document.entries(), values, "../", {}), Error);
    EXPECT_THAT(
        [&] {
            filterOfStack(entriesOf("-f user:my-look"), valuesOfFilter(entriesOf("-f user:my-look")),
                          "My Look", {});
        },
        testing::ThrowsMessage<Error>(testing::HasSubstr("step of itself")));
}

} // namespace
} // namespace lw
