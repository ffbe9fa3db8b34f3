#include "widgets/gallery/gallery_view.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace lw {
namespace {

class TilePainter : public QStyledItemDelegate {
public:
    explicit TilePainter(GalleryView* view) : QStyledItemDelegate(view), view_(*view) {}

    /// Tiles share the width evenly, and shrink a little where that makes room for one more.
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int room = std::max(view_.viewport()->width() - 2, 1);
        const int line = option.fontMetrics.height();
        if (isHeading(index))
            return {room, line + 3 * padding};
        const QSize bounds = GalleryView::pictureBounds;
        const int width = room / std::max(room / (bounds.width() * 5 / 6), 1);
        const int pictureWidth = std::min(width - 2 * padding, bounds.width());
        return {width, pictureWidth * bounds.height() / bounds.width() + line + 3 * padding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QRect inner = option.rect - QMargins(padding, padding, padding, padding);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QPalette& colors = view_.palette();
        painter->save();
        if (isHeading(index)) {
            QFont bold = option.font;
            bold.setBold(true);
            painter->setFont(bold);
        } else {
            if (isSelected || option.state.testFlag(QStyle::State_MouseOver))
                painter->fillRect(option.rect, isSelected ? colors.highlight() : colors.window());
            paintPicture(*painter, inner.adjusted(0, 0, 0, -option.fontMetrics.height() - padding), index);
        }
        painter->setPen(colors.color(isSelected ? QPalette::HighlightedText : QPalette::Text));
        painter->drawText(
            inner, Qt::AlignBottom | (isHeading(index) ? Qt::AlignLeft : Qt::AlignHCenter),
            painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, inner.width()));
        painter->restore();
    }

private:
    static bool isHeading(const QModelIndex& index) { return index.flags() == Qt::NoItemFlags; }

    void paintPicture(QPainter& painter, const QRect& area, const QModelIndex& index) const
    {
        const auto picture = index.data(Qt::DecorationRole).value<QImage>();
        if (picture.isNull()) {
            painter.fillRect(area, view_.palette().window());
            painter.setPen(view_.palette().color(QPalette::PlaceholderText));
            painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap,
                             index.data(GalleryView::captionRole).toString());
            return;
        }
        const QRect place = QStyle::alignedRect(
            Qt::LeftToRight, Qt::AlignCenter,
            picture.size().scaled(area.size(), Qt::KeepAspectRatio).expandedTo({1, 1}), area);
        constexpr int check = 6;
        painter.fillRect(place, QColor(204, 204, 204));
        for (int y = 0; y < place.height(); y += check) {
            for (int x = y % (2 * check); x < place.width(); x += 2 * check)
                painter.fillRect(QRect(place.left() + x, place.top() + y, check, check) & place,
                                 QColor(153, 153, 153));
        }
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(place, picture);
    }

    static constexpr int padding = 4;
    const GalleryView& view_;
};

} // namespace

GalleryView::GalleryView(QWidget* parent) : QListWidget(parent)
{
    setItemDelegate(new TilePainter(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setFrameShape(NoFrame);
    setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_Hover);
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(24);
    // A bar that came and went would change the width that the tiles share.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::itemClicked, this, &GalleryView::chosen);
}

QList<QListWidgetItem*> GalleryView::tiles() const
{
    QList<QListWidgetItem*> shown;
    for (int row = 0; row < count(); ++row) {
        if (!isRowHidden(row) && item(row)->flags() != Qt::NoItemFlags)
            shown << item(row);
    }
    return shown;
}

bool GalleryView::isInView(const QListWidgetItem* tile) const
{
    return visualItemRect(tile).intersects(viewport()->rect());
}

void GalleryView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        if (currentItem() && !currentItem()->isHidden())
            emit chosen(currentItem());
    } else if (key == Qt::Key_Escape || key == Qt::Key_Backspace ||
               (!event->text().isEmpty() && event->text().front().isPrint())) {
        emit searchKeyPressed(event);
    } else {
        QListWidget::keyPressEvent(event);
    }
}

/// Qt's own stops at the end of a row, and jumps over a row that is too short to reach the column.
QModelIndex GalleryView::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    const QList<QListWidgetItem*> all = tiles();
    const qsizetype from = all.indexOf(currentItem());
    if (all.isEmpty())
        return {};
    if (from < 0 || action == MoveHome)
        return indexFromItem(all.front());
    if (action == MoveLeft || action == MoveRight)
        return indexFromItem(all.value(from + (action == MoveLeft ? -1 : 1), all[from]));
    if (action != MoveUp && action != MoveDown)
        return QListWidget::moveCursor(action, modifiers);

    const auto distanceTo = [&](const QListWidgetItem* tile) {
        const QPoint offset = visualItemRect(tile).topLeft() - visualItemRect(all[from]).topLeft();
        const int ahead = action == MoveUp ? -offset.y() : offset.y();
        return std::tuple(ahead <= 0, std::abs(ahead), std::abs(offset.x()));
    };
    return indexFromItem(
        *std::min_element(all.begin(), all.end(), [&](const auto* first, const auto* second) {
            return distanceTo(first) < distanceTo(second);
        }));
}

} // namespace lw
