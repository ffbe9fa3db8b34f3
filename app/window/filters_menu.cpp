#include "app/window/filters_menu.h"

#include "gpu/source/text_file.h"
#include "widgets/plain_text.h"

#include <QDateTime>
#include <QFileInfo>

namespace lw {

FiltersMenu::FiltersMenu(const QList<QAction*>& first, QWidget* parent) : QMenu(tr("Fi&lters"), parent)
{
    setObjectName("filtersMenu");
    addActions(first);
    addSeparator();
    beforeOwn_ = addSeparator();
    connect(this, &QMenu::aboutToShow, this, &FiltersMenu::refresh);
}

void FiltersMenu::refresh()
{
    const std::vector<LibraryEntry> entries = libraryEntries();
    QStringList listed;
    for (const LibraryEntry& entry : entries)
        listed << entry.path << QString::number(QFileInfo(entry.path).lastModified().toMSecsSinceEpoch());
    if (std::exchange(listed_, listed) == listed)
        return;

    qDeleteAll(std::exchange(submenus_, {}));
    std::multimap<std::pair<QString, QString>, std::pair<LibraryEntry, QString>> sorted;
    for (const LibraryEntry& entry : entries) {
        QString text;
        try {
            text = readTextFile(entry.path).text;
        } catch (const Error&) {
            // It is listed all the same, and choosing it says what is wrong.
            text.clear();
        }
        const FilterPtr filter = parseFilter({entry.path, text});
        sorted.insert(
            {{entry.isPreset ? filter->menu : tr("My Kernels"), filter->name}, {entry, filter->help}});
    }
    for (const auto& [place, item] : sorted) {
        const LibraryEntry entry = item.first;
        QAction* action = submenu(place.first, entry.isPreset)->addAction(literalLabel(place.second));
        action->setObjectName("filter:" + entry.id);
        action->setStatusTip(item.second);
        connect(action, &QAction::triggered, this, [this, entry] { emit chosen(entry); });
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
