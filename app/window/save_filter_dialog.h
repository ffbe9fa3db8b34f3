#pragma once

#include "app/project/saved_filter.h"

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace lw {

/// Saves a stack as one filter in the user's library. It is accepted once that is written.
class SaveFilterDialog : public QDialog {
    Q_OBJECT

public:
    /// Of rows that all run.
    SaveFilterDialog(StackEntries entries, QWidget* parent);

    /// As after `-f`.
    const QString& savedId() const { return savedId_; }
    void accept() override;

private:
    void listValues();

    StackEntries entries_;
    std::vector<FilterValue> values_;
    QLineEdit* name_;
    QLineEdit* help_;
    QTreeWidget* list_;
    QString savedId_;
};

} // namespace lw
