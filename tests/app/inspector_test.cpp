#include "tests/app/window_fixture.h"

namespace lw {
namespace {

class Inspecting : public WithWorkbench {
protected:
    QString cell(const char* list, int row, int column) const
    {
        const QTreeWidgetItem* item = child<QTreeWidget>(list)->topLevelItem(row);
        return item ? item->text(column) : QString();
    }
};

TEST_P(Inspecting, AClickShowsThePixelAndAWatchItsVariables)
{
    start({textStep("float4 filter(Image src, int2 p) {\n    float gain = p.x / 100.0f;\n"
                    "    return gain * read(src, p);\n}\n")});
    QTest::mouseClick(viewport, Qt::LeftButton, Qt::ControlModifier, positionOf(150, 40));
    settle();
    EXPECT_NEAR(cell("pixelStages", 0, 2).toDouble(), original(150, 40)[1], 1e-4);
    EXPECT_NEAR(cell("pixelStages", 1, 2).toDouble(), 1.5 * original(150, 40)[1], 1e-4);

    editor()->goTo(2, 12);
    trigger("watchExpression");
    settle();
    EXPECT_EQ(cell("watchedValues", 0, 3), "1.5");
    QTest::mouseClick(viewport, Qt::LeftButton, {}, positionOf(25, 40));
    settle();
    EXPECT_EQ(cell("watchedValues", 0, 3), "0.25");

    child<QComboBox>("lensPicture")->setCurrentIndex(int(Lens::Picture::Expression));
    settle();
    EXPECT_EQ(viewport->grabFramebuffer().pixelColor(positionOf(200, 100)), QColor(LensSummary::ramp.back()));
    EXPECT_FALSE(window->sceneLink().job().stack.back().lens.isOn()) << "What is saved has no lens.";

    // An edit that takes the variable away leaves the result in view, and says why.
    retype("gain = p.x / 100.0f;\n    return gain", "g = 1; return g");
    EXPECT_FALSE(frame.isStale);
    EXPECT_THAT(label("watchNote").toStdString(), testing::HasSubstr("gain"));
    EXPECT_LT(screenError(original, {60, 60, 100, 60}), 0.6);
}

LW_RUN_ON_EVERY_BACKEND(Inspecting);

} // namespace
} // namespace lw
