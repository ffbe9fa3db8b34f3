#pragma once

#include "widgets/gallery/filter_catalog.h"

#include <QMenu>

namespace lw {

/// The presets by their `@menu`, and the user's own kernels, read anew whenever it opens.
class FiltersMenu : public QMenu {
    Q_OBJECT

public:
    /// `first` stay at its top.
    FiltersMenu(FilterCatalog& catalog, const QList<QAction*>& first, QWidget* parent);

signals:
    void chosen(const lw::LibraryEntry& entry);

private:
    void fill(const std::vector<CatalogEntry>& entries);
    QMenu* submenu(const QString& title, bool isPreset);

    QList<QMenu*> submenus_;
    QAction* beforeOwn_;
};

} // namespace lw
