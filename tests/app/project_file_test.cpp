#include "app/project/shell_command.h"
#include "gpu/language/text_file.h"
#include "tests/app/program_fixture.h"

#include <QJsonArray>

#include <random>

namespace lw {
namespace {

const QString projectSamples = LAMPWORK_SOURCE_DIR "/tests/app/samples/";

TEST(ProjectFiles, AVersion1ProjectIsSavedAgainWhole)
{
    const ScratchFolder folder;
    const QByteArray sample = readTextFile(projectSamples + "version-1.lampwork").text.toUtf8();
    const Project project = readProject(folder.store("a.lampwork", sample));
    EXPECT_EQ(project.image, folder.filePath("pictures/in.png"));
    EXPECT_EQ(project.stack.at(1).filter, folder.filePath("kernels/absent.cl"));
    writeProject(folder.filePath("b.lampwork"), project);
    EXPECT_EQ(QJsonDocument::fromJson(folder.bytesOf("b.lampwork")), QJsonDocument::fromJson(sample));

    QDir(folder.path()).mkdir("deeper");
    writeProject(folder.filePath("deeper/c.lampwork"), project);
    EXPECT_TRUE(folder.bytesOf("deeper/c.lampwork").contains("\"../pictures/in.png\""));
    EXPECT_EQ(readProject(folder.filePath("deeper/c.lampwork")), project);
}

TEST(ProjectFiles, ARecipeEditedByHandReadsTheSame)
{
    const ScratchFolder folder;
    const Project recipe = readProject(projectSamples + "version-1.lwrecipe");
    const QByteArray bytes = readTextFile(projectSamples + "version-1.lwrecipe").text.toUtf8();
    for (const QByteArray& variant :
         {"\xEF\xBB\xBF" + QByteArray(bytes).replace("\n", "\r\n"),
          QJsonDocument::fromJson(bytes).toJson(QJsonDocument::Compact),
          QByteArray(QStringEncoder(QStringEncoder::Utf16,
                                    QStringEncoder::Flag::WriteBom)(QString::fromUtf8(bytes)))})
        EXPECT_EQ(readProject(folder.store("a.json", variant)), recipe);
}

TEST(ProjectFiles, FaultsAreNamed)
{
    const ScratchFolder folder;
    const QByteArray head = R"({"format": "lampwork-recipe", "version": )";
    for (const auto& [bytes, words] : std::vector<std::pair<QByteArray, std::string>>{
             {head + "4, \"steps\": 1}", "newer Lampwork"},
             {head + "1,\n\n\"stack\": [}", "line 3"},
             {head + "1,\n\"stack\": [{\"filter\": \"gr\xFCn.cl\"}]}",
              "Line 2 has bytes that are not UTF-8. Save the file as UTF-8."},
             {head + "1, \"stack\": [{\"filter\": \"\xD5\x5C\"}]}", "Save the file as UTF-8."},
             {head + "1}", "no \"stack\""},
             {head + R"(1, "stack": [{"filter": "a"}, {"filter": "b", "enabled": 0}]})",
              "stack[1].enabled must be true or false"},
             {head + R"(1, "stack": [{"filter": "a", "parameters": {"x": {}}}]})", "stack[0].parameters.x"},
             {head + R"(1, "stack": [{}]})", "neither"},
             {"[]", "\"format\""}}) {
        const QString path = folder.store("bad.lwrecipe", bytes);
        EXPECT_THAT([&] { readProject(path); },
                    testing::ThrowsMessage<Error>(
                        testing::AllOf(testing::HasSubstr("bad.lwrecipe"), testing::HasSubstr(words))));
    }
}

/// Puts `other` in place of the value that a countdown ends on.
QJsonValue withValueReplaced(const QJsonValue& value, int& countdown, const QJsonValue& other)
{
    if (countdown-- == 0)
        return other;
    QJsonObject object = value.toObject();
    QJsonArray array = value.toArray();
    for (auto each : object)
        each = withValueReplaced(each, countdown, other);
    for (auto each : array)
        each = withValueReplaced(each, countdown, other);
    return value.isObject() ? QJsonValue(object) : value.isArray() ? QJsonValue(array) : value;
}

TEST(ProjectFiles, WhateverIsAcceptedSurvivesSaving)
{
    const QJsonArray others = {
        QJsonValue(),         true, -1, 0.5, 1e300, "", ".", "/", "a\nb", "user:x", QJsonArray{1, "a"},
        QJsonObject{{"a", 1}}};
    const QJsonObject sample =
        QJsonDocument::fromJson(readTextFile(projectSamples + "version-1.lampwork").text.toUtf8()).object();
    std::mt19937 random(7);
    int accepted = 0;
    for (int round = 0; round < 2000; ++round) {
        QJsonValue mutant = sample;
        for (int change = 0; change < 2; ++change) {
            int countdown = int(random() % 32);
            mutant = withValueReplaced(mutant, countdown, others[int(random() % others.size())]);
        }
        std::optional<Project> project;
        try {
            project = decodeProject(mutant.toObject(), "/a/b");
        } catch (const Error&) {
            continue;
        }
        ++accepted;
        const QJsonObject saved = encodeProject(*project, "/a/c");
        ASSERT_EQ(encodeProject(decodeProject(saved, "/a/c"), "/a/c"), saved)
            << QJsonDocument(mutant.toObject()).toJson().data();
    }
    EXPECT_GT(accepted, 100);
}

TEST(ShellCommands, AShellGetsEachWordBack)
{
    for (const QString word :
         {"a b", "it's", "$(x) `y` \\ \"z\" *", "", "a\nb\n", "~", "#x", "50%,50%", "größe.png", "{a,b}"}) {
        QProcess shell;
        shell.start("bash", {"-c", "printf '[%s]' " + shellQuoted(word)});
        ASSERT_TRUE(shell.waitForFinished());
        EXPECT_EQ(QString::fromUtf8(shell.readAll()), '[' + word + ']');
    }
}

class Recipes : public ProgramOnEveryBackend {};

TEST_P(Recipes, AVersion1RecipeRunsAndMistakesAreNamed)
{
    QFile::copy(projectSamples + "version-1.lwrecipe", folder.filePath("r.json"));
    ASSERT_EQ(lampwork("apply in.png -o out.png --recipe r.json" + backend()), 0) << errors;
    EXPECT_LT(errorOf("out.png",
                      [&](int x, int y) {
                          return reference::withColors(inverted(x, y), [](int, double v) { return v / 2; });
                      }),
              0.51);
    folder.store("r.json", folder.bytesOf("r.json")
                               .replace("\"set_aside\": { \"gone\": \"3\" },", "")
                               .replace("parameters\": { \"by", "set_aside\": { \"by"));
    ASSERT_EQ(lampwork("apply in.png -o aside.png --recipe r.json" + backend()), 0) << errors;
    EXPECT_EQ(folder.bytesOf("aside.png"), folder.bytesOf("out.png"))
        << "A value that fits again comes back.";
    expectFailure("apply in.png -o o.png --recipe r.json -f invert", 2, "whole stack");
    expectFailure("apply in.png -o o.png --recipe r.json --report r.json", 2, "r.json");
    folder.store("k.json",
                 R"({"format": "lampwork-recipe", "version": 1, "stack": [{"filter": "gone.cl"}]})");
    expectFailure("apply in.png -o o.png --recipe k.json", 1, "gone.cl");
}

LW_RUN_ON_EVERY_BACKEND(Recipes);

} // namespace
} // namespace lw
