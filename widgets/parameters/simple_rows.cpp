#include "widgets/parameters/simple_rows.h"

#include "widgets/parameters/checked_field.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>

namespace lw {

ToggleRow::ToggleRow(const Parameter& parameter, QSize imageSize)
    : ParameterRow(parameter, imageSize), box_(new QCheckBox)
{
    connect(box_, &QCheckBox::clicked, this, [this](bool isOn) { offer({Number(isOn)}); });
    addBeside(box_);
}

void ToggleRow::showValue()
{
    box_->setChecked(numbers() == Numbers{1});
}

ChoiceRow::ChoiceRow(const Parameter& parameter, QSize imageSize)
    : ParameterRow(parameter, imageSize), box_(new QComboBox)
{
    for (const Choice& choice : parameter.choices)
        box_->addItem(QString(choice.name).replace('_', ' '), choice.name);
    box_->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 10 + 12);
    // One long choice must not crowd out the label. The list has room for it.
    constexpr int mostCharacters = 14;
    if (box_->sizeHint().width() > fontMetrics().horizontalAdvance('0') * (mostCharacters + 5)) {
        box_->view()->setMinimumWidth(box_->sizeHint().width());
        box_->setMinimumContentsLength(mostCharacters / 2);
        box_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }
    connect(box_, &QComboBox::activated, this,
            [this](int index) { offer({this->parameter().choices[size_t(index)].value}); });
    addBeside(box_);
}

void ChoiceRow::translate(const PresetWords& words)
{
    ParameterRow::translate(words);
    for (int index = 0; index < box_->count(); ++index)
        box_->setItemText(index, words(box_->itemData(index).toString()).replace('_', ' '));
}

void ChoiceRow::showValue()
{
    box_->setCurrentIndex(box_->findData(formatValue(parameter(), numbers())));
}

TextRow::TextRow(const Parameter& parameter, QSize imageSize)
    : ParameterRow(parameter, imageSize), field_(createValueField())
{
    field_->setPlaceholderText(tr("%n value(s), with commas between", nullptr, parameter.count));
    addBelow(field_);
}

void TextRow::showValue()
{
    field_->showText(formatValue(parameter(), numbers()).replace(",", ", "));
}

} // namespace lw
