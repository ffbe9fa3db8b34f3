#pragma once

#include "widgets/parameters/parameter_row.h"

#include <QTimer>

class QLabel;
class QPlainTextEdit;

namespace lw {

/// A matrix or a colour cube: the path of its file, or for a matrix also the numbers themselves.
class TableRow : public ParameterRow {
    Q_OBJECT

public:
    TableRow(const Parameter& parameter, QSize imageSize);

protected:
    void showValue() override;
    void changeEvent(QEvent* event) override;

private:
    void createMatrixField();
    void createPathField();
    void openDialog();
    void offerTable(const QString& text);
    void showFault(const QString& fault);

    /// Just one of the two is there.
    QPlainTextEdit* matrix_ = nullptr;
    CheckedField* path_ = nullptr;
    QLabel* fault_;
    QTimer typingPause_;
};

} // namespace lw
