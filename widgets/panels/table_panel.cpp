#include "widgets/panels/table_panel.h"

#include "gpu/base/error.h"

#include <QAbstractTableModel>
#include <QBoxLayout>
#include <QFile>
#include <QHeaderView>
#include <QLabel>
#include <QTableView>
#include <QToolButton>

#include <cmath>
#include <numeric>

namespace lw {

/// It sorts by itself, since a proxy takes seconds for so many rows.
class NumberTableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Without rows, the outputs are the table.
    void setFindings(const Findings& findings)
    {
        beginResetModel();
        findings_ = findings;
        names_.clear();
        if (findings.columns.isEmpty()) {
            names_ = findings.outputs.keys();
            findings_.columns = {TablePanel::tr("Output"), TablePanel::tr("Value")};
            for (const double value : findings.outputs)
                findings_.cells.insert(findings_.cells.end(), {double(findings_.cells.size()) / 2, value});
        }
        order_.resize(findings_.cells.size() / size_t(findings_.columns.size()));
        std::iota(order_.begin(), order_.end(), 0);
        endResetModel();
    }

    QRect placeOf(int row) const
    {
        const auto number = [&](const char* name) {
            const int column = int(findings_.columns.indexOf(QLatin1String(name)));
            const double value = column < 0 || row < 0 ? NAN : cellAt(order_[size_t(row)], column);
            return std::abs(value) < 1e9 ? std::optional(int(std::lround(value))) : std::nullopt;
        };
        const auto left = number("left") ? number("left") : number("x");
        const auto top = number("top") ? number("top") : number("y");
        return left && top ? QRect(*left, *top, number("width").value_or(1), number("height").value_or(1))
                           : QRect();
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : int(order_.size());
    }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : int(findings_.columns.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return role == Qt::DisplayRole && orientation == Qt::Horizontal ? findings_.columns.value(section)
                                                                        : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const size_t row = order_[size_t(index.row())];
        const bool isName = !names_.isEmpty() && index.column() == 0;
        if (role == Qt::TextAlignmentRole)
            return int((isName ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
        const double value = cellAt(row, index.column());
        if (role == Qt::ToolTipRole && !isName)
            return outputText(value);
        if (role != Qt::DisplayRole)
            return {};
        if (!names_.isEmpty())
            return isName ? names_[qsizetype(row)] : findings_.text.of(names_[qsizetype(row)], value);
        // All digits of a place would push the last columns out of view.
        const QString& name = findings_.columns[index.column()];
        const bool isLongPlace =
            (name == "x" || name == "y") && std::abs(value) >= 1 && value != std::round(value);
        return isLongPlace ? QString::number(value, 'f', 1) : findings_.text.of(name, value);
    }

    void sort(int column, Qt::SortOrder direction) override
    {
        beginResetModel();
        std::iota(order_.begin(), order_.end(), 0);
        const RowOrder order{findings_.columns.value(column), direction};
        if (!order.column.isEmpty())
            std::ranges::stable_sort(order_, {},
                                     [&](size_t row) { return order.keyOf(cellAt(row, column)); });
        endResetModel();
    }

private:
    double cellAt(size_t row, int column) const
    {
        return findings_.cells[row * size_t(findings_.columns.size()) + size_t(column)];
    }

    Findings findings_;
    QStringList names_;
    std::vector<size_t> order_;
};

void Findings::readRows(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.errorString());
    columns = QString::fromUtf8(file.readLine().trimmed()).split(',');
    for (size_t row = 0; row < mostRows && !file.atEnd(); ++row) {
        const QList<QByteArray> words = file.readLine().split(',');
        for (qsizetype column = 0; column < columns.size(); ++column) {
            bool isNumber = false;
            const double number = words.value(column).trimmed().toDouble(&isNumber);
            cells.push_back(isNumber ? number : NAN);
        }
    }
    hasMoreRows = !file.atEnd();
}

TablePanel::TablePanel(QAction* saveCsv)
    : summary_(new QLabel), model_(new NumberTableModel(this)), view_(new QTableView)
{
    summary_->setObjectName("tableSummary");
    summary_->setTextFormat(Qt::PlainText);
    summary_->setWordWrap(true);
    summary_->setMinimumWidth(1);
    view_->setObjectName("tableView");
    view_->setAccessibleName(tr("Table"));
    view_->setModel(model_);
    view_->setSelectionBehavior(QAbstractItemView::SelectRows);
    view_->setSelectionMode(QAbstractItemView::SingleSelection);
    view_->setAlternatingRowColors(true);
    view_->setShowGrid(false);
    view_->setTabKeyNavigation(false);
    view_->verticalHeader()->hide();
    view_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    view_->horizontalHeader()->setResizeContentsPrecision(100);
    view_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    view_->horizontalHeader()->setSortIndicatorClearable(true);
    view_->setSortingEnabled(true);
    connect(view_->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &TablePanel::fitColumns);
    connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) { emit placeChosen(model_->placeOf(current.row())); });
    connect(model_, &QAbstractItemModel::modelReset, this, [this] { emit placeChosen({}); });

    auto* save = new QToolButton;
    save->setDefaultAction(saveCsv);
    save->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* line = new QHBoxLayout;
    line->addWidget(summary_, 1);
    line->addWidget(save, 0, Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 4, 4);
    layout->addLayout(line);
    layout->addWidget(view_, 1);
}

void TablePanel::showFindings(const Findings& findings)
{
    QStringList lines = findings.columns.isEmpty() ? QStringList() : findings.text.linesOf(findings.outputs);
    if (findings.hasMoreRows)
        lines << tr("These are the first %L1 rows. Save CSV writes them all.").arg(Findings::mostRows);
    summary_->setText(lines.join('\n'));
    model_->setFindings(findings);
    QHeaderView* header = view_->horizontalHeader();
    model_->sort(header->sortIndicatorSection(), header->sortIndicatorOrder());
    fitColumns();
    header->show();
    view_->setEnabled(true);
}

/// Room for an arrow in every column would push the last ones out of view.
void TablePanel::fitColumns()
{
    QHeaderView* header = view_->horizontalHeader();
    header->setSortIndicatorShown(false);
    view_->resizeColumnsToContents();
    header->setSortIndicatorShown(true);
    if (const int sorted = header->sortIndicatorSection(); sorted >= 0 && sorted < header->count())
        view_->resizeColumnToContents(sorted);
}

void TablePanel::showNote(const QString& note)
{
    summary_->setText(note);
    model_->setFindings({});
    view_->horizontalHeader()->hide();
}

void TablePanel::markOutdated()
{
    view_->setEnabled(false);
}

RowOrder TablePanel::order() const
{
    const QHeaderView* header = view_->horizontalHeader();
    return {model_->headerData(header->sortIndicatorSection(), Qt::Horizontal, Qt::DisplayRole).toString(),
            header->sortIndicatorOrder()};
}

QRect TablePanel::selectRowAt(QPoint pixel, int reach)
{
    int best = -1;
    std::pair<bool, double> nearest(true, INFINITY);
    for (int row = 0; view_->isEnabled() && row < model_->rowCount({}); ++row) {
        const QRect place = model_->placeOf(row);
        const std::pair distance(!place.contains(pixel),
                                 QLineF(QRectF(place).center(), QPointF(pixel) + QPointF(0.5, 0.5)).length());
        if (!place.isEmpty() && place.adjusted(-reach, -reach, reach, reach).contains(pixel) &&
            distance < nearest)
            std::tie(nearest, best) = std::tie(distance, row);
    }
    const QSignalBlocker quiet(this);
    view_->setCurrentIndex(model_->index(best, 0));
    return model_->placeOf(best);
}

} // namespace lw
