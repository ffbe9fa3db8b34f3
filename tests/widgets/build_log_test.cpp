#include "widgets/editor/build_log.h"

#include "tests/support/printers.h"

#include <QtTest>
#include <QtWidgets>

#include <gtest/gtest.h>

namespace lw {
namespace {

TEST(BuildLog, ListsProblemsAndReportsAClick)
{
    BuildLog log;
    log.show();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(&log));
    Location clicked;
    QObject::connect(&log, &BuildLog::locationActivated, [&](const Location& at) { clicked = at; });

    log.showBuild(
        {{Severity::Error, {"/k/a.cl", 3, 7}, "bad <b>"}, {Severity::Note, {"/k/b.h", 9, 1}, "here"}},
        "all of it");
    auto* list = log.findChild<QListWidget*>("problemList");
    ASSERT_EQ(list->count(), 2);
    EXPECT_EQ(list->item(0)->text().simplified(), "a.cl:3 bad <b>");
    EXPECT_EQ(log.findChild<QPlainTextEdit*>("compilerOutput")->toPlainText(), "all of it");
    EXPECT_FALSE(log.findChild<QLabel*>("noProblems")->isVisible());
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(1)).center());
    EXPECT_EQ(clicked, (Location{"/k/b.h", 9, 1}));

    log.showBuild(Diagnostics(BuildLog::maxListedProblems + 7), {});
    ASSERT_EQ(list->count(), BuildLog::maxListedProblems + 1);
    EXPECT_TRUE(list->item(BuildLog::maxListedProblems)->text().startsWith("7 more"));

    log.showBuild({}, {});
    EXPECT_EQ(list->count(), 0);
    EXPECT_TRUE(log.findChild<QLabel*>("noProblems")->isVisible());
}

TEST(BuildLog, KeepsTheNewestKernelOutput)
{
    BuildLog log;
    log.appendKernelOutput("oldest\n");
    log.appendKernelOutput(QString("pixel 1\n").repeated(BuildLog::maxKernelOutputCharacters));
    log.appendKernelOutput("new");
    log.appendKernelOutput("est\n");
    const QString shown = log.findChild<QPlainTextEdit*>("kernelOutput")->toPlainText();
    EXPECT_EQ(shown.size(), BuildLog::maxKernelOutputCharacters);
    EXPECT_TRUE(shown.endsWith("pixel 1\nnewest\n"));
}

} // namespace
} // namespace lw
