#include "app/window/raw_layout_form.h"

#include <QComboBox>
#include <QFormLayout>

namespace lw {

RawLayoutForm::RawLayoutForm(QFormLayout& form, const RawLayout& first)
    : QObject(&form), form_(form), name_(new QComboBox), matrix_(new QComboBox), range_(new QComboBox)
{
    QStringList names = rawLayoutNames();
    if (!first.isUsed())
        name_->addItem(tr("As the result is"), QString());
    else if (!names.contains(first.name))
        names.prepend(first.name);
    for (const QString& name : std::as_const(names))
        name_->addItem(name, name);
    name_->setToolTip(tr("As FFmpeg names its pixel formats"));
    if (first.matrix.isEmpty())
        matrix_->addItem(tr("BT.709 for HD, else BT.601"), QString());
    for (const QString& matrix : rawMatrices())
        matrix_->addItem("BT." + matrix.mid(2), matrix);
    range_->addItem(tr("Limited, as in video"), "limited");
    range_->addItem(tr("Full, as in JPEG"), "full");

    const auto addRow = [&](const QString& text, QComboBox* field, const char* name, const QString& value) {
        field->setObjectName(name);
        field->setCurrentIndex(std::max(field->findData(value), 0));
        form.addRow(text, field);
        connect(field, &QComboBox::currentIndexChanged, this, &RawLayoutForm::changed);
    };
    addRow(tr("&Layout:"), name_, "rawLayout", first.name);
    addRow(tr("YUV matri&x:"), matrix_, "rawMatrix", first.matrix);
    addRow(tr("YUV &range:"), range_, "rawRange", first.range);
    connect(this, &RawLayoutForm::changed, this, &RawLayoutForm::enableYuvRows);
    enableYuvRows();
}

RawLayout RawLayoutForm::layout() const
{
    const RawLayout plain{name_->currentData().toString()};
    return plain.isYuv()
               ? RawLayout{plain.name, matrix_->currentData().toString(), range_->currentData().toString()}
               : plain;
}

void RawLayoutForm::enableYuvRows()
{
    for (QWidget* field : {matrix_, range_}) {
        field->setEnabled(layout().isYuv());
        form_.labelForField(field)->setEnabled(field->isEnabled());
    }
}

} // namespace lw
