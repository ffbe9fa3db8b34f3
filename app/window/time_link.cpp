#include "app/window/time_link.h"

#include "gpu/kernel/keyframes.h"
#include "widgets/icons.h"
#include "widgets/panels/scrubber.h"
#include "widgets/panels/time_bar.h"
#include "widgets/parameters/parameter_panel.h"

namespace lw {
namespace {

/// The first of that frame's series that starts at that time or later.
int frameAtTime(const ClipInfo& info, int inView, double seconds)
{
    const Series series(info, false);
    // Keyframes count to the millisecond.
    const double ticks = (seconds - 0.0005) * info.tick.denominator / info.tick.numerator;
    const auto found = std::ranges::lower_bound(info.times, qint64(std::ceil(ticks)) + info.times.front());
    return series.moved(inView, std::min(int(found - info.times.begin()), series.length - 1));
}

} // namespace

TimeLink::TimeLink(Document& document, Player& player, const WindowActions& actions, TimeBar& bar,
                   ParameterPanel& parameters)
    : document_(document), player_(player), actions_(actions), bar_(bar), parameters_(parameters)
{
    connect(&player, &Player::changed, this, &TimeLink::showPlayer);
    connect(&player, &Player::frameShown, this, &TimeLink::showKeys);
    connect(&document, &Document::changed, this, &TimeLink::showKeys);
    connect(&bar.scrubber(), &Scrubber::actionTriggered, this,
            [this] { player_.seek(bar_.scrubber().sliderPosition()); });
    connect(&bar.scrubber(), &Scrubber::sliderPressed, &player, &Player::pause);
    connect(&bar.scrubber(), &Scrubber::loopMoved, this, [this](int first, int last) {
        player_.setLoop({first, last});
    });
    connect(&bar, &TimeBar::durationEdited, this,
            [this](double seconds) { document_.setPacing(seconds, document_.contents().view.rate); });
    connect(&bar, &TimeBar::rateEdited, this,
            [this](const QString& rate) { document_.setPacing(document_.contents().view.duration, rate); });
    connect(&parameters, &ParameterPanel::keyToggled, this,
            [this](const QString& name) { document_.step().toggleKeyframe(name); });
    connect(&document, &Document::imageChanged, this, [this] {
        actions_.openSequence->setEnabled(!player_.hasOwnFrames() &&
                                          !sequenceAround(document_.path()).isEmpty());
    });
    connectActions();
    showPlayer();
}

void TimeLink::connectActions()
{
    const auto on = [this](QAction* action, auto effect) {
        connect(action, &QAction::triggered, this, effect);
    };
    const auto stepBy = [this](int frames) {
        player_.pause();
        player_.seek(player_.position() + frames);
    };
    on(actions_.animate, [this](bool isOn) { player_.setWantsTime(isOn); });
    on(actions_.play, [this](bool isOn) { player_.setPlaying(isOn); });
    on(actions_.record, [this](bool isOn) { player_.setRecording(isOn); });
    on(actions_.resetTime, [this] { player_.reset(); });
    on(actions_.previousFrame, [stepBy] { stepBy(-1); });
    on(actions_.nextFrame, [stepBy] { stepBy(1); });
    on(actions_.loopAll, [this] { player_.setLoop({}); });
    on(actions_.loopFromHere, [this] {
        const int last = player_.loop().last;
        player_.setLoop({player_.position(), last < player_.position() ? FrameRange().last : last});
    });
    on(actions_.loopToHere, [this] {
        const int first = player_.loop().first;
        player_.setLoop({first > player_.position() ? 0 : first, player_.position()});
    });
}

void TimeLink::showPlayer()
{
    const bool hasTime = player_.hasTime();
    bar_.setVisible(hasTime);
    actions_.animate->setChecked(hasTime);
    actions_.animate->setEnabled(!player_.needsTime());
    for (QAction* action :
         {actions_.play, actions_.record, actions_.resetTime, actions_.previousFrame, actions_.nextFrame,
          actions_.loopFromHere, actions_.loopToHere, actions_.loopAll, actions_.saveClip})
        action->setEnabled(player_.shown().has_value());
    if (std::exchange(showsPause_, player_.isPlaying()) != player_.isPlaying())
        actions_.play->setIcon(actionIcon(showsPause_ ? "pause" : "play"));
    actions_.play->setChecked(player_.isPlaying());
    actions_.record->setChecked(document_.playhead().records);
    if (!hasTime)
        return;

    const ClipInfo& info = player_.info();
    Scrubber& scrubber = bar_.scrubber();
    scrubber.setMaximum(info.frameCount() - 1);
    if (!scrubber.isSliderDown())
        scrubber.setValue(player_.position());
    scrubber.setLoop(player_.loop().first, player_.loop().last);
    bar_.showPlace(placeInWords());
    const Pacing pacing = player_.reel().pacing;
    bar_.showDuration(pacing.duration);
    const bool isRateOpen = pacing.duration || pacing.tick == info.tick || !info.hasOwnTimes;
    bar_.showRate(isRateOpen ? QString::number(double(info.tick.denominator) / info.tick.numerator, 'g', 4)
                             : QString());
}

QString TimeLink::placeInWords() const
{
    const ClipInfo& info = player_.info();
    const int frame = player_.shown() ? player_.shown()->index : 0;
    const QString count = tr("%1 of 0–%2").arg(frame).arg(info.frameCount() - 1);
    QStringList parts = {count};
    int rest = frame;
    for (const ClipInfo::Axis& axis : info.axes.size() > 1 ? info.axes : std::vector<ClipInfo::Axis>()) {
        parts << QString("%1 %2").arg(axis.name).arg(rest % axis.length);
        rest /= axis.length;
    }
    if (parts.size() == 1)
        parts << tr("%1 s").arg(QLocale().toString(document_.playhead().seconds, 'f', 2));
    return parts.join(" · ");
}

void TimeLink::showKeys()
{
    QMap<QString, KeyMark> marks;
    QList<int> frames;
    const Values values = document_.filter() ? document_.selected()->stepToRun().values : Values();
    for (auto each = values.begin(); each != values.end(); ++each) {
        if (!player_.hasTime() || !isKeyed(*each) || document_.selected()->step.images.contains(each.key()))
            continue;
        marks[each.key()] = KeyMark::Between;
        for (const Keyframe& key : parseKeyframes(*each)) {
            frames << frameAtTime(player_.info(), player_.position(), key.seconds);
            if (isSameTime(key.seconds, document_.playhead().seconds))
                marks[each.key()] = KeyMark::Here;
        }
    }
    bar_.scrubber().setKeys(frames);
    parameters_.showKeys(player_.hasTime() ? std::optional(marks) : std::nullopt);
    if (!marks.isEmpty())
        parameters_.setValues(document_.step().values());
}

} // namespace lw
