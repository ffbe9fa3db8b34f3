#include "app/window/recent_files.h"

#include "widgets/icons.h"
#include "widgets/plain_text.h"

#include <QFileInfo>
#include <QSettings>

namespace lw {

RecentFilesMenu::RecentFilesMenu(QWidget* parent) : QMenu(tr("Open &Recent"), parent)
{
    setObjectName("recentFiles");
    setIcon(actionIcon("recentFiles"));
    setEnabled(!paths().isEmpty());
    connect(this, &QMenu::aboutToShow, this, &RecentFilesMenu::refresh);
}

QStringList RecentFilesMenu::paths()
{
    return QSettings().value("recentImages").toStringList();
}

void RecentFilesMenu::add(const QString& path)
{
    constexpr int mostFiles = 10;
    QStringList recent = QStringList(QFileInfo(path).absoluteFilePath()) + paths();
    recent.removeDuplicates();
    store(recent.mid(0, mostFiles));
}

void RecentFilesMenu::store(const QStringList& paths)
{
    constexpr int settingsVersion = 1;
    QSettings settings;
    settings.setValue("version", std::max(settings.value("version").toInt(), settingsVersion));
    settings.setValue("recentImages", paths);
    setEnabled(!paths.isEmpty());
}

void RecentFilesMenu::refresh()
{
    clear();
    for (const QString& path : paths()) {
        QAction* action =
            addAction(literalLabel(QFileInfo(path).fileName()), this, [this, path] { emit chosen(path); });
        action->setStatusTip(path);
    }
    addSeparator();
    addAction(tr("&Clear This List"), this, [this] { store({}); });
}

} // namespace lw
