#pragma once

#include "widgets/parameters/curve_editor.h"
#include "widgets/parameters/parameter_row.h"

#include <QTimer>

class QLabel;
class QPlainTextEdit;
class QToolButton;

namespace lw {

/// A matrix or a colour cube: the path of its file, or for a matrix also the numbers themselves, as text,
/// in a grid or as a curve.
class TableRow : public ParameterRow {
    Q_OBJECT

public:
    TableRow(const Parameter& parameter, QSize imageSize);

    /// Null unless it is a `@curve`.
    CurveEditor* curve() const { return qobject_cast<CurveEditor*>(editor_); }

protected:
    void showValue() override;
    void changeEvent(QEvent* event) override;

private:
    void createMatrixField();
    void createEditor();
    void showEditor();
    void createPathField();
    void openDialog();
    void offerTable(const QString& text);
    void showFault(const QString& fault);

    /// Just one of the two is there.
    QPlainTextEdit* matrix_ = nullptr;
    CheckedField* path_ = nullptr;
    TableEditor* editor_ = nullptr;
    QToolButton* asText_ = nullptr;
    QLabel* fault_;
    QTimer typingPause_;
};

} // namespace lw
