#pragma once

#include "app/window/recent_files.h"
#include "app/window/scene_link.h"

#include <QPointer>

#include <functional>
#include <optional>

namespace lw {

/// For a window that does not exist yet. Nothing if the user cancelled. Throws like loadImage().
std::optional<LoadedImage> loadImageBehindDialog(const QString& path);

/// Opens and saves the document's image, off the UI thread, and says what went wrong.
class ImageCommands : public QObject {
    Q_OBJECT

public:
    ImageCommands(QWidget& window, Document& document, const SceneLink& link);

    QMenu* recentMenu() { return recent_; }
    void chooseAndOpen();
    void open(const QString& path);
    /// Shows an image that is loaded already.
    void adopt(const LoadedImage& image, const QString& path);
    /// Loads the file for an image parameter of the preview.
    void setImageValue(const QString& name, const QString& path);

    /// Both wait for the file behind a progress dialog. False where it was not written.
    bool chooseAndSave();
    bool save(const QString& path);
    /// The rows of the previewed filter's `@csv` buffer.
    void chooseAndSaveCsv();
    /// Offers to run the document's filters over other images.
    void filterFolder();
    /// Before closing, asks about work that is not saved. False if the user cancelled.
    bool confirmLosing();

signals:
    void notice(const QString& text);

private:
    /// Behind a dialog, which replaces the one in `dialog`. Cancelling counts as failing.
    void load(const QString& path, QPointer<QWidget>& dialog,
              const std::function<void(const LoadedImage&)>& done, const std::function<void()>& failed);
    /// Waits for `work` on another thread, and says how it went. False where nothing was written.
    bool write(const QString& path, const std::function<double()>& fraction,
               const std::function<void()>& cancel, const std::function<QStringList()>& work);
    bool askToSave();
    QString startFolder() const;

    QWidget& window_;
    Document& document_;
    const SceneLink& link_;
    RecentFilesMenu* recent_;
    QPointer<QWidget> opening_;
    QMap<QString, QPointer<QWidget>> openingValues_;
};

} // namespace lw
