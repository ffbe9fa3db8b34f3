#pragma once

#include "gpu/filter/library.h"

#include <QMenu>

namespace lw {

/// The presets by their `@menu`, and the user's own kernels, read anew whenever it opens.
class FiltersMenu : public QMenu {
    Q_OBJECT

public:
    /// `first` stay at its top.
    FiltersMenu(const QList<QAction*>& first, QWidget* parent);

signals:
    void chosen(const lw::LibraryEntry& entry);

private:
    void refresh();
    QMenu* submenu(const QString& title, bool isPreset);

    QList<QMenu*> submenus_;
    QAction* beforeOwn_;
    /// The files and their times when it was last filled.
    QStringList listed_;
};

} // namespace lw
