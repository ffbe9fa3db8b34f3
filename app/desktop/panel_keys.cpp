#include "app/desktop/panel_keys.h"

#include "app/window/main_window.h"
#include "gpu/base/error.h"
#include "widgets/editor/editor_panel.h"

#include <QApplication>
#include <QDockWidget>
#include <QMenu>
#include <QToolBar>

namespace lw {
namespace {

/// The kernel's text if it is there, or else the widget that last had the focus, or else the first that takes
/// it.
QWidget* focusTargetIn(QWidget& panel, MainWindow& window)
{
    const auto takesFocus = [&](const QWidget* widget) {
        return widget && (widget == &panel || panel.isAncestorOf(widget)) && widget->isVisibleTo(&panel) &&
               widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy();
    };
    if (QWidget* text = window.editor().frontText(); takesFocus(text))
        return text;
    if (takesFocus(panel.focusWidget()))
        return panel.focusWidget();
    QWidget* widget = &panel;
    do {
        if (takesFocus(widget))
            return widget;
        widget = widget->nextInFocusChain();
    } while (widget != &panel);
    return nullptr;
}

void focusPanel(QWidget& panel, MainWindow& window)
{
    panel.show();
    if (qobject_cast<QDockWidget*>(&panel))
        panel.raise();
    panel.activateWindow();
    if (QWidget* target = focusTargetIn(panel, window))
        target->setFocus(Qt::TabFocusReason);
}

/// The toolbar, then the panels in columns from the left. A dock behind another's tab is not in view.
QList<QWidget*> panelsInView(MainWindow& window)
{
    QList<QWidget*> panels = {window.centralWidget()};
    QList<QWidget*> around(window.docks().begin(), window.docks().end());
    around << &window.toolBar();
    for (QWidget* child : std::as_const(around)) {
        if (child->isVisible() && (child->isWindow() || child->geometry().intersects(window.rect())) &&
            focusTargetIn(*child, window))
            panels << child;
    }
    std::stable_sort(panels.begin(), panels.end(), [](const QWidget* one, const QWidget* other) {
        return std::pair(one->x(), one->y()) < std::pair(other->x(), other->y());
    });
    return panels;
}

void focusNextPanel(MainWindow& window, int direction)
{
    const QList<QWidget*> panels = panelsInView(window);
    QWidget* current = QApplication::focusWidget();
    while (current && !panels.contains(current))
        current = current->parentWidget();
    focusPanel(*panels[(std::max<qsizetype>(0, panels.indexOf(current)) + panels.size() + direction) %
                       panels.size()],
               window);
}

} // namespace

QMenu* createPanelMenu(MainWindow& window)
{
    auto* menu = new QMenu(Tr::tr("&Go to Panel"), &window);
    menu->setObjectName("panelMenu");
    const auto add = [&](const QString& name, const QString& text, const QKeySequence& key, auto effect) {
        QAction* action = menu->addAction(text, &window, effect);
        action->setObjectName(name);
        action->setShortcut(key);
    };
    add("nextPanel", Tr::tr("&Next Panel"), Qt::Key_F6, [&window] { focusNextPanel(window, 1); });
    add("previousPanel", Tr::tr("&Previous Panel"), Qt::SHIFT | Qt::Key_F6,
        [&window] { focusNextPanel(window, -1); });
    menu->addSeparator();
    add("goTo:picture", Tr::tr("Picture"), Qt::ALT | Qt::Key_0,
        [&window] { focusPanel(*window.centralWidget(), window); });
    constexpr qsizetype digits = 9;
    int key = Qt::Key_1;
    for (QDockWidget* dock : window.docks().mid(0, digits)) {
        add("goTo:" + dock->objectName(), dock->windowTitle(), Qt::ALT | Qt::Key(key++),
            [dock, &window] { focusPanel(*dock, window); });
    }
    return menu;
}

} // namespace lw
