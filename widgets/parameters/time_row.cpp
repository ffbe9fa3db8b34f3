#include "widgets/parameters/time_row.h"

#include "widgets/parameters/glyph_button.h"

#include <cmath>

namespace lw {

TimeRow::TimeRow(const Parameter& parameter, QSize imageSize)
    : NumberRow(parameter, imageSize), play_(new GlyphButton(GlyphButton::Glyph::Play)),
      timer_(new QTimer(this))
{
    timer_->setTimerType(Qt::PreciseTimer);
    timer_->setInterval(16);
    connect(timer_, &QTimer::timeout, this, &TimeRow::advance);

    play_->setCheckable(true);
    play_->setToolTip(tr("Play or pause"));
    play_->setAccessibleName(tr("Play %1").arg(parameter.name));
    connect(play_, &QToolButton::toggled, this, [this](bool isOn) {
        sinceLastTick_.start();
        if (isOn)
            timer_->start();
        else
            timer_->stop();
    });
    addBeside(play_, "/play");
}

bool TimeRow::isPlaying() const
{
    return play_->isChecked();
}

void TimeRow::pause()
{
    play_->setChecked(false);
}

void TimeRow::advance()
{
    if (numbers() != afterLastTick_ && !numbers().empty())
        seconds_ = numbers().front();
    seconds_ += Number(sinceLastTick_.nsecsElapsed()) / 1e9L;
    sinceLastTick_.start();
    const auto [first, last] = limits();
    if (seconds_ > last && last > first)
        seconds_ = first + std::fmod(seconds_ - first, last - first);
    offer({roundedToPowerOfTen(seconds_, -3)});
    afterLastTick_ = numbers();
}

} // namespace lw
