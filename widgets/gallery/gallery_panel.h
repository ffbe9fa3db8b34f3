#pragma once

#include "widgets/gallery/thumbnail_maker.h"

#include <QWidget>

#include <map>

class QLabel;
class QLineEdit;
class QListWidgetItem;

namespace lw {

class GalleryView;

/// The examples and every filter of a catalog as a thumbnail, under a search field.
class GalleryPanel : public QWidget {
    Q_OBJECT

public:
    explicit GalleryPanel(FilterCatalog& catalog, QWidget* parent = nullptr);

    void setSubject(const ThumbnailSubject& subject);
    /// It works only while it is in view, which a widget behind another dock's tab cannot tell by itself.
    void setInView(bool isInView);
    void beginSearch();
    ThumbnailMaker& maker() { return maker_; }

    QSize sizeHint() const override { return {480, 480}; }

signals:
    void chosen(const lw::LibraryEntry& entry);
    void exampleChosen(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const CatalogEntry& entryOf(const QListWidgetItem* tile) const;
    void fill();
    void search();
    void showHelp();
    void showThumbnails();
    void makeNext();

    FilterCatalog& catalog_;
    std::vector<CatalogEntry> examples_;
    /// Those, and then the catalog's.
    std::vector<CatalogEntry> entries_;
    QLineEdit* search_;
    GalleryView* view_;
    QLabel* help_;
    ThumbnailSubject subject_;
    std::map<KernelPtr, Thumbnail> thumbnails_;
    bool isInView_ = false;
    ThumbnailMaker maker_;
};

} // namespace lw
