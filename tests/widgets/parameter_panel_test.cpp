#include "tests/widgets/parameter_panel_fixture.h"

#include <QLabel>
#include <QPointer>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QTextDocumentFragment>
#include <QWindow>

namespace lw {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class ParameterPanelTest : public ParameterPanelWindow {
protected:
    const Parameter strength = {.name = "strength", .range = Range{0, 2}, .defaultValue = "0.5"};
    const Parameter pos = {.name = "pos", .kind = Kind::Point, .count = 2, .defaultValue = "50%,50%"};
};

TEST_F(ParameterPanelTest, SaysSoWhenThereAreNoParameters)
{
    show({});
    EXPECT_TRUE(control<QLabel>({})->text().contains("no parameters"));
    EXPECT_FALSE(button("/reset")->isVisible());
    panel.setParameters({strength}, imageSize);
    EXPECT_TRUE(button("/reset")->isVisible());
    EXPECT_TRUE(field("strength")->isVisible());
}

TEST_F(ParameterPanelTest, ShowsValuesWithoutEmitting)
{
    show({strength, pos});
    panel.setValues({{"strength", "1.5"}, {"pos", "12.3456,25%"}});
    EXPECT_EQ(field("strength")->text(), "1.5");
    const QSlider* slider = control<QSlider>("strength");
    EXPECT_EQ(slider->value(), slider->maximum() * 3 / 4);
    EXPECT_EQ(field("pos", 0)->text(), "12.35");
    EXPECT_EQ(field("pos", 1)->text(), "50");
    panel.setValues({{"strength", "no longer valid"}});
    EXPECT_EQ(field("strength")->text(), "0.5");
    EXPECT_TRUE(button("strength/reset")->isEnabled());
    EXPECT_EQ(field("pos", 0)->text(), "200");
    EXPECT_THAT(emitted, IsEmpty());
}

TEST_F(ParameterPanelTest, LeavesAFieldAloneWhileItIsTypedIn)
{
    show({pos});
    type(field("pos", 0), "3");
    panel.setValues({{"pos", "70,80"}});
    QTest::keyClicks(field("pos", 0), "1");
    EXPECT_EQ(field("pos", 0)->text(), "31");
    QTest::keyClick(field("pos", 0), Qt::Key_Return);
    EXPECT_THAT(emitted, ElementsAre("pos=31,80"));
}

TEST_F(ParameterPanelTest, RebuildsOnlyForOtherParametersAndKeepsTheValues)
{
    show({strength});
    panel.setValues({{"strength", "2"}});
    const QPointer<QLineEdit> before = field("strength");
    panel.setParameters({strength}, imageSize);
    EXPECT_EQ(field("strength"), before);
    panel.setParameters({pos, strength}, imageSize);
    EXPECT_EQ(field("strength")->text(), "2");
    EXPECT_TRUE(QTest::qWaitFor([&] { return before.isNull(); }));
    panel.setParameters({pos, strength}, {1000, 1000});
    EXPECT_EQ(field("pos")->text(), "500");
}

TEST_F(ParameterPanelTest, MayBeRebuiltFromItsOwnSignal)
{
    show({strength});
    QObject::connect(&panel, &ParameterPanel::valueEdited, [&] { panel.setParameters({pos}, imageSize); });
    enter(field("strength"), "1");
    EXPECT_THAT(emitted, ElementsAre("strength=1"));
    EXPECT_EQ(field("pos")->text(), "200");
}

TEST_F(ParameterPanelTest, ResetsOneOrAll)
{
    show({strength, pos});
    panel.setValues({{"strength", "0.50"}});
    EXPECT_FALSE(button("strength/reset")->isEnabled());
    EXPECT_FALSE(button("/reset")->isEnabled());

    panel.setValues({{"strength", "1"}, {"pos", "1,2"}});
    type(field("strength"), "1.7");
    click("strength/reset");
    EXPECT_EQ(field("strength")->text(), "0.5");
    EXPECT_THAT(std::exchange(emitted, {}), ElementsAre("reset strength"));

    panel.setValues({{"strength", "1"}, {"pos", "1,2"}});
    click("/reset");
    EXPECT_THAT(emitted, ElementsAre("reset strength", "reset pos"));
    EXPECT_FALSE(button("/reset")->isEnabled());
}

TEST_F(ParameterPanelTest, GroupsAStructsFieldsUnderOneHeading)
{
    show({{.name = "light.radius", .defaultValue = "1"}, {.name = "light.power", .defaultValue = "1"}});
    EXPECT_EQ(panel.findChildren<QLabel*>("light/heading").size(), 1);
    EXPECT_EQ(field("light.power")->accessibleName(), "light.Power");
    enter(field("light.power"), "3");
    EXPECT_THAT(emitted, ElementsAre("light.power=3"));
}

TEST_F(ParameterPanelTest, ShowsHelpAsPlainText)
{
    const QString help = "<b>a</b> & b < c";
    show({{.name = "a", .defaultValue = "1", .help = help}});
    const QString toolTip = field("a")->parentWidget()->toolTip();
    EXPECT_EQ(QTextDocumentFragment::fromHtml(toolTip).toPlainText(), "a\n" + help);
}

TEST_F(ParameterPanelTest, TabGoesFromTopToBottom)
{
    show({strength, pos});
    QWidgetList order;
    for (QWidget* next = field("strength"); order.size() < 7; next = next->nextInFocusChain()) {
        if (next->focusPolicy() & Qt::TabFocus && next->isVisible())
            order << next;
    }
    EXPECT_THAT(order, ElementsAre(field("strength"), control<QSlider>("strength"), button("strength/reset"),
                                   field("pos", 0), field("pos", 1), button("pos/reset"), button("/reset")));
}

TEST_F(ParameterPanelTest, FitsANarrowDockAndScrollsPastSliders)
{
    std::vector<Parameter> parameters = {
        {.name = QString(80, 'n'), .scalar = Scalar::ULong, .defaultValue = "1"},
        {.name = "lanes", .count = 4, .defaultValue = "1,2,3,4"},
        {.name = "tint", .kind = Kind::Color, .count = 4, .defaultValue = "1,1,1,1"}};
    parameters.insert(parameters.end(), 20, strength);
    show(parameters);
    const QScrollArea* area = control<QScrollArea>({});
    EXPECT_EQ(area->horizontalScrollBar()->maximum(), 0);

    field("lanes")->setFocus();
    const QSlider* slider = control<QSlider>("strength");
    QWheelEvent wheel(slider->mapTo(&panel, QPointF(9, 5)), slider->mapToGlobal(QPointF(9, 5)), {}, {0, -120},
                      {}, {}, Qt::NoScrollPhase, false);
    QSpontaneKeyEvent::setSpontaneous(&wheel);
    qApp->notify(panel.windowHandle(), &wheel);
    EXPECT_GT(area->verticalScrollBar()->value(), 0);
    EXPECT_THAT(emitted, IsEmpty());
}

} // namespace
} // namespace lw
