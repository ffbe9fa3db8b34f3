#include "app/desktop/command_palette.h"

#include "widgets/menu_words.h"
#include "widgets/plain_text.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QTreeWidget>
#include <QVBoxLayout>
#include <QWidgetAction>

namespace lw {
namespace {

bool hasLettersInOrder(const QString& text, const QString& letters)
{
    qsizetype at = -1;
    return std::all_of(letters.begin(), letters.end(), [&](QChar letter) {
        at = text.indexOf(letter, at + 1, Qt::CaseInsensitive);
        return at >= 0;
    });
}

/// Lower is better, and nothing is no match.
std::optional<int> matchCost(const QStringList& words, const QString& name, const QStringList& keywords,
                             const QString& around)
{
    if (name.compare(words.join(' '), Qt::CaseInsensitive) == 0)
        return -2;
    if (keywords.contains(words.join(' '), Qt::CaseInsensitive))
        return -1;
    int cost = 0;
    for (const QString& word : words) {
        const qsizetype at = name.indexOf(word, 0, Qt::CaseInsensitive);
        if (at >= 0)
            cost += at == 0 ? 0 : name[at - 1].isSpace() ? 1 : 2;
        else if (around.contains(word, Qt::CaseInsensitive))
            cost += 4;
        else if (hasLettersInOrder(name, word))
            cost += 8;
        else
            return std::nullopt;
    }
    return cost;
}

} // namespace

CommandPalette::CommandPalette(QMainWindow& window)
    : QFrame(&window), window_(window), search_(new QLineEdit), list_(new QTreeWidget)
{
    setObjectName("commandPalettePanel");
    setFrameShape(Box);
    setForegroundRole(QPalette::Mid);
    setAutoFillBackground(true);
    search_->setObjectName("commandSearch");
    search_->setAccessibleName(tr("Search commands and filters"));
    search_->setPlaceholderText(search_->accessibleName());
    search_->setTextMargins(4, 4, 4, 4);
    list_->setObjectName("commandList");
    list_->setAccessibleName(tr("Commands"));
    list_->setColumnCount(3);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search_);
    layout->addWidget(list_);
    hide();

    search_->installEventFilter(this);
    window.installEventFilter(this);
    connect(search_, &QLineEdit::textEdited, this, &CommandPalette::showMatches);
    connect(list_, &QTreeWidget::itemClicked, this, &CommandPalette::runCurrent);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focus) {
        if (focus && !isAncestorOf(focus) && !QApplication::activePopupWidget())
            hide();
    });
}

void CommandPalette::open()
{
    if (isVisible())
        return;
    // First, since the focus decides which commands are enabled.
    entries_.clear();
    collect(window_.menuBar()->actions(), {});
    focusBefore_ = QApplication::focusWidget();
    search_->clear();
    showMatches();
    place();
    show();
    raise();
    search_->setFocus();
    window_.activateWindow();
}

void CommandPalette::collect(const QList<QAction*>& actions, const QString& place)
{
    for (QAction* action : actions) {
        const auto isThis = [action](const Entry& entry) { return entry.action == action; };
        if (action->isSeparator() || !action->isEnabled() || !action->isVisible() ||
            qobject_cast<QWidgetAction*>(action) || std::any_of(entries_.begin(), entries_.end(), isThis))
            continue;
        const QString name = wordsOfMenuEntry(action->text());
        if (QMenu* menu = action->menu()) {
            // Some menus are filled only as they open.
            emit menu->aboutToShow();
            collect(menu->actions(), place.isEmpty() ? name : place + " › " + name);
        } else if (action != leftOut_) {
            entries_ << Entry{action, name, place};
        }
    }
}

void CommandPalette::showMatches()
{
    const QStringList words = search_->text().simplified().split(' ', Qt::SkipEmptyParts);
    std::vector<std::tuple<int, qsizetype, qsizetype>> matches;
    for (qsizetype index = 0; index < entries_.size(); ++index) {
        const Entry& entry = entries_[index];
        if (!entry.action)
            continue;
        const QStringList keywords = entry.action->property(keywordsProperty).toStringList();
        const QStringList around =
            keywords + QStringList{entry.place, entry.action->objectName(), entry.action->statusTip()};
        if (const std::optional<int> cost = matchCost(words, entry.name, keywords, around.join('\n')))
            matches.emplace_back(*cost, -used_.lastIndexOf(entry.place + entry.name), index);
    }
    std::sort(matches.begin(), matches.end());

    list_->clear();
    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    for (const auto& match : matches) {
        const qsizetype index = std::get<2>(match);
        const Entry& entry = entries_[index];
        auto* row = new QTreeWidgetItem(
            list_, {entry.name, entry.place, entry.action->shortcut().toString(QKeySequence::NativeText)});
        row->setData(0, Qt::UserRole, index);
        row->setIcon(0, entry.action->icon().isNull() ? QIcon(blank) : entry.action->icon());
        row->setSizeHint(0, {0, fontMetrics().height() + 8});
        row->setForeground(1, palette().placeholderText());
        if (!entry.action->statusTip().isEmpty())
            row->setToolTip(0, literalToolTip(entry.action->statusTip()));
    }
    if (matches.empty())
        (new QTreeWidgetItem(list_, {tr("No command matches.")}))->setDisabled(true);
    else
        list_->setCurrentItem(list_->topLevelItem(0));
}

void CommandPalette::place()
{
    const int line = fontMetrics().height();
    resize(QSize(44 * line, 26 * line).boundedTo(window_.size() * 0.8));
    move((window_.width() - width()) / 2, 4 * line);
}

void CommandPalette::dismiss()
{
    if (focusBefore_) {
        focusBefore_->activateWindow();
        focusBefore_->setFocus();
    }
    hide();
}

void CommandPalette::runCurrent()
{
    const QTreeWidgetItem* row = list_->currentItem();
    if (!row || row->isDisabled())
        return;
    const Entry entry = entries_.value(row->data(0, Qt::UserRole).toInt());
    dismiss();
    used_ << entry.place + entry.name;
    if (entry.action && entry.action->isEnabled())
        entry.action->trigger();
}

bool CommandPalette::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize && watched != search_ && isVisible())
        place();
    if (event->type() != QEvent::KeyPress || watched != search_)
        return false;
    switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        QApplication::sendEvent(list_, event);
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        runCurrent();
        return true;
    case Qt::Key_Escape:
        dismiss();
        return true;
    default:
        return false;
    }
}

} // namespace lw
