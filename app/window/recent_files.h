#pragma once

#include <QMenu>

namespace lw {

/// The images opened or saved last, kept in the settings.
class RecentFilesMenu : public QMenu {
    Q_OBJECT

public:
    explicit RecentFilesMenu(QWidget* parent);

    static QStringList paths();
    void add(const QString& path);

signals:
    void chosen(const QString& path);

private:
    void store(const QStringList& paths);
    void refresh();
};

} // namespace lw
