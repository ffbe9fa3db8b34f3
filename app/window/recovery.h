#pragma once

#include "app/window/document_contents.h"
#include "app/window/journal.h"
#include "gpu/display/frame.h"

#include <QTimer>

namespace lw {

class MainWindow;

/// Journals a window's unsaved work, offers back that of windows that died, and keeps kernels that
/// faulted from running unasked. Make it before the window is shown, and destroy it before the window.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(MainWindow& window);
    ~Recovery() override;

    /// Asks about each journal that was left behind.
    void offer();
    /// The user has closed the window, and so has saved or given up its work.
    void finish();

private:
    struct Abandoned {
        Journal journal;
        JournalContents contents;
    };

    void claimAbandoned();
    void offer(Abandoned& abandoned);
    QString admit(const Scene& scene);
    void noteFrame(const Frame& frame);
    void writeSoon();
    bool write();
    UnsavedProject unsavedProjectOf(const DocumentContents& contents);

    MainWindow& window_;
    Journal journal_;
    JournalContents written_;
    QTimer delay_;
    std::vector<Abandoned> abandoned_;
    QStringList problems_;

    /// Of the frame that was started last.
    Scene scene_;
    /// For each of its steps; empty for an unedited preset, which is never to blame.
    QStringList fingerprints_;
    /// Those of the last whole picture.
    QStringList proven_;
    Stack provenStack_;
    /// The files of images that came from none, by their pixels, and whether each is still being written.
    QMap<quint64, std::pair<QString, bool>> keptImages_;
    bool isHeld_ = false;
    /// It releases all steps, whichever is selected.
    bool isRebuildAsked_ = false;
};

} // namespace lw
