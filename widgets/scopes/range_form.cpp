#include "widgets/scopes/range_form.h"

#include "gpu/kernel/parameter.h"
#include "widgets/parameters/checked_field.h"
#include "widgets/pixel_text.h"
#include "widgets/viewport/range_legend.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

namespace lw {
namespace {

/// What an entry of the channels' box stands for.
QPoint channelEntry(ViewRange::Channel channel, int band)
{
    return {int(channel), band};
}

} // namespace

RangeForm::RangeForm()
{
    mode_ = createBox("rangeMode", tr("The values that are shown from black to white. No pixel changes."),
                      {tr("Automatic range"), tr("Full range"), tr("Fit to the data"), tr("Own range")});
    const auto apartFrom = [this](double Levels::*other) {
        return [this, other](double number) {
            if (number / unitOf(depth_) == shown_.*other)
                throw Error(tr("Black and white must differ."));
        };
    };
    black_ =
        createField("rangeBlack", tr("Shown as black"), apartFrom(&Levels::white), [this](double number) {
            setLevels({number / unitOf(depth_), shown_.white});
        });
    white_ =
        createField("rangeWhite", tr("Shown as white"), apartFrom(&Levels::black), [this](double number) {
            setLevels({shown_.black, number / unitOf(depth_)});
        });
    gamma_ = createField(
        "rangeGamma", tr("Gamma"),
        [](double gamma) {
            if (gamma < 0.1 || gamma > 10)
                throw Error(tr("Gamma goes from 0.1 to 10."));
        },
        [this](double gamma) { setGamma(gamma); });
    channel_ = createBox("rangeChannel", tr("The channel or band that is shown"), {});
    map_ = createBox(
        "rangeMap", tr("Colour map"),
        {tr("Automatic map"), tr("No map"), tr("Blue to yellow"), tr("Heat"), tr("Diverging"), tr("Labels")});

    connect(mode_, &QComboBox::activated, this, [this](int index) {
        change([&](ViewRange& range) {
            range.mode = ViewRange::Mode(index);
            range.levels = range.mode == ViewRange::Mode::Manual && shown_.span() != 0 ? shown_ : Levels();
        });
    });
    connect(channel_, &QComboBox::activated, this, [this](int index) {
        change([&](ViewRange& range) {
            const QPoint entry = channel_->itemData(index).toPoint();
            range.channel = ViewRange::Channel(entry.x());
            range.band = entry.y();
        });
    });
    connect(map_, &QComboBox::activated, this,
            [this](int index) { change([&](ViewRange& range) { range.map = ViewRange::Map(index); }); });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    grid->addWidget(mode_, 0, 0, 1, 2);
    grid->addWidget(black_, 1, 0);
    grid->addWidget(white_, 1, 1);
    grid->addWidget(new QLabel(gamma_->accessibleName()), 2, 0);
    grid->addWidget(gamma_, 2, 1);
    grid->addWidget(channel_, 3, 0, 1, 2);
    grid->addWidget(map_, 4, 0, 1, 2);
    grid->setRowStretch(5, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
}

QComboBox* RangeForm::createBox(const char* name, const QString& title, const QStringList& items)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setToolTip(title);
    box->addItems(items);
    return box;
}

CheckedField* RangeForm::createField(const char* name, const QString& title,
                                     const std::function<void(double)>& check,
                                     const std::function<void(double)>& take)
{
    auto* field = new CheckedField([check, point = locale().decimalPoint()](const QString& typed) {
        const std::optional<Number> number = parseNumber(typed.trimmed().replace(point, "."));
        if (!number || std::abs(*number) > std::numeric_limits<float>::max())
            throw Error(tr("Type one number, such as 12 or 0.5."));
        check(double(*number));
        return formatNumber(*number);
    });
    field->setObjectName(name);
    field->setAccessibleName(title);
    field->setPlaceholderText(title);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(field, &CheckedField::committed, this, [take](const QString& text) { take(text.toDouble()); });
    return field;
}

/// Bands have the numbers that the status bar gives them.
void RangeForm::listChannels(const ImageFormat& format)
{
    using enum ViewRange::Channel;
    const bool hasOnlyBands = format.isGray && format.furtherBands > 0;
    channel_->clear();
    for (const ViewRange::Channel channel : {All, Red, Green, Blue, Alpha, Luma}) {
        if (!hasOnlyBands || (channel == Alpha && format.hasAlpha))
            channel_->addItem(channelName(channel), channelEntry(channel, 0));
    }
    for (int band = hasOnlyBands ? 0 : 1; band <= format.furtherBands; ++band)
        channel_->insertItem(hasOnlyBands ? band : channel_->count(),
                             tr("Band %1").arg(band + (format.isGray ? 1 : 3)), channelEntry(All, band));
}

void RangeForm::showRange(const ViewRange& range, const ImageFormat& format)
{
    range_ = range;
    if (std::exchange(listedFor_, format) != format)
        listChannels(format);
    mode_->setCurrentIndex(int(range.mode));
    channel_->setCurrentIndex(std::max(channel_->findData(channelEntry(range.channel, range.band)), 0));
    map_->setCurrentIndex(int(range.map));
    gamma_->showText(formatNumber(range.gamma));
}

void RangeForm::showOutcome(const ViewRange& shown, Depth depth)
{
    shown_ = shown.levels;
    depth_ = depth;
    black_->showText(levelText(shown_.black, depth));
    white_->showText(levelText(shown_.white, depth));
}

void RangeForm::setLevels(const Levels& levels)
{
    change([&](ViewRange& range) {
        range.mode = ViewRange::Mode::Manual;
        range.levels = levels;
    });
}

void RangeForm::setGamma(double gamma)
{
    change([&](ViewRange& range) { range.gamma = std::clamp(gamma, 0.1, 10.0); });
}

void RangeForm::reset()
{
    change(
        [](ViewRange& range) { range = {.channel = range.channel, .map = range.map, .band = range.band}; });
}

void RangeForm::change(const std::function<void(ViewRange&)>& edit)
{
    ViewRange range = range_;
    edit(range);
    emit edited(range);
}

} // namespace lw
