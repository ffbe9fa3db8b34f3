#include "gpu/language/text_file.h"
#include "tests/app/program_fixture.h"

#include <QRegularExpression>

namespace lw {
namespace {

class Manual : public ProgramOnEveryBackend {
protected:
    /// A kernel must run without a warning and change the picture. One with a file name after its
    /// language is there for the commands that follow.
    void runKernel(const QString& name, const QString& text)
    {
        folder.store(name, text.toUtf8());

        ASSERT_EQ(lampwork("apply photo.png -o result.png -f " + name + backend()), 0) << errors;
        EXPECT_THAT(errors, testing::Not(testing::HasSubstr("warning")));
        EXPECT_GT(errorOf("result.png", reference::pictureOf(input)), 10);
    }

    void runExamplesIn(const QString& page)
    {
        static const QRegularExpression example(R"(^```(c|sh)(?: (\S+))?\n(.*?)^```)",
                                                QRegularExpression::MultilineOption |
                                                    QRegularExpression::DotMatchesEverythingOption);
        folder.store("photo.png", folder.bytesOf("in.png"));
        int count = 0;
        for (const QRegularExpressionMatch& match :
             example.globalMatch(readTextFile(LAMPWORK_SOURCE_DIR "/" + page).text)) {
            SCOPED_TRACE(match.captured().toStdString());
            ++count;
            if (match.captured(1) != "sh") {
                runKernel(match.captured(2).isEmpty() ? "example.cl" : match.captured(2), match.captured(3));
                continue;
            }
            for (const QString& line : match.captured(3).split('\n', Qt::SkipEmptyParts))
                EXPECT_EQ(lampwork(line.section("lampwork ", 1) + backend()), 0) << errors;
        }
        EXPECT_GT(count, 0);
    }
};

TEST(ManualPages, OneListsEveryAnnotationThatTheEditorKnows)
{
    static const QRegularExpression term(R"re(\{\w+, "(@\w+))re");
    const QString page = readTextFile(LAMPWORK_SOURCE_DIR "/docs/annotations.md").text;
    int count = 0;
    for (const QRegularExpressionMatch& match :
         term.globalMatch(readTextFile(LAMPWORK_SOURCE_DIR "/widgets/editor/terms.cpp").text)) {
        EXPECT_TRUE(page.contains(QRegularExpression('`' + match.captured(1) + "[` ]")))
            << match.captured(1).toStdString();
        ++count;
    }
    EXPECT_GT(count, 50);
}

TEST_P(Manual, Tutorial)
{
    runExamplesIn("README.md");
    runExamplesIn("docs/tutorial.md");
    runExamplesIn("docs/pointing.md");
    runExamplesIn("docs/introduction.zh_CN.md");
}

TEST_P(Manual, References)
{
    for (const char* page :
         {"docs/pixel-filters.md", "docs/passes.md", "docs/overlap.md", "docs/command-line.md"})
        runExamplesIn(page);
}

LW_RUN_ON_EVERY_BACKEND(Manual);

} // namespace
} // namespace lw
