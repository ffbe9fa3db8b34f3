#include "app/desktop/panel_keys.h"

#include "gpu/base/error.h"

#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QToolBar>

namespace lw {
namespace {

/// The widget that last had the focus there, or else the one to type in, or else the first that takes it.
QWidget* focusTargetIn(QWidget& panel)
{
    const auto takesFocus = [&](const QWidget* widget) {
        return widget && (widget == &panel || panel.isAncestorOf(widget)) && widget->isVisibleTo(&panel) &&
               widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy();
    };
    for (QWidget* editor : panel.findChildren<QWidget*>("codeEditor")) {
        if (takesFocus(editor))
            return editor;
    }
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

void focusPanel(QWidget& panel)
{
    panel.show();
    if (qobject_cast<QDockWidget*>(&panel))
        panel.raise();
    panel.activateWindow();
    if (QWidget* target = focusTargetIn(panel))
        target->setFocus(Qt::TabFocusReason);
}

/// The toolbar, then the panels in columns from the left. A dock behind another's tab is not in view.
QList<QWidget*> panelsInView(const QMainWindow& window)
{
    QList<QWidget*> panels = {window.centralWidget()};
    for (QWidget* child : window.findChildren<QWidget*>(QString(), Qt::FindDirectChildrenOnly)) {
        if ((qobject_cast<QDockWidget*>(child) || qobject_cast<QToolBar*>(child)) && child->isVisible() &&
            (child->isWindow() || child->geometry().intersects(window.rect())) && focusTargetIn(*child))
            panels << child;
    }
    std::stable_sort(panels.begin(), panels.end(), [](const QWidget* one, const QWidget* other) {
        return std::pair(one->x(), one->y()) < std::pair(other->x(), other->y());
    });
    return panels;
}

void focusNextPanel(const QMainWindow& window, int direction)
{
    const QList<QWidget*> panels = panelsInView(window);
    QWidget* current = QApplication::focusWidget();
    while (current && !panels.contains(current))
        current = current->parentWidget();
    focusPanel(*panels[(std::max<qsizetype>(0, panels.indexOf(current)) + panels.size() + direction) %
                       panels.size()]);
}

} // namespace

QMenu* createPanelMenu(QMainWindow& window)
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
        [&window] { focusPanel(*window.centralWidget()); });
    int digit = 0;
    for (const QString name : {"stackDock", "filterDock", "editorDock", "logDock", "timelineDock",
                               "profileDock", "argumentsDock", "histogramDock", "inspectorDock"}) {
        const QKeySequence key(Qt::ALT | Qt::Key(Qt::Key_1 + digit++));
        if (auto* dock = window.findChild<QDockWidget*>(name))
            add("goTo:" + name, dock->windowTitle(), key, [dock] { focusPanel(*dock); });
    }
    return menu;
}

} // namespace lw
