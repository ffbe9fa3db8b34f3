#pragma once

#include <QListWidget>

namespace lw {

/// Rows of tiles under headings. A tile is an item with a QImage as its decoration, or else a caption, and a
/// heading is an item without flags.
class GalleryView : public QListWidget {
    Q_OBJECT

public:
    static constexpr int captionRole = Qt::UserRole;
    /// In logical pixels.
    static constexpr QSize pictureBounds{144, 96};

    explicit GalleryView(QWidget* parent = nullptr);

    /// Those that are not hidden, in order.
    QList<QListWidgetItem*> tiles() const;
    bool isInView(const QListWidgetItem* tile) const;

signals:
    /// By a click, Enter or Space.
    void chosen(QListWidgetItem* tile);
    /// A key that is for the search field.
    void searchKeyPressed(QKeyEvent* event);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
};

} // namespace lw
