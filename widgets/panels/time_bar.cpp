#include "widgets/panels/time_bar.h"

#include "widgets/panels/scrubber.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QToolButton>

namespace lw {

TimeBar::TimeBar(const QList<QAction*>& actions)
    : scrubber_(new Scrubber), place_(new QLabel), duration_(new QDoubleSpinBox), rate_(new QComboBox)
{
    setObjectName("timeBar");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    scrubber_->setObjectName("scrubber");
    scrubber_->setAccessibleName(tr("Frame"));
    scrubber_->setToolTip(tr("Drag the dot to choose a frame, and the corners below it to set the loop."));
    place_->setObjectName("placeInClip");
    place_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    duration_->setObjectName("duration");
    duration_->setAccessibleName(tr("Duration"));
    duration_->setToolTip(tr("Duration"));
    duration_->setRange(0.1, 3600);
    duration_->setDecimals(1);
    duration_->setSuffix(tr(" s"));
    duration_->setKeyboardTracking(false);
    connect(duration_, &QDoubleSpinBox::valueChanged, this, &TimeBar::durationEdited);
    rate_->setObjectName("frameRate");
    rate_->setAccessibleName(tr("Frames a second"));
    rate_->setToolTip(tr("Frames a second"));
    for (const QString rate : {"1", "5", "10", "12", "24", "25", "29.97", "30", "50", "60"})
        rate_->addItem(tr("%1 fps").arg(rate), rate);
    connect(rate_, &QComboBox::activated, this, [this] { emit rateEdited(rate_->currentData().toString()); });

    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        row->addWidget(button);
    }
    row->addSpacing(8);
    row->addWidget(place_, 1);
    row->addWidget(duration_);
    row->addSpacing(4);
    row->addWidget(rate_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->setSpacing(0);
    layout->addWidget(scrubber_);
    layout->addLayout(row);
}

void TimeBar::showPlace(const QString& text)
{
    place_->setText(text);
}

void TimeBar::showDuration(std::optional<double> seconds)
{
    duration_->setVisible(seconds.has_value());
    const QSignalBlocker blocker(duration_);
    if (seconds && !duration_->hasFocus())
        duration_->setValue(*seconds);
}

void TimeBar::showRate(const QString& rate)
{
    rate_->setVisible(!rate.isEmpty());
    if (rate.isEmpty() || rate_->currentData() == rate)
        return;
    if (rate_->findData(rate) < 0)
        rate_->addItem(tr("%1 fps").arg(rate), rate);
    rate_->setCurrentIndex(rate_->findData(rate));
}

} // namespace lw
