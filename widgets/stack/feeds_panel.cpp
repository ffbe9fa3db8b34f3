#include "widgets/stack/feeds_panel.h"

#include "gpu/kernel/drawing.h"
#include "widgets/icons.h"
#include "widgets/parameters/checked_field.h"
#include "widgets/parameters/image_row.h"
#include "widgets/parameters/number_row.h"

#include <QLabel>
#include <QToolButton>

namespace lw {
namespace {

/// In line with a ParameterRow, whose reset button takes `margin`.
QWidget* createLabelledLine(const QString& text, QWidget* control, int margin, const QString& help)
{
    auto* label = new QLabel(text);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setMinimumWidth(40);
    control->setAccessibleName(text);
    control->setAccessibleDescription(help);
    auto* line = new QWidget;
    line->setToolTip(help);
    auto* layout = new QHBoxLayout(line);
    layout->setContentsMargins(0, 0, margin, 0);
    layout->setSpacing(4);
    layout->addWidget(label, 1);
    layout->addWidget(control, sourceBoxStretch);
    return line;
}

/// A drawing has a button of its own, and is no reason to take room from the parameters.
bool usesAny(const FeedsPanel::Shown& step)
{
    return !step.from.isEmpty() || (!step.mask.isEmpty() && !isDrawing(step.mask)) || step.opacity != 1;
}

} // namespace

FeedsPanel::FeedsPanel(QWidget* parent)
    : QWidget(parent), header_(new QToolButton), body_(new QWidget), input_(createSourceBox()),
      mask_(new ImageRow({.name = "step.mask",
                          .kind = Parameter::Kind::Image,
                          .help = tr("The step shows where this picture is bright and opaque.")},
                         true)),
      opacity_(new NumberRow({.name = "step.opacity",
                              .range = Range{0, 1},
                              .defaultValue = "1",
                              .help = tr("Below 1, the step's input shows through its result.")},
                             {1, 1})),
      name_(new CheckedField([this](const QString& typed) {
          const QString name = typed.trimmed().mid(typed.trimmed().startsWith('@') ? 1 : 0);
          if (checkName_)
              checkName_(name);
          return name;
      }))
{
    header_->setObjectName("feedsHeader");
    header_->setText(tr("Input, mask and opacity"));
    header_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const int arrowSide = fontMetrics().height() * 2 / 3;
    header_->setIconSize({arrowSide, arrowSide});
    header_->setAutoRaise(true);
    header_->setFocusPolicy(Qt::TabFocus);
    input_->setObjectName("step.input");
    name_->setObjectName("step.name");
    name_->setPlaceholderText(tr("none yet"));
    mask_->setLabel(tr("Mask"));
    opacity_->setLabel(tr("Opacity"));

    const int margin = opacity_->controls().back()->sizeHint().width() + 2;
    auto* rows = new QVBoxLayout(body_);
    rows->setContentsMargins(6, 2, 0, 2);
    rows->setSpacing(6);
    rows->addWidget(
        createLabelledLine(tr("Input"), input_, margin, tr("The picture that this step works on.")));
    rows->addWidget(mask_);
    rows->addWidget(opacity_);
    rows->addWidget(
        createLabelledLine(tr("Name"), name_, margin,
                           tr("What later steps call this result. It gets one when they first use it.")));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->setSpacing(0);
    auto* draw = new QToolButton;
    draw->setObjectName("drawMaskButton");
    draw->setIcon(actionIcon("maskBrush"));
    draw->setText(tr("Draw a mask"));
    draw->setToolTip(tr("Draw where this step applies"));
    draw->setAutoRaise(true);
    auto* top = new QHBoxLayout;
    top->addWidget(header_);
    top->addStretch();
    top->addWidget(draw);
    layout->addLayout(top);
    layout->addWidget(body_);
    setOpen(false);

    connect(header_, &QToolButton::clicked, this, [this] { setOpen(wasOpenedByUser_ = body_->isHidden()); });
    connect(input_, &QComboBox::activated, this, [this] {
        const QVariant row = input_->currentData();
        emit inputChosen(row.isValid() ? std::optional(row.toInt()) : std::nullopt,
                         input_->currentData(resultArgumentRole).toString());
    });
    connect(draw, &QToolButton::clicked, this, &FeedsPanel::maskDrawingWanted);
    connect(mask_, &ImageRow::pointingWanted, this, &FeedsPanel::maskDrawingWanted);
    connect(mask_, &ImageRow::linked, this, &FeedsPanel::maskLinked);
    connect(mask_, &ImageRow::edited, this, &FeedsPanel::maskFileChosen);
    connect(mask_, &ImageRow::resetRequested, this, &FeedsPanel::maskCleared);
    connect(opacity_, &NumberRow::edited, this,
            [this](const QString& value) { emit opacityEdited(double(parseNumber(value).value_or(1))); });
    connect(opacity_, &NumberRow::resetRequested, this, [this] { emit opacityEdited(1); });
    connect(name_, &CheckedField::committed, this, &FeedsPanel::renamed);
}

/// A field checks what was typed when it loses the focus, which must not reach a dying panel.
FeedsPanel::~FeedsPanel()
{
    name_->discardTyping();
}

void FeedsPanel::showStep(const Shown& step)
{
    const Shown before = std::exchange(shown_, step);
    if (before.id != step.id) {
        // What was half typed was for the other step.
        name_->discardTyping();
        mask_->discardTyping();
        opacity_->discardTyping();
    }
    if (before.id != step.id || (usesAny(step) && !usesAny(before)))
        setOpen(wasOpenedByUser_ || usesAny(step));
    if (before.results != step.results) {
        input_->clear();
        input_->addItem(tr("The step before"));
        addResults(*input_, step.results);
    }
    input_->setCurrentIndex(step.from.isEmpty() ? 0 : input_->findData(step.from, resultNameRole));
    mask_->setResults(step.results);
    mask_->setValue(step.mask);
    opacity_->setValue(formatNumber(step.opacity));
    name_->showText(step.name);
}

void FeedsPanel::setOpen(bool isOpen)
{
    header_->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
    body_->setVisible(isOpen);
}

} // namespace lw
