#pragma once

#include "widgets/parameters/table_editor.h"

class QGridLayout;
class QLabel;
class QToolButton;

namespace lw {

class CheckedField;

/// A field for each number of a small matrix, and buttons that add or remove a ring of them.
class MatrixGrid : public TableEditor {
    Q_OBJECT

public:
    /// With a number of columns, only rows come and go.
    MatrixGrid(const QString& name, int columns);

    bool showRows(const Rows& rows) override;

private:
    void createFields();
    void grow();
    void shrink();

    QString name_;
    bool hasFixedColumns_;
    Rows rows_;
    std::vector<CheckedField*> fields_;
    QGridLayout* grid_;
    QLabel* summary_;
    QToolButton* smaller_;
    QToolButton* larger_;
};

} // namespace lw
