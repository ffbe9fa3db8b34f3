#include "widgets/panels/profile_panel.h"

#include <QScrollBar>
#include <QTest>
#include <QTextBrowser>
#include <QTreeWidget>

#include <gmock/gmock.h>

namespace lw {
namespace {

class ProfileOfAPipeline : public testing::Test {
protected:
    /// Each of the seven kernels takes that many times as long as a copy, and the third twice that.
    void show(const QString& text, double copies, const QString& device = "one")
    {
        ProfileResult result;
        result.device.id = device;
        Stack stack;
        for (int index = 0; index < 7; ++index) {
            const QString name = QString("suppress_all_but_the_local_maxima_%1").arg(index);
            stack.push_back({{"edges.cl", text, name}});
            result.steps.push_back({{{.name = name,
                                      .milliseconds = copies * (index == 2 ? 200 : 100),
                                      .bytes = 1 << 30,
                                      .copyMilliseconds = 100}}});
        }
        panel.showProfile(result, stack, {{640, 480}}, 0);
    }

    std::string cell(int row, int column) const
    {
        return passes->topLevelItem(row)->text(column).toStdString();
    }
    std::string summary() const
    {
        return panel.findChild<QTextBrowser*>("profileSummary")->toPlainText().toStdString();
    }

    ProfilePanel panel;
    QTreeWidget* passes = panel.findChild<QTreeWidget*>("passes");
};

TEST_F(ProfileOfAPipeline, TheChangeIsThatOfTheLastEdit)
{
    show("first", 2);
    EXPECT_EQ(cell(0, 2), "–");
    show("second", 1);
    EXPECT_EQ(cell(0, 2), "-50%");
    show("second", 1.2);
    EXPECT_EQ(cell(0, 2), "-40%");
    show("third", 1.5);
    EXPECT_EQ(cell(0, 2), "+25%");
    show("third", 1.5, "another");
    EXPECT_EQ(cell(0, 2), "–");
}

TEST_F(ProfileOfAPipeline, TheSlowestPassIsExplainedUntilAnotherIsChosen)
{
    show("first", 1);
    EXPECT_EQ(cell(0, 3), "Memory");
    EXPECT_EQ(cell(0, 4), "100%");
    EXPECT_THAT(summary(),
                testing::AllOf(testing::HasSubstr("maxima_2: "), testing::HasSubstr("is not known")));
    passes->setCurrentItem(passes->topLevelItem(5));
    show("second", 1);
    EXPECT_THAT(summary(), testing::HasSubstr("maxima_5: A copy of as many bytes takes 100.000 ms."));
}

TEST_F(ProfileOfAPipeline, NeedsNoSidewaysScrolling)
{
    panel.resize(540, 180);
    panel.show();
    show("first", 1);
    ASSERT_TRUE(QTest::qWaitForWindowExposed(&panel));
    EXPECT_EQ(passes->topLevelItemCount(), 7);
    EXPECT_EQ(passes->horizontalScrollBar()->maximum(), 0);
    EXPECT_GT(passes->columnWidth(0), 60);
}

} // namespace
} // namespace lw
