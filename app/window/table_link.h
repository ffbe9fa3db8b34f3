#pragma once

#include "app/window/scene_link.h"
#include "gpu/worker/worker.h"

#include <QThreadPool>
#include <QTimer>

namespace lw {

class TablePanel;

/// While the table is in view, fills it with what the selected step finds, once the picture rests. A worker
/// of its own does that, since only a run for a file lists rows.
class TableLink : public QObject {
    Q_OBJECT

public:
    TableLink(TablePanel& panel, Document& document, SceneLink& sceneLink, Viewport& viewport);
    ~TableLink() override;

    void setInView(bool isInView);

private:
    void findRow(QPoint shownPixel);
    bool hasFindings() const;
    bool isListed() const;
    void followDocument();
    void list();

    TablePanel& panel_;
    Document& document_;
    SceneLink& sceneLink_;
    Viewport& viewport_;
    bool isInView_ = false;
    bool isListing_ = false;
    /// So the kernels have been let through, and have not crashed.
    bool hasGoodFrame_ = false;
    Job listed_;
    QTimer pause_;
    Interruption interruption_;
    Worker worker_;
    QThreadPool thread_;
};

} // namespace lw
