#include "widgets/panels/table_panel.h"

#include "gpu/base/error.h"
#include "widgets/pixel_text.h"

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
            const int column = int(findings_.columns.indexOf(name));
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
        if (role != Qt::DisplayRole)
            return {};
        return isName ? names_[qsizetype(row)] : outputText(cellAt(row, index.column()));
    }

    void sort(int column, Qt::SortOrder direction) override
    {
        if (column < 0 || column >= findings_.columns.size())
            return;
        beginResetModel();
        std::ranges::stable_sort(order_, {}, [&](size_t row) {
            const double value = cellAt(row, column);
            return std::isnan(value) ? INFINITY : direction == Qt::AscendingOrder ? value : -value;
        });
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
    QStringList lines;
    for (auto each = findings.outputs.begin(); !findings.columns.isEmpty() && each != findings.outputs.end();
         ++each)
        lines << tr("%1: %2").arg(each.key(), outputText(*each));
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

} // namespace lw
