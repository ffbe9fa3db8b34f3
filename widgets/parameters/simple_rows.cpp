#include "widgets/parameters/simple_rows.h"

#include "gpu/base/error.h"
#include "widgets/parameters/checked_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QToolButton>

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
        box_->addItem(choice.name, choice.name);
    box_->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 10 + 12);
    connect(box_, &QComboBox::activated, this,
            [this](int index) { offer({this->parameter().choices[size_t(index)].value}); });
    addBeside(box_);
}

void ChoiceRow::translate(const PresetWords& words)
{
    ParameterRow::translate(words);
    for (int index = 0; index < box_->count(); ++index)
        box_->setItemText(index, words(box_->itemData(index).toString()));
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

ImageRow::ImageRow(const Parameter& parameter, QSize imageSize)
    : ParameterRow(parameter, imageSize), field_(new CheckedField([](const QString& path) {
          if (path.isEmpty())
              throw Error(tr("Give the path of an image."));
          return path;
      }))
{
    field_->setPlaceholderText(tr("No image chosen"));
    connect(field_, &CheckedField::committed, this, &ParameterRow::edited);
    addBelow(field_);

    auto* button = new QToolButton;
    button->setText(tr("Choose…"));
    button->setAccessibleName(tr("Choose %1").arg(parameter.name));
    connect(button, &QToolButton::clicked, this, &ImageRow::openDialog);
    addBelow(button, "/choose");
}

void ImageRow::showValue()
{
    field_->showText(value());
    // The end of a path says most.
    if (!field_->hasFocus())
        field_->end(false);
}

void ImageRow::openDialog()
{
    auto* dialog = new QFileDialog(this, tr("Choose an Image for %1").arg(label()), value());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        field_->discardTyping();
        emit edited(path);
    });
    dialog->open();
}

} // namespace lw
