#include "widgets/parameters/image_row.h"

#include "gpu/kernel/step.h"
#include "widgets/icons.h"
#include "widgets/parameters/checked_field.h"

#include <QFileDialog>
#include <QToolButton>

namespace lw {

ImageRow::ImageRow(const Parameter& parameter, bool isOptional)
    : ParameterRow(parameter, {}), isOptional_(isOptional || isOtherFrame(parameter.defaultValue)),
      sources_(createSourceBox()), field_(new CheckedField([](const QString& path) {
          if (path.isEmpty())
              throw Error(tr("Give the path of an image."));
          return path;
      })),
      choose_(new QToolButton), draw_(new QToolButton)
{
    sources_->setAccessibleName(tr("Source of %1").arg(parameter.name));
    connect(sources_, &QComboBox::activated, this, &ImageRow::chooseSource);
    addBeside(sources_, "/source", sourceBoxStretch);

    connect(field_, &CheckedField::committed, this, &ParameterRow::edited);
    addBelow(field_);

    choose_->setText(tr("Choose…"));
    choose_->setAccessibleName(tr("Choose %1").arg(parameter.name));
    connect(choose_, &QToolButton::clicked, this, &ImageRow::openDialog);
    addBelow(choose_, "/choose");

    draw_->setIcon(actionIcon("maskBrush"));
    draw_->setAutoRaise(true);
    draw_->setAccessibleName(tr("Draw %1").arg(parameter.name));
    draw_->setToolTip(tr("Draw it on the picture"));
    connect(draw_, &QToolButton::clicked, this, &ParameterRow::pointingWanted);
    addBeside(draw_, "/draw");
}

void ImageRow::setResults(const EarlierResults& results)
{
    if (std::exchange(results_, results) == results)
        return;
    sources_->clear();
    showValue();
}

QString ImageRow::defaultInWords() const
{
    if (!isOtherFrame(parameter().defaultValue))
        return tr("None");
    const std::optional<int> offset = frameOffsetIn(parameter().defaultValue);
    return offset ? tr("Frame %1").arg(QString::asprintf("%+d", *offset)) : tr("Its last result");
}

void ImageRow::showValue()
{
    if (sources_->count() == 0) {
        if (isOptional_)
            sources_->addItem(defaultInWords());
        sources_->addItem(tr("A file"));
        addResults(*sources_, results_);
        sources_->addItem(tr("A drawing"));
    }
    field_->setPlaceholderText(tr("No image chosen"));
    for (const EarlierResult& each : results_) {
        if (each.namesakes.contains(parameter().name))
            field_->setPlaceholderText(tr("By name, from %1").arg(each.title));
    }
    const bool isNone = isOptional_ && (value().isEmpty() || value() == parameter().defaultValue);
    const int link = value().startsWith('@') ? sources_->findData(linkIn(value()), resultNameRole) : -1;
    sources_->setCurrentIndex(link >= 0            ? link
                              : isNone             ? 0
                              : isDrawing(value()) ? sources_->count() - 1
                                                   : int(isOptional_));
    const bool isFile = link < 0 && !isNone && !isDrawing(value());
    field_->setVisible(isFile);
    choose_->setVisible(isFile);
    draw_->setVisible(isDrawing(value()));
    field_->showText(isFile ? value() : QString());
    // The end of a path says most.
    if (!field_->hasFocus())
        field_->end(false);
}

void ImageRow::chooseSource(int index)
{
    const QVariant row = sources_->itemData(index);
    const bool showsFile = !field_->isHidden();
    // The box follows the value, which may not come.
    showValue();
    if (row.isValid())
        emit linked(row.toInt(), sources_->itemData(index, resultArgumentRole).toString());
    else if (isOptional_ && index == 0 && !isDefault())
        emit resetRequested();
    else if (index == int(isOptional_) && !showsFile)
        openDialog();
    else if (index == sources_->count() - 1)
        emit pointingWanted();
}

void ImageRow::openDialog()
{
    auto* dialog = new QFileDialog(this, tr("Choose an Image for %1").arg(label()), field_->text());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        field_->discardTyping();
        emit edited(path);
    });
    dialog->open();
}

} // namespace lw
