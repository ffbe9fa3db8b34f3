#include "widgets/parameters/matrix_grid.h"

#include "gpu/kernel/parameter.h"
#include "widgets/parameters/checked_field.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

#include <span>

namespace lw {
namespace {

constexpr size_t longestGridSide = 7;

/// A number or a fraction, as in a table's text.
double parseCell(const QString& text)
{
    const QStringList parts = text.split('/');
    const std::optional<Number> above = parseNumber(parts.front().trimmed());
    const std::optional<Number> below = parseNumber(parts.value(1, "1").trimmed());
    if (!above || !below || *below == 0 || parts.size() > 2)
        throw Error(MatrixGrid::tr("Type one number, such as 0.5 or 1/9."));
    return double(*above / *below);
}

} // namespace

MatrixGrid::MatrixGrid(const QString& name, int columns)
    : name_(name), hasFixedColumns_(columns > 0), grid_(new QGridLayout), summary_(new QLabel),
      smaller_(new QToolButton), larger_(new QToolButton)
{
    auto* line = new QHBoxLayout;
    summary_->setForegroundRole(QPalette::PlaceholderText);
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    line->addWidget(summary_, 1);
    for (const auto& [button, sign, meaning, suffix] :
         {std::tuple(smaller_, "−", tr("Smaller"), "/smaller"), {larger_, "+", tr("Larger"), "/larger"}}) {
        button->setObjectName(name + suffix);
        button->setText(sign);
        button->setAccessibleName(meaning);
        button->setToolTip(meaning);
        line->addWidget(button);
    }
    connect(smaller_, &QToolButton::clicked, this, &MatrixGrid::shrink);
    connect(larger_, &QToolButton::clicked, this, &MatrixGrid::grow);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(grid_);
    layout->addLayout(line);
}

bool MatrixGrid::showRows(const Rows& rows)
{
    if (rows.empty() || std::max(rows.size(), rows.front().size()) > longestGridSide)
        return false;
    const size_t width = rows.front().size();
    const Rows before = std::exchange(rows_, rows);
    if (before.size() != rows.size() || before.front().size() != width)
        createFields();
    double sum = 0;
    for (size_t index = 0; index < fields_.size(); ++index) {
        const double number = rows[index / width][index % width];
        fields_[index]->showText(QString::number(number, 'g', 4));
        if (!fields_[index]->hasFocus())
            fields_[index]->home(false);
        sum += number;
    }
    summary_->setText(
        tr("%1 × %2, sum %3").arg(width).arg(rows.size()).arg(std::round(sum * 1e5) / 1e5, 0, 'g', 4));
    const size_t ring = hasFixedColumns_ ? 1 : 2;
    smaller_->setEnabled(rows.size() > ring && (hasFixedColumns_ || width > ring));
    larger_->setEnabled(std::max(rows.size(), hasFixedColumns_ ? 0 : width) + ring <= longestGridSide);
    return true;
}

void MatrixGrid::createFields()
{
    // One of them may be emitting the signal that led here.
    for (CheckedField* old : std::exchange(fields_, {})) {
        old->disconnect(this);
        old->setObjectName({});
        grid_->removeWidget(old);
        old->hide();
        old->deleteLater();
    }
    QWidget* previous = this;
    for (size_t y = 0; y < rows_.size(); ++y) {
        for (size_t x = 0; x < rows_[y].size(); ++x) {
            auto* field = fields_.emplace_back(
                new CheckedField([point = locale().decimalPoint()](const QString& typed) {
                    return formatNumber(parseCell(QString(typed).replace(point, ".")));
                }));
            const auto set = [this, x, y](double number) {
                Rows changed = rows_;
                changed[y][x] = number;
                emit edited(changed);
            };
            connect(field, &CheckedField::committed, this,
                    [set](const QString& text) { set(text.toDouble()); });
            connect(field, &CheckedField::stepped, this,
                    [this, set, x, y](int steps) { set(rows_[y][x] + steps); });
            field->setObjectName(QString("%1/%2,%3").arg(name_).arg(x).arg(y));
            field->setAccessibleName(tr("Row %1, column %2").arg(y + 1).arg(x + 1));
            field->setAlignment(Qt::AlignCenter);
            field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            grid_->addWidget(field, int(y), int(x));
            setTabOrder(std::exchange(previous, field), field);
        }
    }
}

void MatrixGrid::grow()
{
    Rows rows = rows_;
    for (std::vector<double>& row : hasFixedColumns_ ? std::span<std::vector<double>>() : rows) {
        row.insert(row.begin(), 0);
        row.push_back(0);
    }
    const std::vector<double> zeros(rows.front().size());
    rows.push_back(zeros);
    if (!hasFixedColumns_)
        rows.insert(rows.begin(), zeros);
    emit edited(rows);
}

void MatrixGrid::shrink()
{
    const int inset = hasFixedColumns_ ? 0 : 1;
    Rows rows;
    for (auto row = rows_.begin() + inset; row != rows_.end() - 1; ++row)
        rows.emplace_back(row->begin() + inset, row->end() - inset);
    emit edited(rows);
}

} // namespace lw
