#include "widgets/inspector/value_list.h"

#include <QHeaderView>
#include <QScrollBar>

#include <chrono>
#include <utility>

namespace lw {

ValueList::ValueList(const char* name, const QString& title, const QStringList& columns)
{
    setObjectName(name);
    setAccessibleName(title);
    setHeaderLabels(columns);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideNone);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(4 * fontMetrics().height());
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    greyingDelay_.setSingleShot(true);
    greyingDelay_.setInterval(std::chrono::milliseconds(150));
    greyingDelay_.callOnTimeout(this, [this] {
        QPalette grey;
        grey.setColor(QPalette::Text, palette().color(QPalette::Disabled, QPalette::Text));
        setPalette(grey);
    });
}

void ValueList::setRows(const QList<QStringList>& rows)
{
    greyingDelay_.stop();
    setPalette({});
    const QPoint place(horizontalScrollBar()->value(), verticalScrollBar()->value());
    const bool hasSameLength = topLevelItemCount() == rows.size();
    QList<QTreeWidgetItem*> items;
    for (const QStringList& row : rows)
        items << new QTreeWidgetItem(row);
    clear();
    addTopLevelItems(items);
    doItemsLayout();
    if (hasSameLength) {
        horizontalScrollBar()->setValue(place.x());
        verticalScrollBar()->setValue(place.y());
    } else if (sticksToEnd_) {
        scrollToBottom();
    }
}

void ValueList::markOutdated()
{
    if (!greyingDelay_.isActive())
        greyingDelay_.start();
}

void ValueList::stickToEnd()
{
    sticksToEnd_ = true;
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int, int end) {
        if (verticalScrollBar()->value() >= std::exchange(lastScrollEnd_, end))
            verticalScrollBar()->setValue(end);
    });
}

} // namespace lw
