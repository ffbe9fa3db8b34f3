#pragma once

#include "app/window/checked_frame.h"

#include <QFuture>
#include <QWidget>

class QLabel;
class QPushButton;

namespace lw {

class BuildLog;
class EditorPanel;

/// A strip above the build log. It offers a checked run after a crash or a timeout, makes one off the UI
/// thread, and keeps its findings in the log and the editor until a kernel changes.
class DebugBar : public QWidget {
    Q_OBJECT

public:
    /// `currentJob` gives what the window shows.
    DebugBar(std::function<FrameJob()> currentJob, EditorPanel& editor, BuildLog& log);
    ~DebugBar() override;

    void start();
    /// Call it after the log has been given the same outcome.
    void followBuild(const Outcome& outcome);
    void followKernels();

signals:
    void attentionWanted();
    /// Where the findings occurred, in the result's pixels. Empty when they are withdrawn.
    void pixelsMarked(const QList<QRect>& pixels);

private:
    void finish(const CheckedRun& run);
    void abandon();
    void present(const QString& text, QPushButton* button);
    void listDiagnostics();
    std::vector<KernelSource> currentSources() const;

    std::function<FrameJob()> currentJob_;
    EditorPanel& editor_;
    BuildLog& log_;
    QLabel* message_;
    QPushButton* debug_;
    QPushButton* cancel_;
    QPushButton* addLine_;
    Outcome build_;
    /// What the run that is going on, or its result, is about. Empty without either.
    std::vector<KernelSource> checked_;
    CheckedRun result_;
    /// Of the run that is going on.
    std::shared_ptr<Interruption> interruption_;
    QFuture<void> running_;
};

} // namespace lw
