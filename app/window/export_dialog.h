#pragma once

#include "app/export/exported_files.h"
#include "gpu/session/requests.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace lw {

/// Writes a job's stack as a CMake project, off the UI thread. It asks before replacing any file.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// An `obstacle` is shown, and nothing can be exported then.
    ExportDialog(Job job, const QString& obstacle, QWidget* parent);

private:
    void chooseFolder();
    void start();
    bool mayReplace(const QStringList& files);
    void write(const ExportedFiles& files, const QString& folder);
    void setBusy(bool isBusy);
    void finish(const QString& message);

    Job job_;
    QWidget* form_;
    QComboBox* backend_;
    QLineEdit* folder_;
    QPlainTextEdit* message_;
    QPushButton* start_;
    QPushButton* open_;
    QString written_;
};

} // namespace lw
