#pragma once

#include "app/window/main_window.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/user.h"
#include "tests/support/worker_fixture.h"
#include "widgets/editor/code_editor.h"
#include "widgets/viewport/viewport.h"

namespace lw {

/// Watches a real viewport, and works its mouse.
class WithViewport : public OnEveryBackend, public User {
protected:
    void showWindow(QWidget& top, Viewport& itsViewport)
    {
        viewport = &itsViewport;
        QObject::connect(&viewport->renderer(), &Renderer::frameReady, [this](const Frame& each) {
            frame = each;
            ++frameCount;
        });
        top.show();
        ASSERT_TRUE(QTest::qWaitForWindowExposed(&top));
        activate();
        settle();
    }

    void activate()
    {
        viewport->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(viewport->window()));
    }

    static bool eventually(const std::function<bool()>& holds) { return QTest::qWaitFor(holds, 60'000); }
    void settle()
    {
        ASSERT_TRUE(eventually([&] { return frameCount > 0 && viewport->renderer().isIdle(); }));
    }

    /// Of the viewport, at the middle of an image pixel.
    QPoint positionOf(int x, int y) const
    {
        const QPointF at = viewport->transform().toScreen({x + 0.5, y + 0.5}) / viewport->devicePixelRatioF();
        return {int(at.x()), int(at.y())};
    }

    void moveMouse(QPoint to, Qt::MouseButtons held = {}) const
    {
        QMouseEvent move(QEvent::MouseMove, to, viewport->mapToGlobal(to), Qt::NoButton, held, {});
        QApplication::sendEvent(viewport, &move);
    }

    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton) const
    {
        QTest::mousePress(viewport, button, {}, from);
        moveMouse((from + to) / 2, button);
        moveMouse(to, button);
        QTest::mouseRelease(viewport, button, {}, to);
    }

    /// A wrong screen is saved in the folder that LAMPWORK_TEST_PICTURES names.
    /// The most that what GL drew differs from the picture, in code values, over the part of `area` in view.
    double screenError(const reference::Picture& expected, const QRect& area)
    {
        settle();
        const QImage screen = viewport->grabFramebuffer();
        double worst = -1;
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x) {
                const QPoint at = positionOf(x, y);
                if (!screen.valid(at))
                    continue;
                const QColor color = screen.pixelColor(at);
                const reference::Pixel wanted = expected(x, y);
                worst = std::max({worst, std::abs(color.red() - 255 * wanted[0]),
                                  std::abs(color.green() - 255 * wanted[1]),
                                  std::abs(color.blue() - 255 * wanted[2])});
            }
        }
        if (const QString folder = qEnvironmentVariable("LAMPWORK_TEST_PICTURES");
            worst > 1 && !folder.isEmpty())
            screen.save(QString("%1/%2-%3.png")
                            .arg(folder, backendId(GetParam()))
                            .arg(QDateTime::currentMSecsSinceEpoch()));
        return worst < 0 ? INFINITY : worst;
    }

    /// Whether this device is the one that draws the window, and so can share textures with it.
    bool sharesWithGl() const
    {
        viewport->makeCurrent();
        const QByteArray vendor =
            reinterpret_cast<const char*>(viewport->context()->functions()->glGetString(GL_VENDOR));
        viewport->doneCurrent();
        return vendor.contains("NVIDIA") && deviceInfo().name.contains("NVIDIA");
    }

    DisplayPath pathForPresets() const
    {
        return !sharesWithGl()               ? DisplayPath::Copy
               : GetParam() == Backend::Cuda ? DisplayPath::CudaGl
                                             : DisplayPath::ClGl;
    }

    Viewport* viewport = nullptr;
    Frame frame;
    int frameCount = 0;
};

/// The workbench on a small noisy image, which it shows at 100%.
class WithWorkbench : public WithViewport {
protected:
    void start(const Stack& stack = {})
    {
        window = std::make_unique<MainWindow>(LoadedImage{image}, QString(), stack, DeviceChoice{GetParam()});
        showWindow(*window, window->viewport());
    }

    template <typename Child>
    Child* child(const QString& name) const
    {
        auto* found = window->findChild<Child*>(name);
        if (!found)
            throw Error("The window has no " + name);
        return found;
    }

    void trigger(const char* action) const { child<QAction>(action)->trigger(); }
    QString label(const char* name) const { return child<QLabel>(name)->text(); }
    QString value(const QString& name) const { return window->document().step().values().value(name); }
    double errorFrom(const reference::Picture& expected)
    {
        return screenError(expected, {{}, image.format.size});
    }

    void chooseFilter(const QString& id)
    {
        auto* menu = child<QMenu>("filtersMenu");
        menu->popup(window->mapToGlobal(QPoint(50, 50)));
        auto* action = child<QAction>("filter:" + id);
        auto* submenu = qobject_cast<QMenu*>(action->parent());
        menu->setActiveAction(submenu->menuAction());
        if (!submenu->isVisible())
            QTest::keyClick(menu, Qt::Key_Right);
        ASSERT_TRUE(eventually([&] { return submenu->isVisible(); }));
        submenu->setActiveAction(action);
        QTest::keyClick(submenu, Qt::Key_Return);
        activate();
        settle();
    }

    CodeEditor* editor() const
    {
        return child<QTabWidget>("kernelTabs")->currentWidget()->findChild<CodeEditor*>("codeEditor");
    }

    /// Types over the first `old`, and waits for the picture that the pause in typing brings.
    void retype(const QString& old, const QString& typed)
    {
        editor()->setFocus();
        ASSERT_TRUE(editor()->findFirst(old, false, true, false, true, true, 0, 0)) << old.toStdString();
        type(typed);
        waitForText(editor()->text());
    }

    void waitForText(const QString& text)
    {
        ASSERT_TRUE(eventually(
            [&] { return window->document().filter() && window->document().filter()->source.text == text; }));
        settle();
    }

    ScratchFolder folder;
    const HostImage image = reference::noise({{201, 133}});
    const reference::Picture original = reference::pictureOf(image);
    const reference::Picture inverted = reference::invert(original);
    std::unique_ptr<MainWindow> window;
};

} // namespace lw
