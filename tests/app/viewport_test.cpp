#include "app/window/flashlight_window.h"
#include "tests/app/window_fixture.h"

#include <sys/wait.h>

namespace lw {
namespace {

class ClassicFlashlight : public WithViewport {
protected:
    /// Above the hint.
    double errorWithLightAt(int x, int y)
    {
        return screenError(reference::classicFlashlight(x, y), {0, 0, 600, 500});
    }
};

TEST_P(ClassicFlashlight, FollowsDragsAndKeys)
{
    FlashlightWindow window({GetParam()});
    showWindow(window, window);
    EXPECT_EQ(window.size(), QSize(600, 600));
    EXPECT_EQ(frame.path, pathForPresets()) << frame.pathReason.toStdString();
    EXPECT_LT(errorWithLightAt(300, 300), 0.51) << frame.reply.failure().toStdString();

    drag({10, 10}, {150, 200});
    moveMouse({400, 400});
    key(Qt::Key_Right);
    key(Qt::Key_Up, Qt::ShiftModifier);
    EXPECT_LT(errorWithLightAt(151, 190), 0.51);

    key(Qt::Key_A);
    moveMouse({500, 100});
    key(Qt::Key_A);
    moveMouse({20, 20});
    EXPECT_LT(errorWithLightAt(500, 100), 0.51);
    key(Qt::Key_Escape);
    EXPECT_FALSE(window.isVisible());
}

TEST_P(ClassicFlashlight, SurvivesANewGlContextAndLeavesNoProcess)
{
    {
        QWidget home;
        auto* light = new FlashlightWindow({GetParam()});
        showWindow(*light, *light);
        const QPointer<QOpenGLContext> first = light->context();
        light->setParent(&home);
        light->show();
        frameCount = 0;
        showWindow(home, *light);
        EXPECT_TRUE(first.isNull());
        drag({10, 10}, {222, 111});
        EXPECT_LT(errorWithLightAt(222, 111), 0.51);
        EXPECT_EQ(frame.path, pathForPresets());
    }
    EXPECT_EQ(waitpid(-1, nullptr, WNOHANG), -1);
}

LW_RUN_ON_EVERY_BACKEND(ClassicFlashlight);

class WorkbenchViewport : public WithWorkbench {
protected:
    void turnWheel(QPoint at, int notches) const
    {
        QWheelEvent wheel(at, viewport->mapToGlobal(at), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(viewport, &wheel);
    }
};

TEST_P(WorkbenchViewport, APointLandsUnderTheMouseAtAnyZoomAndPan)
{
    start({presetStep("flashlight", {{"radius", "90"}})});
    const QPoint anchor = positionOf(150, 40);
    turnWheel(anchor, 8);
    EXPECT_EQ(label("zoomStatus"), "400%");
    EXPECT_LE((positionOf(150, 40) - anchor).manhattanLength(), 4);
    const QPoint before = positionOf(150, 40);
    drag({100, 100}, {130, 80}, Qt::RightButton);
    EXPECT_EQ(positionOf(150, 40), before + QPoint(30, -20));

    drag(positionOf(140, 50), positionOf(160, 30));
    EXPECT_EQ(value("pos"), "160.1,30.1");
    // The circle of its radius goes with the mouse.
    QEvent leave(QEvent::Leave);
    QApplication::sendEvent(viewport, &leave);
    EXPECT_LT(errorFrom(reference::flashlight(original, 160.1, 30.1, 90, 0.2, {1, 1, 1})), 0.51);
    trigger("fit");
    EXPECT_EQ(viewport->transform().zoom(), std::min(viewport->width() / 201.0, viewport->height() / 133.0));
    trigger("actualSize");
    EXPECT_EQ(viewport->transform().zoom(), 1);
}

TEST_P(WorkbenchViewport, TexturesAreRegisteredOnceAndAnIdleWindowDrawsNothing)
{
    start({presetStep("flashlight")});
    for (int x = 0; x < 10; ++x) {
        drag(positionOf(x, 5), positionOf(x, 6));
        settle();
    }
    EXPECT_EQ(frame.path, pathForPresets()) << frame.pathReason.toStdString();
    EXPECT_EQ(frame.registrations, sharesWithGl() ? 2 : 0);
    EXPECT_EQ(label("pathStatus"), QStringList({"CUDA-GL", "CL-GL", "Copy"})[int(frame.path)]);
    EXPECT_TRUE(label("deviceStatus").contains(deviceInfo().name));

    QTest::qWait(100);
    const QSignalSpy swaps(viewport, &QOpenGLWidget::frameSwapped);
    const QSignalSpy jobs(&viewport->renderer(), &Renderer::busyChanged);
    QTest::qWait(600);
    EXPECT_EQ(swaps.size() + jobs.size(), 0);
}

TEST_P(WorkbenchViewport, KeysBelongToWhateverHasTheFocus)
{
    start({presetStep("flashlight")});
    key(Qt::Key_A);
    moveMouse(positionOf(7, 9));
    key(Qt::Key_Escape);
    moveMouse(positionOf(70, 90));
    EXPECT_EQ(value("pos"), "7,9");
    EXPECT_TRUE(window->isVisible());

    retype("Darkens", "aa");
    key(Qt::Key_Left);
    EXPECT_TRUE(editor()->text().contains("@help aa the"));
    EXPECT_FALSE(viewport->isFollowing());
    EXPECT_EQ(value("pos"), "7,9");
}

TEST_P(WorkbenchViewport, SplitAndPixelValue)
{
    start({presetStep("invert")});
    trigger("split");
    drag({viewport->width() / 2, 5}, {positionOf(60, 0).x(), 5});
    EXPECT_LT(screenError(original, {0, 0, 50, 133}), 0.01);
    EXPECT_LT(screenError(inverted, {70, 0, 131, 133}), 0.01);

    moveMouse(positionOf(100, 20));
    const reference::Pixel c = inverted(100, 20);
    settle();
    EXPECT_EQ(label("pixelStatus").simplified(),
              QString("100, 20 R %1 G %2 B %3").arg(255 * c[0]).arg(255 * c[1]).arg(255 * c[2]));
}

TEST_P(WorkbenchViewport, ACheckerboardShowsThroughAlpha)
{
    start({textStep("// @alpha write\nfloat4 filter(Image src, int2 p) { return (float4)(1, 0, 0, 0); }")});
    const QImage screen = viewport->grabFramebuffer();
    EXPECT_THAT((QList{screen.pixelColor(positionOf(50, 50)), screen.pixelColor(positionOf(58, 50))}),
                testing::UnorderedElementsAre(QColor(204, 204, 204), QColor(153, 153, 153)));
}

LW_RUN_ON_EVERY_BACKEND(WorkbenchViewport);

} // namespace
} // namespace lw
