#pragma once

#include "app/tuning/tuner.h"

#include <QDialog>
#include <QFuture>

class QLabel;
class QProgressBar;
class QTreeWidget;

namespace lw {

/// Tunes a filter off the UI thread, and lists the candidates. It starts at once, unless there is a tuning
/// already, which it offers to replace or to forget.
class TuneDialog : public QDialog {
    Q_OBJECT

public:
    /// The job's stack holds that filter alone.
    TuneDialog(Job job, DeviceInfo device, QWidget* parent);
    ~TuneDialog() override;

    /// Cancels a search, and otherwise closes.
    void reject() override;

signals:
    void tuningChanged();

private:
    void start();
    void forget();
    void showTrial(const Trial& trial, double progress);
    void finish(const QString& verdict);
    void setRunning(bool isRunning);

    Job job_;
    DeviceInfo device_;
    KernelPtr filter_;
    QTreeWidget* trials_;
    QProgressBar* progress_;
    QLabel* verdict_;
    QPushButton* again_;
    QPushButton* forget_;
    QPushButton* close_;
    double writtenMilliseconds_ = 0;
    bool isRunning_ = false;
    Interruption interruption_;
    QFuture<void> running_;
};

} // namespace lw
