#include "app/project/loaded_stack.h"
#include "tests/app/window_fixture.h"
#include "widgets/parameters/curve_editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSlider>
#include <QToolButton>

namespace lw {
namespace {

class Pointing : public WithWorkbench {
protected:
    void click(int x, int y) const { QTest::mouseClick(viewport, Qt::LeftButton, {}, positionOf(x, y)); }
    void dragPixels(QPoint from, QPoint to)
    {
        settle();
        drag(positionOf(from.x(), from.y()), positionOf(to.x(), to.y()));
    }

    QStringList valuesOf(const QStringList& names) const
    {
        QStringList all;
        for (const QString& name : names)
            all << value(name);
        return all;
    }

    /// From 0 to 1, how much the saved result is inverted there.
    double inversionAt(const Stack& stack, int x, int y) const
    {
        const HostImage white = reference::imageOf(image.format, [](int, int) {
            return reference::Pixel{1, 1, 1, 1};
        });
        return 1 - reference::pixelAt(Worker().exportImage({{GetParam()}, white, stack}).image, x, y)[0];
    }
};

TEST_P(Pointing, ACropIsDraggedOnItsInputAndKeepsAnAspect)
{
    start({presetStep("crop")});
    const QStringList names = {"x", "y", "width", "height"};
    EXPECT_EQ(viewport->transform().imageSize(), image.format.size);
    dragPixels({5, 3}, {105, 63});
    EXPECT_EQ(valuesOf(names), QStringList({"5", "3", "100", "60"}));
    dragPixels({50, 30}, {300, 40});
    EXPECT_EQ(valuesOf(names), QStringList({"101", "13", "100", "60"}));
    dragPixels({101, 40}, {81, 50});
    EXPECT_EQ(valuesOf(names), QStringList({"81", "13", "120", "60"}));
    window->document().undo();
    EXPECT_EQ(value("width"), "100");

    auto* aspect = child<QComboBox>("aspectRatio");
    aspect->setCurrentText("1:1");
    emit aspect->activated(aspect->currentIndex());
    EXPECT_EQ(valuesOf({"width", "height"}), QStringList({"77", "77"}));
    dragPixels({value("x").toInt(), value("y").toInt() + 77}, {-50, 200});
    EXPECT_EQ(value("width"), value("height"));
    EXPECT_EQ(value("y").toInt() + value("height").toInt(), 133);

    trigger("apply");
    ASSERT_TRUE(eventually([&] { return !window->document().hasPreview(); }));
    EXPECT_EQ(viewport->transform().imageSize().width(), value("width").toInt());
    child<QCheckBox>("adjustRectangle")->click();
    EXPECT_EQ(viewport->transform().imageSize(), image.format.size);
}

TEST_P(Pointing, ALineStraightensOrGivesADirection)
{
    start({presetStep("rotate", {{"angle", "10"}})});
    dragPixels({20, 40}, {120, 50});
    EXPECT_NEAR(value("angle").toDouble(), 10 - qRadiansToDegrees(std::atan(0.1)), 0.01);
    window->document().preview(presetStep("straighten"));
    dragPixels({20, 40}, {120, 50});
    EXPECT_NEAR(value("angle").toDouble(), -qRadiansToDegrees(std::atan(0.1)), 0.01);
    window->document().preview(presetStep("motion-blur"));
    dragPixels({20, 90}, {70, 40});
    EXPECT_EQ(value("angle"), "45");
}

TEST_P(Pointing, TheRimSetsTheRadiusAndTheRestMovesThePointAlsoUnderALaterCrop)
{
    start({presetStep("flashlight", {{"pos", "100,60"}, {"radius", "30"}}),
           presetStep("crop", {{"x", "40"}, {"y", "10"}, {"width", "150"}, {"height", "100"}})});
    window->document().select(0);
    dragPixels({90, 50}, {110, 50});
    EXPECT_NEAR(value("radius").toDouble(), 50, 0.6);
    EXPECT_EQ(value("pos"), "100,60");
    dragPixels({60, 50}, {65, 40});
    EXPECT_EQ(value("pos"), "105,50");
}

TEST_P(Pointing, TheEyedropperTakesTheColourThatTheStepWorksOn)
{
    start({presetStep("invert"), presetStep("chroma-key")});
    child<QToolButton>("color/pick")->click();
    click(70, 30);
    ASSERT_TRUE(eventually([&] { return !value("color").isEmpty(); }));
    for (int channel = 0; channel < 3; ++channel)
        EXPECT_NEAR(value("color").section(',', channel, channel).toDouble(), inverted(70, 30)[channel],
                    1e-5);
    const QString taken = value("color");
    click(90, 30);
    settle();
    EXPECT_EQ(value("color"), taken);
}

TEST_P(Pointing, TheEyedropperOfWhiteBalanceMakesItsPixelGrey)
{
    start(
        {textStep(
             "float4 filter(Image src, int2 p) { return (float4)(0.7f, 0.55f, p.x < 100 ? 0.45f : 0, 1); }"),
         presetStep("white-balance")});
    child<QToolButton>("temperature/pick")->click();
    click(150, 30);
    settle();
    EXPECT_EQ(value("temperature"), "");
    click(70, 30);
    ASSERT_TRUE(eventually([&] { return !value("temperature").isEmpty(); }));
    settle();
    const QColor shown = viewport->grabFramebuffer().pixelColor(positionOf(70, 30));
    EXPECT_NEAR(shown.red(), shown.green(), 1);
    EXPECT_NEAR(shown.blue(), shown.green(), 1);
    EXPECT_LT(value("temperature").toDouble(), 6500);
}

TEST_P(Pointing, InpaintIsReadyToPaintWhateverToolWasUsedLast)
{
    start({presetStep("invert")});
    trigger("drawMask");
    child<QToolButton>("maskEllipse")->click();
    chooseFilter("inpaint");
    EXPECT_TRUE(window->document().hasPreview());
    dragPixels({20, 30}, {80, 30});
    const Drawing shapes = parseDrawing(value("holes"));
    ASSERT_EQ(shapes.size(), 1U);
    EXPECT_EQ(shapes.front().strokes.size(), 1U);
    EXPECT_FALSE(window->document().hasPreview());
}

TEST_P(Pointing, ACurveAndAGridEditTheirTables)
{
    start({presetStep("curves", {{"points", "0 0; 255 255"}, {"white", "255"}})});
    auto* curve = child<CurveEditor>("points/editor");
    const QPoint middle = curve->positionOf({0.4, 0.8}).toPoint();
    QTest::mouseClick(curve, Qt::LeftButton, {}, middle);
    const QStringList added = value("points").section("; ", 1, 1).split(' ');
    EXPECT_NEAR(added.value(0).toInt(), 102, 1);
    EXPECT_NEAR(added.value(1).toInt(), 204, 1);
    QTest::mouseClick(curve, Qt::RightButton, {}, middle);
    EXPECT_EQ(value("points"), "0 0; 255 255");

    window->document().preview(presetStep("convolve"));
    auto* cell = child<QLineEdit>("matrix/2,0");
    cell->selectAll();
    QTest::keyClicks(cell, "1/4\r");
    EXPECT_EQ(value("matrix"), "0 -1 0.25; -1 5 -1; 0 -1 0");
    child<QToolButton>("matrix/smaller")->click();
    EXPECT_EQ(value("matrix"), "5;");
    child<QToolButton>("matrix/larger")->click();
    EXPECT_EQ(value("matrix"), "0 0 0; 0 5 0; 0 0 0");
}

TEST_P(Pointing, AMaskIsPaintedErasedUndoneAndStored)
{
    start({presetStep("invert")});
    trigger("drawMask");
    EXPECT_FALSE(window->document().hasPreview());
    dragPixels({20, 30}, {180, 30});
    child<QToolButton>("maskEraser")->click();
    dragPixels({100, 10}, {100, 60});
    child<QToolButton>("maskEllipse")->click();
    dragPixels({60, 90}, {90, 110});
    child<QSlider>("maskFeather")->setValue(10);
    writeProject(folder.filePath("drawn.lwrecipe"),
                 {.stack = window->document().contents().toProject().stack});
    const Stack stored = loadRecipe(folder.filePath("drawn.lwrecipe"), {}).steps;
    EXPECT_EQ(inversionAt(stored, 50, 30), 1);
    EXPECT_EQ(inversionAt(stored, 100, 30), 0);
    EXPECT_EQ(inversionAt(stored, 84, 90), 1);
    EXPECT_EQ(inversionAt(stored, 150, 90), 0);
    EXPECT_LT(screenError(inverted, {50, 85, 20, 10}), 0.51);

    window->document().undo();
    window->document().undo();
    const Stack undone = window->sceneLink().job().stack;
    EXPECT_EQ(inversionAt(undone, 60, 90), 0);
    EXPECT_EQ(inversionAt(undone, 100, 30), 1);
    child<QToolButton>("maskGradient")->click();
    dragPixels({10, 10}, {50, 50});
    window->document().undo();
    dragPixels({10, 10}, {60, 60});
    const Drawing shapes = parseDrawing(value(maskKey));
    ASSERT_EQ(shapes.size(), 2U);
    EXPECT_EQ(shapes.front().strokes.size(), 1U);
    QTest::keyClick(viewport, Qt::Key_Escape);
    EXPECT_FALSE(child<QWidget>("maskBar")->isVisible());
}

TEST_P(Pointing, AGradientAndARangeOfBrightnessAreSetOnThePicture)
{
    start({presetStep("invert")});
    trigger("drawMask");
    child<QToolButton>("maskGradient")->click();
    dragPixels({50, 20}, {150, 20});
    child<QCheckBox>("maskInvert")->click();
    EXPECT_NEAR(inversionAt(window->sceneLink().job().stack, 125, 70), 0.85, 0.02);

    child<QToolButton>("maskBrightness")->click();
    click(180, 70);
    ASSERT_TRUE(eventually([&] { return parseDrawing(value(maskKey)).size() == 2; }));
    const std::array<double, 4> range = parseDrawing(value(maskKey)).back().numbers;
    const reference::Pixel c = original(180, 70);
    EXPECT_NEAR((range[0] + range[1]) / 2, 21.26 * c[0] + 71.52 * c[1] + 7.22 * c[2], 1e-3);

    child<QCheckBox>("maskShow")->click();
    EXPECT_LT(screenError(original, {0, 0, 40, 100}), 0.51);
    const QColor tinted = viewport->grabFramebuffer().pixelColor(positionOf(180, 70));
    EXPECT_NEAR(tinted.redF(), 0.6 + 0.4 * c[0], 0.01);
}

TEST_P(Pointing, TheRedMaskIgnoresADifferenceAndGivesWayToAnEdit)
{
    start({presetStep("invert")});
    trigger("pinResult");
    window->document().step().setValue(maskKey, "draw: ellipse 80 50 9 9");
    trigger("showDifference");
    settle();
    ASSERT_TRUE(window->sceneLink().showsDifference());
    trigger("drawMask");
    child<QCheckBox>("maskShow")->click();
    EXPECT_LT(screenError(original, {0, 0, 40, 100}), 0.51);

    editor()->append("oops");
    EXPECT_TRUE(eventually([&] { return !window->sceneLink().hasStandIn(); }));
}

TEST_P(Pointing, ADragEndsWithItsStepAndADrawingStaysWithItsImage)
{
    start();
    window->document().preview(presetStep("crop"));
    settle();
    QTest::mousePress(viewport, Qt::LeftButton, {}, positionOf(100, 60));
    window->document().undo();
    moveMouse(positionOf(120, 70), Qt::LeftButton);
    QTest::mouseRelease(viewport, Qt::LeftButton);
    EXPECT_TRUE(window->document().entries().empty());

    const Step inpaint = presetStep("inpaint", {{"holes", "draw: ellipse 50 50 9 9"}});
    window->document().preview(inpaint);
    window->document().setImage({reference::noise({{31, 31}})}, {});
    EXPECT_EQ(value("holes"), "");
}

LW_RUN_ON_EVERY_BACKEND(Pointing);

} // namespace
} // namespace lw
