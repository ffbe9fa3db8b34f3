#include "app/window/panel_folder.h"

#include <QAction>
#include <QDockWidget>
#include <QEvent>
#include <QMainWindow>

namespace lw {

PanelFolder::PanelFolder(QMainWindow& window, QAction& action)
    : QObject(&window), window_(window), action_(action)
{
    connect(&action, &QAction::toggled, this, [this](bool isOn) { isOn ? fold() : unfold(); });
    for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        // Queued, since the layout is in the middle of showing it.
        const auto comeBack = [this, dock](bool isShown) {
            if (!isShown || !folded_.contains(dock) || dock->isHidden())
                return;
            QWidget* focus = window_.focusWidget();
            action_.setChecked(false);
            dock->raise();
            if (focus)
                focus->setFocus(Qt::ShortcutFocusReason);
        };
        connect(dock, &QDockWidget::visibilityChanged, this, comeBack, Qt::QueuedConnection);
    }
}

bool PanelFolder::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Close)
        action_.setChecked(false);
    return false;
}

void PanelFolder::fold()
{
    unfolded_ = window_.saveState();
    for (QDockWidget* dock : window_.findChildren<QDockWidget*>()) {
        if (!dock->isHidden() && !dock->isFloating() &&
            window_.dockWidgetArea(dock) != Qt::LeftDockWidgetArea)
            folded_ << dock;
    }
    for (QDockWidget* dock : std::as_const(folded_))
        dock->hide();
    // The filter that is installed last is asked first.
    window_.installEventFilter(this);
}

void PanelFolder::unfold()
{
    // Where all are back already, another layout has been chosen meanwhile.
    if (std::ranges::any_of(std::exchange(folded_, {}), &QWidget::isHidden))
        window_.restoreState(unfolded_);
}

} // namespace lw
