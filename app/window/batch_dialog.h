#pragma once

#include "app/batch/batch.h"

#include <QDialog>
#include <QFuture>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QProgressBar;

namespace lw {

class SaveOptionsForm;

/// Runs a stack over a folder of images, as `lampwork apply` does.
class BatchDialog : public QDialog {
    Q_OBJECT

public:
    /// `job` has the device and the stack, whose filters go by `names`.
    BatchDialog(Job job, const QStringList& names, const QString& folder, QWidget* parent);
    ~BatchDialog() override;

    /// As BatchFiles::inUse.
    void protect(const QStringList& paths) { inUse_ = paths; }

    /// While a batch runs, this only stops it.
    void reject() override;

private:
    QLayout* folderRow(QLineEdit* field, const char* name);
    void start();
    void runAndReport(const BatchFiles& files, const SaveOptions& saving);
    void showOutcome(const FileOutcome& outcome, int done, int total, const QString& pace);
    void setRunning(bool isRunning);

    Job job_;
    QStringList inUse_;
    QWidget* form_;
    QLineEdit* input_;
    QLineEdit* output_;
    QComboBox* format_;
    QCheckBox* recursive_;
    QCheckBox* skipExisting_;
    QCheckBox* overwrite_;
    SaveOptionsForm* saving_;
    QProgressBar* progress_;
    QPlainTextEdit* messages_;
    QPushButton* start_;
    QPushButton* close_;
    bool isRunning_ = false;
    Interruption interruption_;
    QFuture<void> running_;
};

} // namespace lw
