#include "widgets/gallery/gallery_panel.h"

#include "gpu/library/preset_words.h"
#include "widgets/gallery/gallery_view.h"
#include "widgets/plain_text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

namespace lw {
namespace {

/// A tile's place among the entries.
constexpr int catalogIndexRole = GalleryView::captionRole + 1;

} // namespace

GalleryPanel::GalleryPanel(FilterCatalog& catalog, QWidget* parent)
    : QWidget(parent), catalog_(catalog), search_(new QLineEdit), view_(new GalleryView), help_(new QLabel)
{
    search_->setObjectName("gallerySearch");
    search_->setAccessibleName(tr("Search filters"));
    search_->setPlaceholderText(tr("Search filters"));
    search_->setClearButtonEnabled(true);
    search_->installEventFilter(this);
    view_->setObjectName("galleryView");
    view_->setAccessibleName(tr("Filters"));
    help_->setObjectName("galleryHelp");
    help_->setTextFormat(Qt::PlainText);
    help_->setWordWrap(true);
    help_->setAlignment(Qt::AlignTop);
    help_->setMinimumWidth(1);
    help_->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 2);
    layout->setSpacing(4);
    layout->addWidget(search_);
    layout->addWidget(view_, 1);
    layout->addWidget(help_);

    connect(&catalog, &FilterCatalog::changed, this, &GalleryPanel::fill);
    connect(search_, &QLineEdit::textChanged, this, &GalleryPanel::search);
    connect(view_, &GalleryView::currentItemChanged, this, &GalleryPanel::showHelp);
    connect(view_, &GalleryView::chosen, this, [this](const QListWidgetItem* tile) {
        const LibraryEntry file = entryOf(tile).file;
        // This forgets the typing, so that Undo means the choice.
        search_->setText(search_->text());
        isExamplePath(file.path) ? emit exampleChosen(file.path) : emit chosen(file);
    });
    connect(view_, &GalleryView::searchKeyPressed, this, [this](QKeyEvent* event) {
        search_->setFocus();
        QApplication::sendEvent(search_, event);
    });
    connect(&maker_, &ThumbnailMaker::ready, this, &GalleryPanel::makeNext);
    connect(&maker_, &ThumbnailMaker::made, this,
            [this](const KernelPtr& filter, const Thumbnail& thumbnail) {
                thumbnails_[filter] = thumbnail;
                showThumbnails();
            });
    fill();
}

void GalleryPanel::setSubject(const ThumbnailSubject& subject)
{
    const ThumbnailSubject before = std::exchange(subject_, subject);
    if (before == subject)
        return;
    if (maker_.isBusy())
        maker_.stop();
    // The examples have images of their own.
    std::erase_if(thumbnails_, [&](const auto& made) {
        return before.device != subject.device || !isExamplePath(made.first->source.path);
    });
    showThumbnails();
    makeNext();
}

void GalleryPanel::setInView(bool isInView)
{
    const bool wasInView = std::exchange(isInView_, isInView);
    if (isInView) {
        catalog_.refresh();
        // Once the tiles have their places.
        QMetaObject::invokeMethod(this, &GalleryPanel::makeNext, Qt::QueuedConnection);
    } else if (wasInView) {
        maker_.stop();
    }
}

void GalleryPanel::beginSearch()
{
    search_->setFocus();
    search_->selectAll();
}

bool GalleryPanel::eventFilter(QObject*, QEvent* event)
{
    switch (event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0) {
    case Qt::Key_Down:
        view_->setFocus();
        view_->setCurrentItem(view_->currentItem());
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        QApplication::sendEvent(view_, event);
        return true;
    case Qt::Key_Escape:
        search_->clear();
        return true;
    default:
        return false;
    }
}

const CatalogEntry& GalleryPanel::entryOf(const QListWidgetItem* tile) const
{
    return entries_[tile->data(catalogIndexRole).toUInt()];
}

void GalleryPanel::fill()
{
    {
        const QSignalBlocker quiet(view_);
        view_->clear();
    }
    // Not before the catalog, which is read when it is first needed.
    if (examples_.empty() && !catalog_.entries().empty())
        examples_ = FilterCatalog::examples();
    entries_ = examples_;
    entries_.insert(entries_.end(), catalog_.entries().begin(), catalog_.entries().end());
    for (size_t index = 0; index < entries_.size(); ++index) {
        if (index == 0 || entries_[index].menu != entries_[index - 1].menu)
            (new QListWidgetItem(entries_[index].menu, view_))->setFlags(Qt::NoItemFlags);
        (new QListWidgetItem(shownName(*entries_[index].filter), view_))
            ->setData(catalogIndexRole, uint(index));
    }
    std::erase_if(thumbnails_, [&](const auto& made) {
        return std::none_of(entries_.begin(), entries_.end(),
                            [&](const CatalogEntry& entry) { return entry.filter == made.first; });
    });
    showThumbnails();
    search();
}

void GalleryPanel::search()
{
    const QString words = search_->text().trimmed();
    const auto fitOf = [&](const QListWidgetItem* tile) { return entryOf(tile).fit(words); };
    QListWidgetItem* heading = nullptr;
    QListWidgetItem* best = nullptr;
    for (int row = 0; row < view_->count(); ++row) {
        QListWidgetItem* item = view_->item(row);
        const bool isHeading = item->flags() == Qt::NoItemFlags;
        heading = isHeading ? item : heading;
        item->setHidden(isHeading || fitOf(item) == CatalogEntry::Fit::None);
        if (item->isHidden() || !heading)
            continue;
        heading->setHidden(false);
        if (!words.isEmpty() && (!best || fitOf(item) > fitOf(best)))
            best = item;
    }
    view_->scrollToTop();
    view_->setCurrentItem(best);
    showHelp();
    makeNext();
}

void GalleryPanel::showHelp()
{
    const QListWidgetItem* tile = view_->currentItem();
    if (tile && tile->flags() != Qt::NoItemFlags)
        help_->setText(isExamplePath(entryOf(tile).file.path)
                           ? shownHelp(*entryOf(tile).filter)
                           : tr("%1: %2").arg(entryOf(tile).file.id, shownHelp(*entryOf(tile).filter)));
    else
        help_->setText(view_->tiles().isEmpty() ? tr("No filter matches.")
                                                : tr("Click a filter to preview it."));
}

void GalleryPanel::showThumbnails()
{
    constexpr int longestProblem = 400;
    for (int row = 0; row < view_->count(); ++row) {
        QListWidgetItem* tile = view_->item(row);
        if (tile->flags() == Qt::NoItemFlags)
            continue;
        const KernelPtr& filter = entryOf(tile).filter;
        const Thumbnail thumbnail = thumbnails_.contains(filter) ? thumbnails_[filter] : Thumbnail();
        tile->setData(Qt::DecorationRole, thumbnail.picture);
        tile->setData(GalleryView::captionRole, thumbnail.caption);
        const QString tip =
            thumbnail.problem.isEmpty() ? shownHelp(*filter) : thumbnail.problem.left(longestProblem);
        tile->setToolTip(tip.isEmpty() ? tip : literalToolTip(tip));
    }
}

void GalleryPanel::makeNext()
{
    if (!isInView_ || maker_.isBusy() || subject_.image.isNull())
        return;
    QList<QListWidgetItem*> missing = view_->tiles();
    missing.removeIf([&](const QListWidgetItem* tile) { return thumbnails_.contains(entryOf(tile).filter); });
    std::stable_partition(missing.begin(), missing.end(),
                          [&](const QListWidgetItem* tile) { return view_->isInView(tile); });
    if (missing.isEmpty())
        maker_.stop();
    else
        maker_.make(subject_, GalleryView::pictureBounds * devicePixelRatioF(), entryOf(missing.front()));
}

} // namespace lw
