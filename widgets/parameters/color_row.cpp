#include "widgets/parameters/color_row.h"

#include "widgets/parameters/checked_field.h"
#include "widgets/parameters/slider_scale.h"

#include <QColorDialog>
#include <QPainter>
#include <QToolButton>

#include <algorithm>
#include <array>

namespace lw {
namespace {

class ColorSwatch : public QToolButton {
public:
    explicit ColorSwatch(const ColorRow& row) : row_(row) {}

    QSize sizeHint() const override { return {fontMetrics().height() * 5 / 2, fontMetrics().height() + 7}; }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QToolButton::paintEvent(event);
        QPainter painter(this);
        const QRect inside = rect().adjusted(4, 4, -4, -4);
        // Two shades behind the colour show how clear it is.
        painter.fillRect(inside, Qt::white);
        painter.fillRect(inside.adjusted(inside.width() / 2, 0, 0, 0), Qt::darkGray);
        painter.fillRect(inside, row_.color());
        painter.setPen(palette().mid().color());
        painter.drawRect(inside.adjusted(-1, -1, 0, 0));
    }

private:
    const ColorRow& row_;
};

} // namespace

ColorRow::ColorRow(const Parameter& parameter, QSize imageSize)
    : ParameterRow(parameter, imageSize), field_(createValueField()), swatch_(new ColorSwatch(*this))
{
    swatch_->setAccessibleName(tr("Choose %1").arg(parameter.name));
    connect(swatch_, &QAbstractButton::clicked, this, &ColorRow::openDialog);
    addBeside(swatch_, "/choose");
    addEyedropper(tr("Take it from the picture"));
    addBelow(field_);
}

QColor ColorRow::color() const
{
    std::array<float, 4> lanes = {0, 0, 0, 1};
    for (size_t lane = 0; lane < numbers().size(); ++lane)
        lanes[lane] = float(std::clamp<Number>(numbers()[lane] / white(), 0, 1));
    return QColor::fromRgbF(lanes[0], lanes[1], lanes[2], lanes[3]);
}

void ColorRow::showValue()
{
    field_->showText(formatValue(parameter(), numbers()).replace(",", ", "));
    swatch_->update();
}

void ColorRow::openDialog()
{
    auto* dialog = new QColorDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(label());
    // Not every desktop's own dialog reports a colour before it is accepted.
    dialog->setOption(QColorDialog::DontUseNativeDialog);
    dialog->setOption(QColorDialog::ShowAlphaChannel, parameter().count == 4);
    dialog->setCurrentColor(color());
    connect(dialog, &QColorDialog::currentColorChanged, this, &ColorRow::offerColor);
    connect(dialog, &QDialog::rejected, this, [this, before = numbers()] { offer(before); });
    dialog->open();
}

void ColorRow::offerColor(const QColor& color)
{
    Numbers lanes;
    for (const int code : {color.red(), color.green(), color.blue(), color.alpha()})
        lanes.push_back(roundedToPowerOfTen(code * white() / 255, -3));
    lanes.resize(size_t(parameter().count));
    offer(lanes);
}

} // namespace lw
