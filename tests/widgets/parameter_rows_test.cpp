#include "tests/widgets/parameter_panel_fixture.h"

#include <QColorDialog>
#include <QComboBox>
#include <QSlider>
#include <QTemporaryFile>
#include <QTimer>

namespace lw {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using ParameterRows = ParameterPanelWindow;

TEST_F(ParameterRows, DraggingASliderEmitsAndOutlastsStaleValues)
{
    show({{.name = "a", .range = Range{0, 2}, .defaultValue = "0"}});
    auto* slider = control<QSlider>("a");
    const int y = slider->height() / 2;
    QTest::mousePress(slider, Qt::LeftButton, {}, {6, y});
    QTest::mouseMove(slider, {slider->width() / 2, y});
    ASSERT_EQ(emitted.size(), 1);
    EXPECT_NEAR(emitted[0].mid(2).toDouble(), 1, 0.05);
    EXPECT_EQ("a=" + field("a")->text(), emitted[0]);

    panel.setValues({{"a", "0.1"}});
    EXPECT_GT(slider->value(), slider->maximum() / 3);
    QTest::mouseMove(slider, {slider->width(), y});
    QTest::mouseRelease(slider, Qt::LeftButton, {}, {slider->width(), y});
    EXPECT_EQ(emitted.last(), "a=2");
}

TEST_F(ParameterRows, ArrowKeysGetPastPositionsThatGiveOneNumber)
{
    show({{.name = "a", .scalar = Scalar::Int, .range = Range{1, 10000}, .defaultValue = "1"}});
    for (int press = 0; press < 60; ++press)
        QTest::keyClick(control<QSlider>("a"), Qt::Key_Right);
    EXPECT_THAT(emitted, ElementsAre("a=2", "a=3"));
}

TEST_F(ParameterRows, ALengthsSliderEndsAtTheLongerSide)
{
    show({{.name = "radius", .kind = Kind::Length, .defaultValue = "10%"},
          {.name = "free", .defaultValue = "1"}});
    EXPECT_EQ(field("radius")->text(), "20");
    QTest::keyClick(control<QSlider>("radius"), Qt::Key_End);
    enter(field("radius"), "900");
    enter(field("radius"), "25%");
    EXPECT_THAT(emitted, ElementsAre("radius=400", "radius=900", "radius=25%"));
    EXPECT_EQ(field("radius")->text(), "50");
    EXPECT_EQ(panel.findChild<QSlider*>("free"), nullptr);
}

TEST_F(ParameterRows, ValuesBeyondASlidersEndsCanBeTyped)
{
    show({{.name = "a", .slider = Range{0, 1}, .defaultValue = "0.5"}});
    QTest::keyClick(control<QSlider>("a"), Qt::Key_End);
    for (const char* text : {"900", "-3", "1e-5"})
        enter(field("a"), text);
    EXPECT_THAT(emitted, ElementsAre("a=1", "a=900", "a=-3", "a=1e-05"));
}

TEST_F(ParameterRows, BadNumbersAreExplainedAndNeverEmitted)
{
    show({{.name = "a", .scalar = Scalar::Int, .range = Range{0, 9}, .defaultValue = "4"}});
    for (const char* text : {"abc", "2.5", "1,2", " ", "nan", "10"})
        enter(field("a"), text);
    EXPECT_TRUE(field("a")->toolTip().contains("out of range"));
    EXPECT_NE(field("a")->palette().text(), panel.palette().text());
    QTest::keyClick(field("a"), Qt::Key_Escape);
    EXPECT_EQ(field("a")->text(), "4");
    EXPECT_EQ(field("a")->palette().text(), panel.palette().text());
    EXPECT_THAT(emitted, IsEmpty());
}

TEST_F(ParameterRows, LeavingAFieldCommitsItOrTakesItBack)
{
    show({{.name = "a", .defaultValue = "4"}});
    for (const char* text : {"7", "seven"}) {
        type(field("a"), text);
        // Sent by hand, because tests that run side by side take the real focus from one another.
        QFocusEvent leave(QEvent::FocusOut, Qt::TabFocusReason);
        QCoreApplication::sendEvent(field("a"), &leave);
        EXPECT_EQ(field("a")->text(), "7");
    }
    EXPECT_THAT(emitted, ElementsAre("a=7"));
}

TEST_F(ParameterRows, SixtyFourBitsAreExact)
{
    show({{.name = "seed", .scalar = Scalar::ULong, .defaultValue = "0"}});
    enter(field("seed"), "18446744073709551614");
    QTest::keyClick(field("seed"), Qt::Key_Up);
    QTest::keyClick(field("seed"), Qt::Key_Up);
    EXPECT_THAT(emitted, ElementsAre("seed=18446744073709551614", "seed=18446744073709551615"));
}

TEST_F(ParameterRows, NumbersAreEmittedInTheCLocale)
{
    panel.setLocale(QLocale::German);
    show({{.name = "v", .count = 3, .defaultValue = "1,2,3"}});
    enter(field("v", 1), "0,2");
    QTest::keyClick(field("v", 1), Qt::Key_Up);
    QTest::keyClick(field("v", 2), Qt::Key_Down, Qt::ShiftModifier);
    EXPECT_THAT(emitted, ElementsAre("v=1,0.2,3", "v=1,0.3,3", "v=1,0.3,2"));
}

TEST_F(ParameterRows, AnArrayIsCheckedAsAWhole)
{
    show({{.name = "weights", .count = 5}});
    enter(field("weights"), "1 2 3");
    enter(field("weights"), "1 4 6, 4 0.5f");
    EXPECT_THAT(emitted, ElementsAre("weights=1,4,6,4,0.5"));
    click("weights/reset");
    EXPECT_EQ(field("weights")->text(), "");
}

TEST_F(ParameterRows, TogglesAndChoicesEmitTheirWords)
{
    show({{.name = "on", .kind = Kind::Toggle, .scalar = Scalar::Bool, .defaultValue = "true"},
          {.name = "edge",
           .kind = Kind::Choice,
           .scalar = Scalar::Int,
           .choices = {{"zero", 9}, {"mirror", 3}, {"wrap", 7}},
           .defaultValue = "3"}});
    click("on");
    QTest::keyClick(control<QComboBox>("edge"), Qt::Key_Down);
    EXPECT_THAT(emitted, ElementsAre("on=false", "edge=wrap"));
    panel.setValues({});
    EXPECT_TRUE(button("on")->isChecked());
    EXPECT_EQ(control<QComboBox>("edge")->currentText(), "mirror");
}

TEST_F(ParameterRows, AColourIsPreviewedAndCancelTakesItBack)
{
    show({{.name = "tint", .kind = Kind::Color, .count = 3, .defaultValue = "2,0.5,0"}});
    click("tint/choose");
    auto* dialog = control<QColorDialog>({});
    dialog->setCurrentColor(QColor(51, 255, 0));
    EXPECT_THAT(emitted, ElementsAre("tint=0.2,1,0"));
    QTest::keyClick(dialog, Qt::Key_Escape);
    EXPECT_THAT(emitted, ElementsAre("tint=0.2,1,0", "tint=2,0.5,0"));
}

TEST_F(ParameterRows, AUcharColourRunsTo255)
{
    show({{.name = "tint",
           .kind = Kind::Color,
           .scalar = Scalar::UChar,
           .count = 4,
           .defaultValue = "0,0,200"}});
    const QImage swatch = button("tint/choose")->grab().toImage();
    EXPECT_EQ(swatch.pixel(swatch.rect().center()), qRgb(0, 0, 200));
    click("tint/choose");
    control<QColorDialog>({})->setCurrentColor(QColor(51, 255, 0, 128));
    QTest::keyClick(control<QColorDialog>({}), Qt::Key_Return);
    EXPECT_EQ(emitted.value(emitted.size() - 1), "tint=51,255,0,128");
}

TEST_F(ParameterRows, AnImageIsChosenInADialog)
{
    QTemporaryFile file;
    ASSERT_TRUE(file.open());
    show({{.name = "mask", .kind = Kind::Image}});
    EXPECT_FALSE(button("mask/reset")->isEnabled());
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    click("mask/choose");
    // Typing would open the dialog's list of completions, which takes the keys.
    field("fileNameEdit")->setText(file.fileName());
    QTest::keyClick(field("fileNameEdit"), Qt::Key_Return);
    EXPECT_THAT(emitted, ElementsAre("mask=" + file.fileName()));
    EXPECT_EQ(field("mask")->text(), file.fileName());
    EXPECT_TRUE(button("mask/reset")->isEnabled());
}

TEST_F(ParameterRows, AnImageOffersTheEarlierResults)
{
    show({{.name = "other", .kind = Kind::Image}});
    QObject::connect(&panel, &ParameterPanel::valueLinked,
                     [this](const QString& name, int row) { emitted << name + '@' + QString::number(row); });
    panel.setResults({{"Original", "input"}, {"Blur", {}}, {"Edges", "edges"}});
    auto* sources = control<QComboBox>("other/source");
    EXPECT_TRUE(field("other")->isVisible());
    QTest::keyClick(sources, Qt::Key_Down);
    panel.setValues({{"other", "@edges"}});
    EXPECT_EQ(sources->currentText(), "Edges");
    EXPECT_FALSE(field("other")->isVisible());
    QTest::keyClick(sources, Qt::Key_Up);
    EXPECT_THAT(emitted, ElementsAre("other@-1", "other@0"));
    panel.setValues({{"other", "./@edges"}});
    EXPECT_EQ(sources->currentIndex(), 0);
    EXPECT_EQ(field("other")->text(), "./@edges");
}

} // namespace
} // namespace lw
