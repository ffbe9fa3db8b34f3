#pragma once

#include "app/window/recent_files.h"
#include "app/window/scene_link.h"

namespace lw {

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
    /// Offers to run the document's filters over other images.
    void filterFolder();
    /// Asks about applied filters that are not saved. False if the user cancelled.
    bool confirmLosing();

signals:
    void notice(const QString& text);

private:
    QString startFolder() const;

    QWidget& window_;
    Document& document_;
    const SceneLink& link_;
    RecentFilesMenu* recent_;
    /// So that a slow file cannot replace one that was asked for after it.
    int lastOpening_ = 0;
};

} // namespace lw
