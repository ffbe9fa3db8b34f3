#include "app/batch/stack_key.h"
#include "app/cli/stack_options.h"
#include "app/project/shell_command.h"
#include "gpu/language/text_file.h"
#include "tests/app/program_fixture.h"

#include <QJsonArray>

namespace lw {
namespace {

class StepOptions : public testing::Test, public ProgramRunner {
protected:
    static Options optionsOf(const QString& words)
    {
        return parseOptions(QProcess::splitCommand("apply " + words));
    }
    static LoadedStack stackOf(const QString& words) { return loadStack(optionsOf(words)); }

    LoadedStack recipeWith(const QByteArray& steps) const
    {
        return stackOf("--recipe " + folder.store("r.json", R"({"format": "lampwork-recipe", "version": 2,
            "depth": 16, "stack": [)" + steps + "]}"));
    }
};

TEST_F(StepOptions, BelongToTheFilterBeforeThem)
{
    const QString mask = folder.filePath("in.png");
    const LoadedStack stack = stackOf("--depth float -f gaussian --as soft --mask " + mask +
                                      " -f blend --from @input -p other=@soft --opacity 0.25 --mask @soft");
    ASSERT_EQ(stack.steps.size(), 2U);
    EXPECT_EQ(stack.depth, Depth::Float32);
    EXPECT_EQ(stack.steps[0].name, "soft");
    EXPECT_EQ(stack.steps[0].images[maskKey].format.size, input.format.size);
    EXPECT_EQ(stack.steps[1].from, "input");
    EXPECT_EQ(stack.steps[1].opacity, 0.25);
    EXPECT_EQ(stack.steps[1].values, (Values{{"other", "@soft"}, {maskKey, "@soft"}}));
    EXPECT_TRUE(stack.steps[1].images.isEmpty());
    EXPECT_TRUE(stack.filesRead.contains(mask));
    EXPECT_FALSE(stack.filesRead.contains("@soft"));
}

TEST_F(StepOptions, MistakesAreNamedBeforeAnythingRuns)
{
    for (const auto& [words, message] : std::vector<std::pair<QString, const char*>>{
             {"-f invert --as soft -f blend -p other=@sof", "Step 2 (blend) uses '@sof'"},
             {"-f invert --from @late -f invert --as late", "made by step 2"},
             {"-f invert --as a -f gaussian --as a", "Step 2 (gaussian) cannot be called 'a'"},
             {"-f invert --as input", "cannot be called 'input'"},
             {"-f invert --from input", "--from takes @input"},
             {"-f invert --mask @x", "'./@x'"},
             {"-f invert --opacity 50", "from 0 to 1"},
             {"-f gaussian -p sigma=@input", "gaussian: 'sigma' is no picture"},
             {"-f invert --depth 32", "8, 16 or float"},
             {"--opacity 1", "--opacity belongs to a filter"},
             {"--recipe r.json --mask in.png", "whole stack"}})
        expectFailure("apply in.png -o out.png " + words, 2, message);
    expectFailure("apply in.png -o out.png -f invert --mask gone.png", 1, "gone.png");
    QFile::copy(folder.filePath("in.png"), folder.filePath("mask.png"));
    expectFailure("apply in.png -o mask.png -f invert --mask mask.png", 2, "would replace the input");
}

TEST_F(StepOptions, AreStoredUnderTheNextVersionOnlyWhereUsed)
{
    const auto encoded = [](const QString& words) {
        const Options options = optionsOf(words);
        return encodeProject({.stack = options.steps, .depth = options.depth}, "/a");
    };
    EXPECT_EQ(encoded("-f invert")["version"], 1);
    for (const char* words :
         {"--as a", "--from @input", "--mask @input", "--opacity 0", "-p other=@input", "--depth 8"})
        EXPECT_EQ(encoded(QString("-f blend ") + words)["version"], 2) << words;

    const QJsonObject sample =
        QJsonDocument::fromJson(R"({"format": "lampwork-recipe", "version": 2, "depth": "16",
        "stack": [{"filter": "gaussian", "as": "soft", "mask": "./@x"},
                  {"filter": "blend", "from": "@input", "parameters": {"other": "@soft"}, "opacity": 0.5}]})")
            .object();
    const Project project = decodeProject(sample, "/a");
    EXPECT_EQ(project.stack[0].files[maskKey], "/a/@x");
    EXPECT_EQ(encodeProject(project, "/a"), sample);
    EXPECT_EQ(
        applyCommandFor(project, "i", "o"),
        "lampwork apply i -o o -f gaussian --mask /a/@x --as soft -f blend --from @input -p other=@soft "
        "--opacity 0.5 --depth 16");
    EXPECT_THAT([&] { recipeWith(R"({"filter": "invert", "from": "@gone"})"); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("Step 1 (invert) uses '@gone'")));
}

TEST_F(StepOptions, AVersion1FileKeepsItsFilesAndNotes)
{
    const QString text =
        readTextFile(LAMPWORK_SOURCE_DIR "/tests/app/samples/version-1-with-notes.lwrecipe").text;
    Project recipe = readProject(folder.store("r.json", text.toUtf8()));
    EXPECT_EQ(recipe.stack[0].files["other"], folder.filePath("@x"));
    EXPECT_EQ(recipe.stack[1].values, (Values{{"other", "./@x"}}));
    EXPECT_EQ(warningsAbout(recipe.stack).size(), 3);
    EXPECT_EQ(encodeProject(recipe, folder.path()),
              QJsonDocument::fromJson(text.toUtf8().replace("\"@x\" } }", "\"./@x\" } }")).object());

    recipe.stack[1].opacity = 0.5;
    const Project again = decodeProject(encodeProject(recipe, {}), {});
    EXPECT_EQ(again.stack[0].unknown["from (version 1)"], "Ada");
    EXPECT_EQ(again.stack[0].from, "");
    EXPECT_EQ(again.depth, std::nullopt);
}

TEST_F(StepOptions, AStepThatIsOffPassesItsInputOn)
{
    const LoadedStack stack =
        recipeWith(R"({"filter": "gaussian"}, {"filter": "gone.cl", "as": "b", "enabled": false},
        {"filter": "sobel"}, {"filter": "median", "from": "@input", "enabled": false},
        {"filter": "blend", "parameters": {"other": "@b"}, "as": "end"},
        {"filter": "invert"}, {"filter": "invert", "from": "@end", "enabled": false})");
    EXPECT_EQ(stack.names, (QStringList{"gaussian", "sobel", "blend"}));
    EXPECT_EQ(stack.steps[2].from, "input");
    EXPECT_EQ(stack.steps[2].values["other"], '@' + stack.steps[0].name);
    EXPECT_EQ(stack.depth, Depth::UInt16);
}

TEST_F(StepOptions, AllChangeABatchsKeyButNames)
{
    const auto keyOf = [](const QString& words) {
        const LoadedStack stack = stackOf(words);
        return stackKeyOf(stack.steps, stack.depth);
    };
    saveImage(folder.filePath("b.png"), reference::noise({{41, 27}}, 5), nullptr);
    QSet<QString> keys;
    for (const QString& words : QStringList{
             "", "--from @input", "-p other=@a", "--mask @a", "--mask @input", "--opacity 0.5", "--depth 16",
             "--mask " + folder.filePath("in.png"), "--mask " + folder.filePath("b.png")})
        keys << keyOf("-f invert --as a -f blend -p other=@input " + words);
    const QString own = folder.store("own.cl", "// @step part.cl");
    for (const char* level : {"0", "1"}) {
        folder.store("part.cl", QByteArray("float4 filter(Image src, int2 p) { return ") + level + "; }");
        keys << keyOf("-f " + own);
    }
    EXPECT_EQ(keys.size(), 11);
    EXPECT_EQ(keyOf("-f invert --as a -f blend -p other=@a"), keyOf("-f invert --as b -f blend -p other=@b"));
}

} // namespace
} // namespace lw
