#pragma once

#include "widgets/panels/row_order.h"
#include "widgets/pixel_text.h"

#include <QMap>
#include <QWidget>

class QLabel;
class QTableView;

namespace lw {

class NumberTableModel;

/// What a filter has found: its outputs, and the rows of its CSV file.
struct Findings {
    /// More would help nobody in a window, and Save CSV writes them all.
    static constexpr size_t mostRows = 200'000;

    QMap<QString, double> outputs;
    QStringList columns;
    /// Row by row.
    std::vector<double> cells;
    bool hasMoreRows = false;
    ResultText text;

    /// Takes the rows of a file that a run has written. Throws an Error where it cannot be read.
    void readRows(const QString& path);
};

/// Findings as a table that sorts by any column.
class TablePanel : public QWidget {
    Q_OBJECT

public:
    explicit TablePanel(QAction* saveCsv);

    void showFindings(const Findings& findings);
    /// In place of any.
    void showNote(const QString& note);
    /// They stay, greyed, until the next are shown.
    void markOutdated();
    RowOrder order() const;
    /// Selects the row whose place has that pixel, or else lies within `reach` of it, and gives that place
    /// without emitting it. Of several, the one whose middle is nearest.
    QRect selectRowAt(QPoint pixel, int reach);

    QSize sizeHint() const override { return {320, 300}; }

signals:
    /// The pixels that the current row is about, by its columns `left`, `top`, `width` and `height`, or else
    /// `x` and `y`. Empty for none.
    void placeChosen(const QRect& pixels);

private:
    void fitColumns();

    QLabel* summary_;
    NumberTableModel* model_;
    QTableView* view_;
};

} // namespace lw
