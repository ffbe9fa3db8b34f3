#pragma once

#include "app/compare/comparison.h"
#include "app/window/frame_job.h"

#include <QDialog>
#include <QFuture>

class QComboBox;
class QFormLayout;
class QLabel;
class QProgressBar;

namespace lw {

/// Runs a job's stack on two devices off the UI thread, and shows how the results differ. It starts at once
/// where there are two, and again when another is chosen.
class CompareDialog : public QDialog {
    Q_OBJECT

public:
    CompareDialog(FrameJob job, QWidget* parent);
    ~CompareDialog() override;

    /// Cancels a run, and otherwise closes.
    void reject() override;

private:
    /// `work` runs on another thread, and what it returns runs on this one.
    void runInBackground(const std::function<std::function<void()>()>& work);
    void showDevices(const std::vector<BackendStatus>& backends);
    void start();
    void showComparison(const Comparison& comparison, const QImage& heatMap);
    void setRunning(bool isRunning);

    FrameJob job_;
    std::vector<DeviceInfo> devices_;
    std::array<QComboBox*, 2> choosers_;
    QFormLayout* figures_;
    QLabel* heatMap_;
    QLabel* verdict_;
    QProgressBar* progress_;
    QPushButton* compare_;
    QPushButton* close_;
    bool isRunning_ = false;
    Interruption interruption_;
    QFuture<void> running_;
};

} // namespace lw
