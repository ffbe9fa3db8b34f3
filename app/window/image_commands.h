#pragma once

#include "app/window/document_tabs.h"
#include "app/window/recent_files.h"
#include "app/window/scene_link.h"
#include "widgets/panels/row_order.h"

#include <QPointer>

#include <functional>
#include <optional>

namespace lw {

/// Without the one that only its first frame is used.
QStringList warningsInWindow(const LoadedImage& image);

/// Waits for it, and asks what raw frames are unless `raw` says. Nothing if the user cancelled. Throws like
/// loadImage().
std::optional<LoadedImage> loadImageBehindDialog(const QString& path, QWidget* parent = nullptr,
                                                 const RawFormat& raw = {});

/// Opens and saves the document's image, off the UI thread, and says what went wrong.
class ImageCommands : public QObject {
    Q_OBJECT

public:
    ImageCommands(QWidget& window, Document& document, DocumentTabs& tabs, const SceneLink& link);

    RecentFilesMenu& recentFiles() { return *recent_; }
    /// In a tab, after those that were asked for before.
    void open(const QString& path, const RawFormat& raw = {});
    bool isOpening() const { return !waiting_.isEmpty(); }
    /// Each of those that are being opened gets a copy of the preview.
    void sharePreview() { sharesPreview_ = isOpening(); }
    /// Shows an image that is loaded already.
    void adopt(const LoadedImage& image, const QString& path);
    /// Puts another image under the same stack.
    void chooseAndReplace();
    void replaceBy(const QString& path);
    /// Loads the file for an image parameter of the selected step.
    void setImageValue(const QString& name, const QString& path);
    /// The full result.
    void copy();
    /// Keeps what is shown, to compare with. False if that failed or was cancelled.
    bool pin();
    void paste();

    /// Both wait for the file behind a progress dialog. False where it was not written.
    bool chooseAndSave();
    bool save(const QString& path, const SaveOptions& options = {});
    /// The rows of the selected step's `@csv` buffer.
    void chooseAndSaveCsv(const RowOrder& order);
    /// Offers to run the document's filters over other images.
    void filterFolder();

    /// Empty if the user cancelled.
    QString chooseImage(const QString& title);
    QString startFolder() const;
    /// A file name for the result.
    QString resultName() const;
    /// Says so where a step is left out that the user expects to run.
    bool isComplete();
    /// False, with a message, where a tab has that file open and holds only a part of it.
    bool mayReplace(const QString& path);
    /// Waits for `work` on another thread, and shows its errors and warnings. False where nothing was
    /// written.
    bool write(const QString& path, const std::function<double()>& fraction,
               const std::function<void()>& cancel, const std::function<QStringList()>& work);

signals:
    void notice(const QString& text);
    void allOpened();
    void filePasted(const QString& path);

private:
    /// Behind a dialog, through `finish` on the other thread. Nothing if it failed or was cancelled.
    template <typename Finish>
    auto compute(const Job& job, const QString& text, const Finish& finish)
        -> std::optional<std::invoke_result_t<Finish, HostImage>>;
    /// Behind a dialog, which replaces the one in `dialog`. Cancelling counts as failing.
    void load(const QString& path, const RawFormat& raw, QPointer<QWidget>& dialog,
              const std::function<void(const LoadedImage&)>& done, const std::function<void()>& failed);
    void openNext();

    QWidget& window_;
    Document& document_;
    DocumentTabs& tabs_;
    const SceneLink& link_;
    RecentFilesMenu* recent_;
    /// The first is being read.
    QList<std::pair<QString, RawFormat>> waiting_;
    bool sharesPreview_ = false;
    QPointer<QWidget> opening_;
    QMap<QString, QPointer<QWidget>> openingValues_;
};

} // namespace lw
