#include "widgets/parameters/time_row.h"

#include "widgets/parameters/glyph_button.h"

#include <cmath>

namespace lw {

TimeRow::TimeRow(const Parameter& parameter, QSize imageSize)
    : NumberRow(parameter, imageSize), timer_(new QTimer(this))
{
    timer_->setTimerType(Qt::PreciseTimer);
    timer_->setInterval(16);
    connect(timer_, &QTimer::timeout, this, &TimeRow::advance);

    auto* button = new GlyphButton(GlyphButton::Glyph::Play);
    button->setCheckable(true);
    button->setToolTip(tr("Play or pause"));
    button->setAccessibleName(tr("Play %1").arg(parameter.name));
    connect(button, &QToolButton::toggled, this, [this](bool isPlaying) {
        sinceLastTick_.start();
        if (isPlaying)
            timer_->start();
        else
            timer_->stop();
    });
    addBeside(button, "/play");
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
