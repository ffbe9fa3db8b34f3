#include "widgets/tools/rectangle_bar.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace lw {

RectangleBar::RectangleBar() : aspect_(new QComboBox), adjusts_(new QCheckBox(tr("Adjust on the picture")))
{
    setObjectName("rectangleBar");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    adjusts_->setObjectName("adjustRectangle");
    adjusts_->setToolTip(tr("Shows all that this step works on, with the rectangle's handles."));
    aspect_->setObjectName("aspectRatio");
    aspect_->setAccessibleName(tr("Aspect ratio"));
    aspect_->addItem(tr("Free"), 0.0);
    aspect_->addItem(tr("As the picture"), -1.0);
    for (const auto& [width, height] :
         {std::pair(1, 1), {5, 4}, {4, 3}, {3, 2}, {16, 9}, {4, 5}, {3, 4}, {2, 3}, {9, 16}})
        aspect_->addItem(QString("%1:%2").arg(width).arg(height), double(width) / height);
    connect(aspect_, &QComboBox::activated, this, &RectangleBar::aspectChosen);
    connect(adjusts_, &QCheckBox::clicked, this, &RectangleBar::adjustingSwitched);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 3, 8, 3);
    layout->addWidget(new QLabel(aspect_->accessibleName()));
    layout->addWidget(aspect_);
    layout->addStretch();
    layout->addWidget(adjusts_);
}

double RectangleBar::aspectFor(QSize picture) const
{
    const double aspect = aspect_->currentData().toDouble();
    return aspect < 0 ? double(picture.width()) / picture.height() : aspect;
}

void RectangleBar::showAdjusting(std::optional<bool> isAdjusting)
{
    adjusts_->setVisible(isAdjusting.has_value());
    adjusts_->setChecked(isAdjusting.value_or(false));
}

} // namespace lw
