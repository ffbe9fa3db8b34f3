#include "app/desktop/manual_window.h"

#include "app/desktop/manual_view.h"
#include "widgets/icons.h"

#include <QLineEdit>
#include <QScreen>
#include <QShortcut>
#include <QSplitter>
#include <QToolBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace lw {
namespace {

constexpr int manualPageRole = Qt::UserRole;
constexpr int manualAnchorRole = Qt::UserRole + 1;

void addTaskHeading(QTreeWidget& list, const QString& task)
{
    auto* row = new QTreeWidgetItem(&list, {task});
    QFont font = list.font();
    font.setBold(true);
    row->setFont(0, font);
    row->setTextAlignment(0, Qt::AlignLeft | Qt::AlignBottom);
    row->setSizeHint(0, {0, list.fontMetrics().height() * 7 / 4});
    row->setDisabled(true);
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), search_(new QLineEdit), list_(new QTreeWidget), view_(new ManualView)
{
    setObjectName("manualWindow");
    setWindowTitle(tr("Lampwork Manual"));
    search_->setObjectName("manualSearch");
    search_->setAccessibleName(tr("Search the manual"));
    search_->setPlaceholderText(search_->accessibleName());
    search_->setClearButtonEnabled(true);
    list_->setObjectName("manualList");
    list_->setAccessibleName(tr("Sections of the manual"));
    list_->setHeaderHidden(true);
    list_->setFrameShape(QFrame::NoFrame);
    auto* splitter = new QSplitter;
    splitter->addWidget(list_);
    splitter->addWidget(view_);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({270, 830});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(createToolBar());
    layout->addWidget(splitter, 1);
    setTabOrder(search_, list_);
    setTabOrder(list_, view_);
    resize(QSize(1100, 800).boundedTo(screen()->availableSize() * 0.9));

    connect(search_, &QLineEdit::textChanged, this, &ManualWindow::listSections);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        list_->setCurrentItem(list_->topLevelItem(0));
        list_->setFocus();
    });
    connect(list_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* row) {
        if (row && !row->isDisabled())
            view_->visit(row->data(0, manualPageRole).toString(), row->data(0, manualAnchorRole).toString());
    });
    connect(view_, &ManualView::pageShown, this, &ManualWindow::markPage);
    new QShortcut(QKeySequence::Find, this, [this] { search_->setFocus(Qt::ShortcutFocusReason); });
    new QShortcut(Qt::CTRL | Qt::Key_W, this, [this] { close(); });
    new QShortcut(Qt::Key_Escape, this, [this] { search_->text().isEmpty() ? hide() : search_->clear(); });
    listSections();
}

QWidget* ManualWindow::createToolBar()
{
    auto* bar = new QToolBar;
    const auto add = [&](const char* name, const QString& text, const QKeySequence& key, auto effect) {
        QAction* action = bar->addAction(actionIcon(name), text, view_, effect);
        action->setObjectName(name);
        action->setShortcut(key);
        return action;
    };
    connect(view_, &ManualView::backwardAvailable,
            add("manualBack", tr("Back"), Qt::ALT | Qt::Key_Left, &ManualView::backward),
            &QAction::setEnabled);
    connect(view_, &ManualView::forwardAvailable,
            add("manualForward", tr("Forward"), Qt::ALT | Qt::Key_Right, &ManualView::forward),
            &QAction::setEnabled);
    add("manualContents", tr("Front Page"), Qt::ALT | Qt::Key_Home, &ManualView::home);
    bar->addWidget(search_);
    showAsIcons(*bar);
    return bar;
}

void ManualWindow::open(const QString& page, const QString& anchor)
{
    show();
    raise();
    activateWindow();
    search_->setFocus();
    if (!page.isEmpty())
        view_->visit(page, anchor);
    else if (view_->page().isEmpty())
        view_->visit("docs/tutorial.md", {});
}

void ManualWindow::listSections()
{
    const QStringList words = search_->text().simplified().split(' ', Qt::SkipEmptyParts);
    const QSignalBlocker quiet(list_);
    list_->clear();
    list_->setRootIsDecorated(words.isEmpty());
    QTreeWidgetItem* pageRow = nullptr;
    QString task;
    for (const ManualSection& section : words.isEmpty() ? manual_.sections() : manual_.search(words)) {
        if (words.isEmpty() && std::exchange(task, section.task) != section.task)
            addTaskHeading(*list_, task);
        const bool isTop = section.anchor.isEmpty();
        auto* row = words.isEmpty() && !isTop ? new QTreeWidgetItem(pageRow) : new QTreeWidgetItem(list_);
        pageRow = isTop ? row : pageRow;
        row->setText(0, words.isEmpty() || isTop ? section.heading
                                                 : section.pageTitle + " › " + section.heading);
        row->setToolTip(0, row->text(0));
        row->setData(0, manualPageRole, section.page);
        row->setData(0, manualAnchorRole, section.anchor);
    }
    if (list_->topLevelItemCount() == 0)
        (new QTreeWidgetItem(list_, {tr("Nothing was found.")}))->setDisabled(true);
    // One letter would mark half the page.
    view_->markWords(search_->text().size() > 1 ? words : QStringList());
    markPage(view_->page());
}

void ManualWindow::markPage(const QString& page)
{
    const QTreeWidgetItem* current = list_->currentItem();
    if (!search_->text().isEmpty() || (current && current->data(0, manualPageRole) == page))
        return;
    const QSignalBlocker quiet(list_);
    for (int index = 0; index < list_->topLevelItemCount(); ++index) {
        if (list_->topLevelItem(index)->data(0, manualPageRole) == page)
            list_->setCurrentItem(list_->topLevelItem(index));
    }
}

} // namespace lw
