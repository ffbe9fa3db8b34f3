#pragma once

#include "app/window/image_commands.h"

namespace lw {

/// Saves the frames of the player's loop through the whole stack, behind a dialog that can cancel it.
class ClipSaving : public QObject {
    Q_OBJECT

public:
    ClipSaving(QWidget& window, Document& document, SceneLink& link, ImageCommands& images);

    /// False where nothing was written.
    bool chooseAndSave();
    bool save(const QString& path, const SaveOptions& options = {});

private:
    QWidget& window_;
    Document& document_;
    SceneLink& link_;
    ImageCommands& images_;
};

} // namespace lw
