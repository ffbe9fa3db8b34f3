#include "app/desktop/layout_keeper.h"

#include "app/settings/settings.h"

#include <QEvent>
#include <QGuiApplication>
#include <QMainWindow>
#include <QScreen>
#include <QSettings>

namespace lw {
namespace {

/// Raise it when docks come or go: a layout of another version is ignored.
constexpr int layoutVersion = 1;

} // namespace

LayoutKeeper::LayoutKeeper(QMainWindow& window)
    : QObject(&window), window_(window), original_(window.saveState(layoutVersion))
{
    // Wayland does not tell how much of the screen the desktop's panels take.
    if (QGuiApplication::platformName().startsWith("wayland"))
        window.resize(window.size().boundedTo(window.screen()->size() - QSize(24, 96)));
    const QSettings stored;
    window.restoreGeometry(stored.value("window/geometry").toByteArray());
    window.restoreState(stored.value("window/layout").toByteArray(), layoutVersion);
    window.installEventFilter(this);
}

void LayoutKeeper::reset()
{
    window_.restoreState(original_, layoutVersion);
}

bool LayoutKeeper::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Close) {
        storeSetting("window/geometry", window_.saveGeometry());
        storeSetting("window/layout", window_.saveState(layoutVersion));
    }
    return false;
}

} // namespace lw
