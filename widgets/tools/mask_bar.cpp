#include "widgets/tools/mask_bar.h"

#include "widgets/icons.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

#include <cmath>

namespace lw {
namespace {

/// The other tools go by their kind of shape.
constexpr int eraserId = 100;
/// The size's slider runs from a tenth of a percent to 50 in equal factors.
constexpr double leastSize = 0.1;
constexpr double sizeFactor = 500;

QSlider* addSlider(QBoxLayout& line, const char* name, const QString& text, const QString& tip)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(name);
    slider->setAccessibleName(text);
    slider->setToolTip(tip);
    slider->setRange(0, 100);
    slider->setMinimumWidth(40);
    line.addWidget(new QLabel(text));
    line.addWidget(slider, 1);
    return slider;
}

} // namespace

MaskBar::MaskBar()
    : tools_(new QButtonGroup(this)), shapes_(new QComboBox), remove_(new QToolButton),
      invert_(new QCheckBox(tr("Invert"))), show_(new QCheckBox(tr("Show in red")))
{
    using enum MaskShape::Kind;
    setObjectName("maskBar");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* first = new QHBoxLayout;
    first->setSpacing(2);
    first->addWidget(addTool("maskBrush", tr("Brush"), tr("Paints where the step applies."), int(Brush)));
    first->addWidget(addTool("maskEraser", tr("Eraser"), tr("Takes away from all that is drawn."), eraserId));
    first->addWidget(addTool("maskGradient", tr("Gradient"), tr("Fades out along a line."), int(Gradient)));
    first->addWidget(
        addTool("maskEllipse", tr("Ellipse"), tr("Is dragged out from its centre."), int(Ellipse)));
    first->addWidget(addTool("maskBrightness", tr("Range of brightness"),
                             tr("Keeps what is about as bright as the pixel that you click."),
                             int(Brightness)));
    first->addWidget(addTool("maskColor", tr("Range of colour"),
                             tr("Keeps what has about the colour of the pixel that you click."), int(Color)));
    shapes_->setObjectName("maskShapes");
    shapes_->setAccessibleName(tr("Shapes"));
    shapes_->setPlaceholderText(tr("New shape"));
    shapes_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    remove_->setObjectName("maskRemove");
    remove_->setIcon(actionIcon("maskRemove"));
    remove_->setText(tr("Remove this shape"));
    remove_->setToolTip(remove_->text());
    remove_->setAutoRaise(true);
    auto* done = new QToolButton;
    done->setObjectName("maskDone");
    done->setText(tr("Done"));
    first->addSpacing(6);
    first->addWidget(shapes_, 1);
    first->addWidget(remove_);
    first->addSpacing(6);
    first->addWidget(done);

    auto* second = new QHBoxLayout;
    second->setSpacing(6);
    size_ = addSlider(*second, "maskSize", tr("Size"), tr("The width of the brush, or of a range."));
    feather_ = addSlider(*second, "maskFeather", tr("Feather"), tr("How soft the shape's edge is."));
    invert_->setObjectName("maskInvert");
    show_->setObjectName("maskShow");
    second->addWidget(invert_);
    second->addWidget(show_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 3, 8, 3);
    layout->setSpacing(3);
    layout->addLayout(first);
    layout->addLayout(second);

    chooseBrush();
    connect(tools_, &QButtonGroup::idClicked, this, [this] {
        followTool();
        emit toolChosen();
    });
    connect(shapes_, &QComboBox::activated, this, &MaskBar::shapeChosen);
    connect(remove_, &QToolButton::clicked, this, &MaskBar::removalWanted);
    connect(size_, &QSlider::valueChanged, this, [this](int position) {
        sizes_[kind() == Brush ? 0 : 1] = position;
        emit sizeChanged();
    });
    connect(feather_, &QSlider::valueChanged, this, &MaskBar::styleChanged);
    connect(invert_, &QCheckBox::clicked, this, &MaskBar::styleChanged);
    connect(show_, &QCheckBox::toggled, this, &MaskBar::showingSwitched);
    connect(done, &QToolButton::clicked, this, &MaskBar::finished);
}

QToolButton* MaskBar::addTool(const char* name, const QString& text, const QString& tip, int id)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setIcon(actionIcon(name));
    button->setToolTip(text + '\n' + tip);
    button->setCheckable(true);
    button->setAutoRaise(true);
    tools_->addButton(button, id);
    return button;
}

MaskShape::Kind MaskBar::kind() const
{
    return erases() ? MaskShape::Kind::Brush : MaskShape::Kind(tools_->checkedId());
}

bool MaskBar::erases() const
{
    return tools_->checkedId() == eraserId;
}

double MaskBar::size() const
{
    return std::round(100 * leastSize * std::pow(sizeFactor, size_->value() / 100.0)) / 100;
}

void MaskBar::stopShowingMask()
{
    show_->setChecked(false);
}

void MaskBar::chooseBrush()
{
    tools_->button(int(MaskShape::Kind::Brush))->setChecked(true);
    followTool();
}

bool MaskBar::showsMask() const
{
    return show_->isChecked();
}

MaskShape MaskBar::newShape() const
{
    return {.kind = kind(), .feather = double(feather_->value()), .isInverted = invert_->isChecked()};
}

void MaskBar::showDrawing(const Drawing& drawing, int current)
{
    QStringList titles;
    for (const MaskShape& shape : drawing)
        titles << tr("%1. %2").arg(titles.size() + 1).arg(tools_->button(int(shape.kind))->text());
    if (shapes_->property("titles") != titles) {
        shapes_->setProperty("titles", titles);
        shapes_->clear();
        shapes_->addItems(titles);
    }
    shapes_->setCurrentIndex(current);
    remove_->setEnabled(current >= 0);
    if (current < 0)
        return;
    const MaskShape& shape = drawing[size_t(current)];
    if (shape.kind != kind()) {
        tools_->button(int(shape.kind))->setChecked(true);
        followTool();
    }
    const QSignalBlocker quiet(feather_);
    feather_->setValue(qRound(shape.feather));
    invert_->setChecked(shape.isInverted);
}

void MaskBar::showSize(double percent)
{
    const QSignalBlocker quiet(size_);
    size_->setValue(qRound(100 * std::log(std::max(percent, leastSize) / leastSize) / std::log(sizeFactor)));
}

void MaskBar::followTool()
{
    using enum MaskShape::Kind;
    const QSignalBlocker quietSize(size_);
    const QSignalBlocker quietFeather(feather_);
    size_->setEnabled(kind() != Gradient && kind() != Ellipse);
    size_->setValue(sizes_[kind() == Brush ? 0 : 1]);
    feather_->setValue(kind() == Gradient ? 100 : 50);
    invert_->setChecked(false);
}

} // namespace lw
