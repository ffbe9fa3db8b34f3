#include "widgets/stack/stack_panel.h"

#include "widgets/icons.h"
#include "widgets/menu_words.h"
#include "widgets/plain_text.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolBar>

namespace lw {

StackPanel::StackPanel(QWidget* parent)
    : QWidget(parent), list_(new StepList),
      add_(addCommand("addStep", tr("&Add Step..."), tr("Add"), Qt::Key_Insert)),
      duplicate_(addCommand("duplicateStep", tr("D&uplicate Step"), tr("Duplicate"), Qt::CTRL | Qt::Key_D)),
      remove_(addCommand("removeStep", tr("&Remove Step"), tr("Remove"), Qt::Key_Delete)),
      moveUp_(addCommand("moveStepUp", tr("Move Step U&p"), tr("Up"), Qt::ALT | Qt::Key_Up)),
      moveDown_(addCommand("moveStepDown", tr("Move Step Do&wn"), tr("Down"), Qt::ALT | Qt::Key_Down)),
      viewUpTo_(
          addCommand("viewUpToStep", tr("&View up to the Selected Step"), tr("View"), Qt::CTRL | Qt::Key_U))
{
    viewUpTo_->setCheckable(true);
    viewUpTo_->setShortcutContext(Qt::WindowShortcut);
    list_->setObjectName("stackList");
    list_->setAccessibleName(tr("Steps of the stack"));
    list_->setDragDropMode(QAbstractItemView::InternalMove);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setMinimumHeight(3 * fontMetrics().height());
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setFocusProxy(list_);

    auto* bar = new QToolBar(tr("Stack tools"));
    bar->setObjectName("stackToolBar");
    bar->addActions(commands());
    bar->insertSeparator(viewUpTo_);
    showAsIcons(*bar);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(list_, 1);
    layout->addWidget(bar);

    connect(list_, &QListWidget::currentRowChanged, this, &StackPanel::selected);
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        emit switched(list_->row(item), item->checkState() == Qt::Checked);
    });
    connect(list_->model(), &QAbstractItemModel::rowsMoved, this,
            [this](const QModelIndex&, int from, int, const QModelIndex&, int before) {
                emit moved(from, before > from ? before - 1 : before);
            });
    connect(add_, &QAction::triggered, this,
            [this, bar] { emit additionWanted(bar->mapToGlobal(bar->rect().bottomLeft())); });
    connect(duplicate_, &QAction::triggered, this, [this] { emit duplicationWanted(list_->currentRow()); });
    connect(remove_, &QAction::triggered, this, [this] { emit removalWanted(list_->currentRow()); });
    connect(moveUp_, &QAction::triggered, this,
            [this] { emit moved(list_->currentRow(), list_->currentRow() - 1); });
    connect(moveDown_, &QAction::triggered, this,
            [this] { emit moved(list_->currentRow(), list_->currentRow() + 1); });
    connect(viewUpTo_, &QAction::triggered, this, &StackPanel::endsAtSelectionChanged);
    showRows({}, -1, false);
}

QAction* StackPanel::addCommand(const char* name, const QString& text, const QString& shortText,
                                const QKeySequence& key)
{
    auto* action = new QAction(actionIcon(name), text, this);
    action->setObjectName(name);
    action->setShortcut(key);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setToolTip(
        tr("%1 (%2)").arg(wordsOfMenuEntry(action->text()), key.toString(QKeySequence::NativeText)));
    action->setIconText(shortText);
    addAction(action);
    return action;
}

/// The items stay, since one of them may be in the middle of a click or a drop.
void StackPanel::showRows(const std::vector<Row>& rows, int selected, bool endsAtSelection,
                          const std::vector<StepLink>& links)
{
    const QSignalBlocker quiet(this);
    const int count = int(rows.size());
    while (list_->count() > count)
        delete list_->takeItem(count);
    for (int index = 0; index < count; ++index) {
        const Row& row = rows[index];
        QListWidgetItem* item = index < list_->count() ? list_->item(index) : new QListWidgetItem(list_);
        const bool isSeen = row.isOn && row.problem.isEmpty() && (!endsAtSelection || index <= selected);
        QFont font = list_->font();
        font.setItalic(row.isPreview);
        item->setText(row.name);
        item->setFont(font);
        item->setCheckState(row.isOn ? Qt::Checked : Qt::Unchecked);
        item->setData(Qt::ForegroundRole, isSeen ? QVariant() : QColor(Qt::gray));
        item->setData(StepList::DetailsRole, !row.problem.isEmpty() ? tr("does not run")
                                             : row.isPreview        ? tr("preview")
                                                                    : row.details);
        item->setData(StepList::TagRole, row.tag);
        item->setData(StepList::FeedsRole, row.feeds);
        item->setData(Qt::AccessibleDescriptionRole,
                      QStringList{item->data(StepList::DetailsRole).toString(), row.feeds.join(' '), row.tag}
                          .join(' ')
                          .trimmed());
        QStringList lines = {(row.name + ' ' + row.tag).trimmed(), row.details + row.problem};
        lines << row.feeds;
        lines.removeAll(QString());
        item->setToolTip(literalToolTip(lines.join('\n')));
    }
    list_->setLinks(links);
    list_->setCurrentRow(selected);
    duplicate_->setEnabled(selected >= 0);
    remove_->setEnabled(selected >= 0);
    moveUp_->setEnabled(selected > 0);
    moveDown_->setEnabled(selected >= 0 && selected + 1 < count);
    viewUpTo_->setChecked(endsAtSelection);
}

} // namespace lw
