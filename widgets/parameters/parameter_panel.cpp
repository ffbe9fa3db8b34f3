#include "widgets/parameters/parameter_panel.h"

#include "widgets/parameters/color_row.h"
#include "widgets/parameters/image_row.h"
#include "widgets/parameters/number_row.h"
#include "widgets/parameters/simple_rows.h"
#include "widgets/parameters/table_row.h"

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace lw {
namespace {

ParameterRow* createParameterRow(const Parameter& parameter, QSize imageSize)
{
    using Kind = Parameter::Kind;
    const bool isSingle = parameter.count == 1;
    const bool isToggle = parameter.kind == Kind::Toggle || parameter.scalar == Scalar::Bool;
    if (parameter.isPicture())
        return new ImageRow(parameter);
    if (parameter.kind == Kind::Image)
        return new TableRow(parameter, imageSize);
    if (isToggle && isSingle)
        return new ToggleRow(parameter, imageSize);
    if (parameter.kind == Kind::Choice && isSingle)
        return new ChoiceRow(parameter, imageSize);
    if (parameter.kind == Kind::Color && (parameter.count == 3 || parameter.count == 4))
        return new ColorRow(parameter, imageSize);
    // A table without a default has to be given whole.
    if (isToggle || parameter.kind == Kind::Choice || parameter.count > 4 ||
        (!isSingle && parameter.defaultValue.isEmpty()))
        return new TextRow(parameter, imageSize);
    return new NumberRow(parameter, imageSize);
}

QLabel* createStructHeading(const QString& name)
{
    auto* heading = new QLabel(name);
    heading->setObjectName(name + "/heading");
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QFont font = heading->font();
    font.setBold(true);
    heading->setFont(font);
    return heading;
}

} // namespace

ParameterPanel::ParameterPanel(QWidget* parent)
    : QWidget(parent), scrollArea_(new QScrollArea), resetAllButton_(new QPushButton(tr("Reset all")))
{
    scrollArea_->setWidgetResizable(true);
    scrollArea_->setFrameShape(QFrame::NoFrame);
    scrollArea_->setFocusPolicy(Qt::NoFocus);
    resetAllButton_->setObjectName("/reset");
    connect(resetAllButton_, &QPushButton::clicked, this, &ParameterPanel::resetAll);

    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(8, 4, 8, 6);
    footer->addWidget(resetAllButton_, 0, Qt::AlignRight);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(scrollArea_);
    layout->addLayout(footer);
    rebuild();
}

ParameterPanel::~ParameterPanel()
{
    forgetRows();
}

void ParameterPanel::setParameters(const std::vector<Parameter>& parameters, QSize imageSize,
                                   const PresetWords& words)
{
    if (parameters == parameters_ && imageSize == imageSize_ && words == words_)
        return;
    parameters_ = parameters;
    imageSize_ = imageSize;
    words_ = words;
    rebuild();
}

void ParameterPanel::setValues(const Values& values)
{
    values_ = values;
    showValues();
}

void ParameterPanel::setDepth(Depth depth)
{
    if (std::exchange(depth_, depth) != depth)
        showValues();
}

void ParameterPanel::setResults(const EarlierResults& results)
{
    results_ = results;
    showValues();
}

void ParameterPanel::showTones(const std::vector<double>& counts)
{
    tones_ = counts;
    showValues();
}

void ParameterPanel::showKeys(const std::optional<QMap<QString, KeyMark>>& marks)
{
    if (std::exchange(keyMarks_, marks) != marks)
        showValues();
}

// A field commits when it loses the focus, which must not reach a dying panel or another filter.
void ParameterPanel::forgetRows()
{
    for (ParameterRow* row : std::exchange(rows_, {}))
        row->disconnect(this);
}

void ParameterPanel::rebuild()
{
    forgetRows();
    // One of the old rows may be emitting the signal that led here.
    if (QWidget* old = scrollArea_->takeWidget())
        old->deleteLater();

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(10, 8, 4, 4);
    layout->setSpacing(8);
    QString openStruct;
    for (const Parameter& parameter : parameters_) {
        const QString owner = parameter.name.section('.', 0, -2);
        if (!owner.isEmpty() && owner != openStruct)
            layout->addWidget(createStructHeading(owner));
        openStruct = owner;
        ParameterRow* row = addRow(parameter);
        row->setContentsMargins(owner.isEmpty() ? 0 : 12, 0, 0, 0);
        layout->addWidget(row);
    }
    if (parameters_.empty()) {
        auto* message = new QLabel(tr("There are no parameters to adjust."));
        message->setAlignment(Qt::AlignCenter);
        message->setWordWrap(true);
        message->setForegroundRole(QPalette::PlaceholderText);
        layout->addWidget(message);
    } else {
        layout->addStretch();
    }
    scrollArea_->setWidget(content);
    resetAllButton_->setVisible(!parameters_.empty());
    showValues();

    // New widgets would otherwise come last in the whole window's tab order.
    QWidget* previous = resetAllButton_;
    for (ParameterRow* row : rows_) {
        for (QWidget* control : row->controls())
            setTabOrder(std::exchange(previous, control), control);
    }
    if (previous != resetAllButton_)
        setTabOrder(previous, resetAllButton_);
}

ParameterRow* ParameterPanel::addRow(const Parameter& parameter)
{
    ParameterRow* row = rows_.emplace_back(createParameterRow(parameter, imageSize_));
    row->translate(words_);
    connect(row, &ParameterRow::edited, this, [this, name = parameter.name](const QString& value) {
        values_[name] = value;
        showValues();
        emit valueEdited(name, value);
    });
    connect(row, &ParameterRow::resetRequested, this, [this, name = parameter.name] { reset(name); });
    connect(row, &ParameterRow::keyToggled, this, [this, name = parameter.name] { emit keyToggled(name); });
    connect(row, &ParameterRow::pointingWanted, this,
            [this, name = parameter.name] { emit pointingWanted(name); });
    if (const auto* image = qobject_cast<ImageRow*>(row))
        connect(image, &ImageRow::linked, this,
                [this, name = parameter.name](int step, const QString& argument) {
                    emit valueLinked(name, step, argument);
                });
    return row;
}

void ParameterPanel::showValues()
{
    bool allAreDefault = true;
    for (ParameterRow* row : rows_) {
        if (auto* image = qobject_cast<ImageRow*>(row))
            image->setResults(results_);
        if (auto* number = qobject_cast<NumberRow*>(row))
            number->setDepth(depth_);
        if (const auto* table = qobject_cast<TableRow*>(row); table && table->curve()) {
            table->curve()->showCounts(tones_);
            for (const QString& white : row->parameter().partners)
                table->curve()->setWhite(
                    values_.value(white, findParameter(parameters_, white).defaultValue).toDouble());
        }
        row->setValue(values_.value(row->parameter().name, row->parameter().defaultValue));
        row->showKey(keyMarks_ ? std::optional(keyMarks_->value(row->parameter().name)) : std::nullopt);
        allAreDefault = allAreDefault && row->isDefault();
    }
    resetAllButton_->setEnabled(!allAreDefault);
}

void ParameterPanel::reset(const QString& name)
{
    values_.remove(name);
    showValues();
    emit valueReset(name);
}

void ParameterPanel::resetAll()
{
    // Listed first, because a receiver may change the values and the rows.
    QStringList names;
    for (const Parameter& parameter : parameters_) {
        if (values_.contains(parameter.name))
            names << parameter.name;
    }
    for (const QString& name : names)
        reset(name);
}

} // namespace lw
