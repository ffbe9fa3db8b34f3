#include "widgets/parameters/number_row.h"

#include "gpu/base/error.h"
#include "widgets/parameters/checked_field.h"
#include "widgets/pixel_text.h"

#include <QLocale>
#include <QSlider>

#include <cmath>

namespace lw {

NumberRow::NumberRow(const Parameter& parameter, QSize imageSize) : ParameterRow(parameter, imageSize)
{
    if (parameter.handle == Parameter::Handle::Neutral)
        addEyedropper(tr("Click something in the picture that should be grey or white"));
    for (size_t lane = 0; lane < size_t(parameter.count); ++lane)
        addField(lane);

    std::optional<Range> range = parameter.usualRange();
    if (!range && parameter.kind == Parameter::Kind::Length)
        range = Range{0, std::min<Number>(std::max(imageSize.width(), imageSize.height()), limits().highest)};
    // A limit beyond any picture would leave most of the slider without use.
    constexpr Number boundless = 1e6;
    if (parameter.kind == Parameter::Kind::Length && !parameter.slider && range->highest >= boundless)
        range->highest = std::max(imageSize.width(), imageSize.height());
    if (parameter.count == 1 && range && range->lowest < range->highest)
        addSlider(*range);
    if (parameter.count == 1 && parameter.isIntensity && isFloating(parameter.scalar))
        addFileField();
}

void NumberRow::translate(const PresetWords& words)
{
    ParameterRow::translate(words);
    specialName_ = parameter().special ? words(parameter().special->name) : QString();
}

void NumberRow::setDepth(Depth depth)
{
    if (!fileLine_ || std::exchange(depth_, depth) == depth)
        return;
    fileLine_->setVisible(unitOf(depth) != 1);
    showValue();
}

void NumberRow::addFileField()
{
    fileField_ = new CheckedField([this](const QString& typed) {
        const std::optional<Number> code = parseNumber(typed.trimmed().replace(locale().decimalPoint(), "."));
        if (!code)
            return valueWithLane(0, typed);
        // A hair above, so that rounding never lifts pixels of just that number over a threshold.
        const double value = std::ceil(double(*code) / unitOf(depth_) * 1e6 + 0.2) / 1e6;
        return valueWithLane(
            0, formatNumber(*code > 0 && *code < unitOf(depth_) ? value : *code / unitOf(depth_)));
    });
    fileField_->setFixedWidth(fields_.front()->maximumWidth());
    fileField_->setAccessibleName(tr("%1 in the file's numbers").arg(parameter().name));
    connect(fileField_, &CheckedField::committed, this, &ParameterRow::edited);
    fileLine_ = addCaptionedLine(fileField_, "/file", tr("In the file"));
    fileLine_->hide();
}

void NumberRow::addField(size_t lane)
{
    auto* field = new CheckedField([this, lane](const QString& typed) { return valueWithLane(lane, typed); });
    fields_.push_back(field);
    connect(field, &CheckedField::committed, this, &ParameterRow::edited);
    connect(field, &CheckedField::stepped, this, [this, lane](int steps) { step(lane, steps); });
    if (parameter().count == 1) {
        const bool isLong = scalarSize(parameter().scalar) == 8;
        field->setFixedWidth(fontMetrics().horizontalAdvance('0') * (isLong ? 20 : 10) + 12);
        addBeside(field);
    } else {
        const QString laneName(QChar("xyzw"[lane]));
        field->setAccessibleName(parameter().name + ' ' + laneName);
        addBelow(field, {}, laneName);
    }
}

void NumberRow::addSlider(Range range)
{
    scale_ = std::make_unique<SliderScale>(range, !isFloating(parameter().scalar));
    slider_ = new QSlider(Qt::Horizontal);
    slider_->setRange(0, scale_->lastPosition());
    slider_->setPageStep(std::max(1, scale_->lastPosition() / 10));
    connect(slider_, &QSlider::valueChanged, this,
            [this](int position) { offer({scale_->numberAt(position)}); });
    connect(slider_, &QSlider::sliderReleased, this, &NumberRow::showValue);
    addBelow(slider_);
}

void NumberRow::showValue()
{
    const Numbers shown = lanes();
    for (size_t lane = 0; lane < fields_.size(); ++lane) {
        // A dragged point has more digits than mean anything.
        const bool isLong = isInPixels() && isFloating(parameter().scalar) && std::abs(shown[lane]) >= 1;
        const QString text = formatNumber(isLong ? roundedToPowerOfTen(shown[lane], -2) : shown[lane]);
        fields_[lane]->showText(numbers().empty() ? QString() : isSpecial() ? specialName_ : text);
    }
    if (fileField_)
        fileField_->showText(isSpecial() ? specialName_ : levelText(double(shown[0]), depth_));
    // Neighbouring positions may give one number, and the arrow keys have to get past them.
    if (slider_ && !slider_->isSliderDown() && scale_->numberAt(slider_->value()) != shown[0]) {
        const QSignalBlocker quiet(slider_);
        slider_->setValue(scale_->positionOf(shown[0]));
    }
}

bool NumberRow::isSpecial() const
{
    return parameter().special && numbers() == Numbers{parameter().special->value};
}

bool NumberRow::isInPixels() const
{
    return parameter().kind == Parameter::Kind::Point || parameter().kind == Parameter::Kind::Length;
}

Numbers NumberRow::lanes() const
{
    return numbers().empty() ? Numbers(fields_.size()) : numbers();
}

QString NumberRow::valueWithLane(size_t lane, const QString& typed) const
{
    if (parameter().special && typed.simplified().compare(specialName_, Qt::CaseInsensitive) == 0)
        return checkedValue(formatNumber(parameter().special->value));
    const QString word = typed.simplified().replace(locale().decimalPoint(), ".");
    if (word.isEmpty() || word.contains(',') || word.contains(' '))
        throw Error(tr("Type one number, such as 12 or 0.5."));
    QStringList words;
    for (const Number number : lanes())
        words << formatNumber(number);
    words[qsizetype(lane)] = word;
    return checkedValue(words.join(','));
}

void NumberRow::step(size_t lane, int steps)
{
    Numbers changed = lanes();
    if (isSpecial() && scale_ && changed[0] < scale_->numberAt(0))
        return offer({scale_->numberAt(0)});
    if (isFloating(parameter().scalar) && !isInPixels()) {
        // Ten to a hundred steps cross the range.
        const Range usual = parameter().usualRange().value_or(Range{0, 1});
        const Number span = usual.highest - usual.lowest;
        const int power = span > 0 ? std::min(0, int(std::floor(std::log10(span))) - 1) : 0;
        changed[lane] = roundedToPowerOfTen(changed[lane] + steps * std::pow(10.0L, power), power - 4);
    } else {
        changed[lane] += steps;
    }
    offer(changed);
}

} // namespace lw
