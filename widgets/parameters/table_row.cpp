#include "widgets/parameters/table_row.h"

#include "gpu/base/samples.h"
#include "gpu/kernel/table_file.h"
#include "widgets/code_font.h"
#include "widgets/icons.h"
#include "widgets/parameters/checked_field.h"
#include "widgets/parameters/matrix_grid.h"

#include <QFileDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QToolButton>

namespace lw {
namespace {

/// A line for each row, with the columns lined up. A path, or a single row, stays as it is.
QString matrixAsLines(const QString& value)
{
    static const QRegularExpression plainRows(R"(^[-+./\deE ,]+(;[-+./\deE ,]+)+;?$)");
    static const QRegularExpression gap("[ ,]+");
    if (!plainRows.match(value).hasMatch())
        return value;
    qsizetype widest = 0;
    for (const QString& number : QString(value).replace(';', ' ').split(gap))
        widest = std::max(widest, number.size());
    QStringList lines;
    for (const QString& row : value.split(';', Qt::SkipEmptyParts)) {
        QStringList numbers = row.split(gap, Qt::SkipEmptyParts);
        for (QString& number : numbers)
            number = number.rightJustified(widest);
        lines << numbers.join(' ');
    }
    return lines.join('\n');
}

} // namespace

TableRow::TableRow(const Parameter& parameter, QSize imageSize)
    : ParameterRow(parameter, imageSize), fault_(new QLabel)
{
    auto* button = new QToolButton;
    button->setIcon(actionIcon("openImage"));
    button->setAutoRaise(true);
    button->setToolTip(tr("Choose a file"));
    button->setAccessibleName(tr("Choose a file for %1").arg(parameter.name));
    connect(button, &QToolButton::clicked, this, &TableRow::openDialog);
    addBeside(button, "/choose");
    parameter.table == Parameter::Table::Matrix ? createMatrixField() : createPathField();

    fault_->setObjectName(parameter.name + "/fault");
    fault_->setTextFormat(Qt::PlainText);
    fault_->setWordWrap(true);
    fault_->setMinimumWidth(1);
    CheckedField::paintAsFault(*fault_, QPalette::WindowText);
    static_cast<QGridLayout*>(layout())->addWidget(fault_, 2, 0, 1, 2);
    showFault({});
}

void TableRow::changeEvent(QEvent* event)
{
    ParameterRow::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        CheckedField::paintAsFault(*fault_, QPalette::WindowText);
}

void TableRow::createMatrixField()
{
    using namespace std::chrono_literals;
    constexpr int lines = 5;
    matrix_ = new QPlainTextEdit;
    matrix_->setFont(codeFont());
    matrix_->setLineWrapMode(QPlainTextEdit::NoWrap);
    matrix_->setTabChangesFocus(true);
    matrix_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    matrix_->setPlaceholderText(tr("A row on each line"));
    matrix_->setFixedHeight(lines * matrix_->fontMetrics().lineSpacing() + 14);
    typingPause_.setSingleShot(true);
    typingPause_.setInterval(300ms);
    typingPause_.callOnTimeout(this, [this] { offerTable(matrix_->toPlainText()); });
    connect(matrix_, &QPlainTextEdit::textChanged, &typingPause_, qOverload<>(&QTimer::start));
    addBelow(matrix_);
    createEditor();
}

void TableRow::createEditor()
{
    asText_ = new QToolButton;
    asText_->setText(tr("Text"));
    asText_->setToolTip(tr("Type or paste the numbers"));
    asText_->setCheckable(true);
    asText_->setAutoRaise(true);
    connect(asText_, &QToolButton::toggled, this, &TableRow::showEditor);
    addBeside(asText_, "/text");
    if (parameter().handle == Parameter::Handle::Curve)
        editor_ = new CurveEditor;
    else
        editor_ = new MatrixGrid(parameter().name, parameter().columns);
    connect(editor_, &TableEditor::edited, this, [this](const TableEditor::Rows& rows) {
        QStringList lines;
        for (const std::vector<double>& row : rows) {
            QStringList numbers;
            for (const double number : row)
                numbers << QString::number(number, 'g', 7);
            lines << numbers.join(' ');
        }
        // Without the last ';' one row of nine would be a square.
        offerTable(lines.join("; ") + (rows.size() == 1 ? ";" : ""));
    });
    addBelow(editor_, "/editor");
}

void TableRow::showEditor()
{
    constexpr size_t mostNumbers = 256;
    TableEditor::Rows rows;
    try {
        const HostImage table = loadTable(parameter(), value());
        const QSize size = table.format.size;
        for (int y = 0; pixelCount(size) <= mostNumbers && y < size.height(); ++y) {
            rows.emplace_back();
            for (const float* cell = rowOf<float>(table, y).data(); int(rows.back().size()) < size.width();
                 cell += 4)
                rows.back().push_back(QString::number(*cell, 'g', 7).toDouble());
        }
    } catch (const Error&) { // The text then shows what is wrong.
        rows.clear();
    }
    // A file stays in view, since an edit would replace it with its numbers.
    const bool fits = editor_->showRows(rows) && !QFileInfo(value()).isFile();
    // Nobody's typing is taken away under their hands.
    if (fits && matrix_->hasFocus() && sender() != asText_)
        asText_->setChecked(true);
    asText_->setEnabled(fits);
    matrix_->setVisible(!fits || asText_->isChecked());
    editor_->setVisible(matrix_->isHidden());
}

void TableRow::createPathField()
{
    // The file is read when the path is complete, rather than at every key.
    path_ = new CheckedField([](const QString& path) { return path; });
    path_->setPlaceholderText(tr("No .cube file chosen"));
    connect(path_, &CheckedField::committed, this, &TableRow::offerTable);
    addBelow(path_);
}

void TableRow::showValue()
{
    showFault({});
    if (path_) {
        // A cube's default is a long run of numbers, which tells nobody anything.
        path_->setPlaceholderText(value().isEmpty() ? tr("No .cube file chosen")
                                                    : tr("The filter's own table"));
        path_->showText(isDefault() ? QString() : value());
        path_->end(false);
    } else if (value() != matrix_->toPlainText()) {
        matrix_->setPlainText(matrixAsLines(value()));
        typingPause_.stop();
    }
    if (editor_)
        showEditor();
}

void TableRow::openDialog()
{
    auto* dialog = new QFileDialog(this, tr("Choose a File for %1").arg(label()),
                                   QFileInfo::exists(value()) ? value() : QString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    if (path_)
        dialog->setNameFilters({tr("Colour tables (*.cube *.CUBE)"), tr("All files (*)")});
    connect(dialog, &QFileDialog::fileSelected, this, &TableRow::offerTable);
    dialog->open();
}

void TableRow::offerTable(const QString& text)
{
    try {
        loadTable(parameter(), text);
    } catch (const Error& error) {
        showFault(error.message());
        return;
    }
    showFault({});
    emit edited(text);
}

void TableRow::showFault(const QString& fault)
{
    constexpr int longest = 300;
    fault_->setText(fault.left(longest));
    fault_->setVisible(!fault.isEmpty());
}

} // namespace lw
