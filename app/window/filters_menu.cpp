#include "app/window/filters_menu.h"

#include "gpu/library/preset_words.h"
#include "widgets/menu_words.h"
#include "widgets/plain_text.h"

namespace lw {

FiltersMenu::FiltersMenu(FilterCatalog& catalog, const QList<QAction*>& first, QWidget* parent)
    : QMenu(tr("Fi&lters"), parent)
{
    setObjectName("filtersMenu");
    addActions(first);
    addSeparator();
    beforeOwn_ = addSeparator();
    connect(this, &QMenu::aboutToShow, &catalog, &FilterCatalog::refresh);
    connect(&catalog, &FilterCatalog::changed, this, [this, &catalog] { fill(catalog.entries()); });
}

void FiltersMenu::fill(const std::vector<CatalogEntry>& entries)
{
    qDeleteAll(std::exchange(submenus_, {}));
    for (const CatalogEntry& entry : entries) {
        QAction* action =
            submenu(entry.menu, entry.file.isPreset)->addAction(literalLabel(shownName(*entry.filter)));
        action->setObjectName("filter:" + entry.file.id);
        action->setStatusTip(shownHelp(*entry.filter));
        action->setProperty(keywordsProperty, searchedKeywords(*entry.filter));
        connect(action, &QAction::triggered, this, [this, file = entry.file] { emit chosen(file); });
    }
}

QMenu* FiltersMenu::submenu(const QString& title, bool isPreset)
{
    if (submenus_.isEmpty() || submenus_.last()->title() != literalLabel(title)) {
        submenus_ << new QMenu(literalLabel(title), this);
        insertMenu(isPreset ? beforeOwn_ : nullptr, submenus_.last());
    }
    return submenus_.last();
}

} // namespace lw
