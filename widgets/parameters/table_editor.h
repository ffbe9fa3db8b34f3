#pragma once

#include <QWidget>

namespace lw {

/// Edits a matrix by other means than its text.
class TableEditor : public QWidget {
    Q_OBJECT

public:
    using Rows = std::vector<std::vector<double>>;

    /// False where it cannot hold them. Emits nothing.
    virtual bool showRows(const Rows& rows) = 0;

signals:
    void edited(const lw::TableEditor::Rows& rows);
};

} // namespace lw
