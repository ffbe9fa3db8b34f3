#include "widgets/parameters/parameter_row.h"
#include "widgets/icons.h"

#include "gpu/base/error.h"
#include "widgets/parameters/checked_field.h"
#include "widgets/parameters/glyph_button.h"

#include <QEvent>
#include <QLabel>
#include <QTextDocument>

#include <algorithm>

namespace lw {

ParameterRow::ParameterRow(Parameter parameter, QSize imageSize)
    : parameter_(std::move(parameter)), imageSize_(imageSize),
      defaultNumbers_(numbersOf(parameter_.defaultValue).value_or(Numbers())), label_(new QLabel),
      nameLine_(new QHBoxLayout), secondLine_(new QHBoxLayout),
      resetButton_(new GlyphButton(GlyphButton::Glyph::Reset)),
      keyButton_(new GlyphButton(GlyphButton::Glyph::NoKey))
{
    label_->setTextFormat(Qt::PlainText);
    label_->setText(parameter_.name.section('.', -1));
    setToolTip(Qt::convertFromPlainText(parameter_.help, Qt::WhiteSpaceNormal));
    // A long name is cut off before it widens the dock.
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label_->setMinimumWidth(40);
    nameLine_->addWidget(label_, 1);

    resetButton_->setObjectName(parameter_.name + "/reset");
    resetButton_->setAccessibleName(tr("Reset %1").arg(parameter_.name));
    resetButton_->setToolTip(
        parameter_.defaultValue.isEmpty() ? tr("Clear") : tr("Reset to %1").arg(parameter_.defaultValue));
    connect(resetButton_, &QToolButton::clicked, this, [this] {
        discardTyping();
        emit resetRequested();
    });

    keyButton_->setObjectName(parameter_.name + "/key");
    keyButton_->setAccessibleName(tr("Keyframe of %1").arg(parameter_.name));
    keyButton_->hide();
    connect(keyButton_, &QToolButton::clicked, this, &ParameterRow::keyToggled);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->addLayout(nameLine_, 0, 0);
    grid->addWidget(keyButton_, 0, 1);
    grid->addWidget(resetButton_, 0, 2);
    grid->addLayout(secondLine_, 1, 0, 1, 2);
    nameLine_->setSpacing(4);
    secondLine_->setSpacing(4);
}

QWidgetList ParameterRow::controls() const
{
    return controls_ + QWidgetList{keyButton_, resetButton_};
}

void ParameterRow::setValue(const QString& value)
{
    if (given_ == value)
        return;
    given_ = value;
    const std::optional<Numbers> parsed = numbersOf(value);
    value_ = parsed || parameter_.kind == Parameter::Kind::Image ? value : parameter_.defaultValue;
    numbers_ = parsed.value_or(defaultNumbers_);
    isDefault_ = value == parameter_.defaultValue || parsed == defaultNumbers_;
    resetButton_->setEnabled(!isDefault());
    showValue();
}

void ParameterRow::showKey(std::optional<KeyMark> mark)
{
    using Glyph = GlyphButton::Glyph;
    hasKeys_ = mark.value_or(KeyMark::None) != KeyMark::None;
    keyButton_->setVisible(mark && parameter_.kind != Parameter::Kind::Image);
    keyButton_->setGlyph(mark == KeyMark::Here ? Glyph::Key : hasKeys_ ? Glyph::BetweenKeys : Glyph::NoKey);
    keyButton_->setToolTip(mark == KeyMark::Here ? tr("Take this frame's keyframe away")
                                                 : tr("Set a keyframe at this frame"));
    resetButton_->setEnabled(!isDefault());
}

void ParameterRow::translate(const PresetWords& words)
{
    const QString help = words(parameter_.help);
    setLabel(words.labelOf(parameter_));
    // The kernel and the command line know it by its own name.
    setToolTip(Qt::convertFromPlainText(help.isEmpty() ? parameter_.name : parameter_.name + '\n' + help,
                                        Qt::WhiteSpaceNormal));
    for (QWidget* control : controls_)
        control->setAccessibleDescription(help);
}

void ParameterRow::setLabel(const QString& text)
{
    for (QWidget* control : controls())
        control->setAccessibleName(control->accessibleName().replace(label(), text));
    label_->setText(text);
}

void ParameterRow::discardTyping()
{
    for (QWidget* control : std::as_const(controls_)) {
        if (auto* field = qobject_cast<CheckedField*>(control))
            field->discardTyping();
    }
}

QString ParameterRow::label() const
{
    return label_->text();
}

Range ParameterRow::limits() const
{
    return parameter_.range.value_or(Range{lowestValue(parameter_.scalar), highestValue(parameter_.scalar)});
}

void ParameterRow::offer(Numbers numbers)
{
    using Kind = Parameter::Kind;
    if (parameter_.kind != Kind::Choice && parameter_.kind != Kind::Toggle) {
        for (Number& number : numbers)
            number = std::clamp(number, limits().lowest, limits().highest);
    }
    const QString text = formatValue(parameter_, numbers);
    if (const std::optional<Numbers> parsed = numbersOf(text); parsed && parsed != numbers_)
        emit edited(text);
}

QString ParameterRow::checkedValue(const QString& text) const
{
    const Numbers parsed = parseValue(parameter_, text, imageSize_);
    // A percentage follows the image's size, which its pixels would not.
    return text.contains('%') ? text.trimmed() : formatValue(parameter_, parsed);
}

CheckedField* ParameterRow::createValueField()
{
    auto* field = new CheckedField([this](const QString& text) { return checkedValue(text); });
    connect(field, &CheckedField::committed, this, &ParameterRow::edited);
    return field;
}

void ParameterRow::addBeside(QWidget* control, const QString& objectSuffix, int stretch)
{
    nameLine_->addWidget(control, stretch);
    adopt(control, objectSuffix);
}

void ParameterRow::addBelow(QWidget* control, const QString& objectSuffix, const QString& caption)
{
    if (!caption.isEmpty()) {
        auto* label = new QLabel(caption);
        label->setForegroundRole(QPalette::PlaceholderText);
        secondLine_->addWidget(label);
    }
    secondLine_->addWidget(control);
    adopt(control, objectSuffix);
}

QWidget* ParameterRow::addCaptionedLine(QWidget* control, const QString& objectSuffix, const QString& caption)
{
    auto* label = new QLabel(caption);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setSizePolicy(label_->sizePolicy());
    auto* line = new QWidget;
    auto* parts = new QHBoxLayout(line);
    parts->setContentsMargins({});
    parts->addWidget(label, 1);
    parts->addWidget(control);
    static_cast<QGridLayout*>(layout())->addWidget(line, 2, 0);
    adopt(control, objectSuffix);
    return line;
}

void ParameterRow::addEyedropper(const QString& tip)
{
    auto* eyedropper = new QToolButton;
    eyedropper->setIcon(actionIcon("eyedropper"));
    eyedropper->setAutoRaise(true);
    eyedropper->setAccessibleName(tr("Take %1 from the picture").arg(parameter_.name));
    eyedropper->setToolTip(tip);
    connect(eyedropper, &QToolButton::clicked, this, &ParameterRow::pointingWanted);
    addBeside(eyedropper, "/pick");
}

void ParameterRow::adopt(QWidget* control, const QString& objectSuffix)
{
    control->setObjectName(parameter_.name + objectSuffix);
    if (control->accessibleName().isEmpty())
        control->setAccessibleName(parameter_.name);
    control->setAccessibleDescription(parameter_.help);
    if (control->focusPolicy() == Qt::WheelFocus)
        control->setFocusPolicy(Qt::StrongFocus);
    control->installEventFilter(this);
    controls_ << control;
}

bool ParameterRow::eventFilter(QObject* watched, QEvent* event)
{
    // Scrolling the panel must not change whichever control passes under the pointer.
    if (event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus()) {
        event->ignore();
        return true;
    }
    return false;
}

std::optional<Numbers> ParameterRow::numbersOf(const QString& value) const
{
    if (parameter_.kind == Parameter::Kind::Image)
        return std::nullopt;
    try {
        return parseValue(parameter_, value, imageSize_);
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace lw
