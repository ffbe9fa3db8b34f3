#include "app/window/player.h"

#include "app/window/background.h"

#include <cmath>

namespace lw {

Player::Player(Document& document) : document_(document)
{
    dueTimer_.setSingleShot(true);
    dueTimer_.setTimerType(Qt::PreciseTimer);
    dueTimer_.callOnTimeout(this, &Player::proceed);
    stopwatch_.start();
    connect(&document, &Document::changed, this, &Player::followDocument);
    connect(&document, &Document::recorded, this, [this] { setPlaying(true); });
    connect(this, &Player::changed, this, [this] {
        if (footage_)
            document_.setPlace(target_, loop_.first,
                               loop_.last == FrameRange().last ? std::nullopt : std::optional(loop_.last));
    });
}

Player::~Player()
{
    if (loading_)
        loading_->cancel();
}

void Player::setWantsTime(bool wantsTime)
{
    wantsTime_ = wantsTime;
    followDocument();
    emit frameShown();
}

Reel Player::reel() const
{
    // Two that read one video at different places would have it seek for every frame.
    return {document_.image(), document_.path(), pacing_, isPlaying_ ? nullptr : video_};
}

Pacing Player::pacing() const
{
    constexpr double usualSeconds = 10;
    constexpr double mostSeconds = 3600;
    const StoredView& view = document_.contents().view;
    Pacing wanted{.tick = tickOfRate(view.rate), .isOnlyForUntimed = true};
    if (hasOwnFrames())
        return wanted;
    // Whole loops, so that the end meets the start.
    const double loop = needs_.loopSeconds > 0 ? needs_.loopSeconds : usualSeconds;
    wanted.duration = view.duration.value_or(
        std::min(std::max(std::ceil(usualSeconds / loop) * loop, needs_.lastKeySeconds), mostSeconds));
    return wanted;
}

void Player::followDocument()
{
    const bool isNewImage = image_ != document_.image().image;
    const TimeNeeds before = needs_;
    // A text that is half typed tells nothing.
    if (isNewImage || std::ranges::all_of(document_.running(), [](const StackEntry* each) {
            return !each->filter || each->filter->isRunnable();
        }))
        needs_ = timeNeedsOf(document_.stack());
    const bool isWanted = needsTime() || wantsTime_;
    if (isNewImage || isOpen_ != isWanted)
        close();
    if (isWanted && (!isOpen_ || pacing() != pacing_))
        open();
    // A state is that of playing from the start, and a summary is of no use otherwise.
    const Stack summarised = needs_.isSummary ? document_.stack() : Stack();
    if (std::exchange(summarised_, summarised) != summarised || needs_.carriesState != before.carriesState)
        take_ = Take::begin(0);
    if (needs_.isSummary && !before.isSummary && footage_ && hasOwnFrames())
        target_ = info_.frameCount() - 1;
    isRetake_ = false;
    proceed();
    emit changed();
}

void Player::close()
{
    if (loading_)
        std::exchange(loading_, nullptr)->cancel();
    image_ = document_.image().image;
    isOpen_ = isPlaying_ = false;
    pacing_ = {};
    // A decoder that holds a card takes a while to end.
    if (video_)
        backgroundPool()->start([last = std::pair(std::move(footage_), std::move(video_))] {});
    footage_.reset();
    const std::shared_ptr<OfferedReader>& offer = document_.image().offer;
    video_ = offer ? offer->take() : nullptr;
    info_ = {};
    const StoredView& view = document_.contents().view;
    target_ = view.frame;
    loop_ = {view.loopFirst, view.loopLast.value_or(FrameRange().last)};
    next_.reset();
    shown_.reset();
    isDrawn_ = true;
    document_.setPlayhead({});
}

void Player::open()
{
    if (loading_)
        std::exchange(loading_, nullptr)->cancel();
    isOpen_ = true;
    pacing_ = pacing();
    footage_.reset();
    next_.reset();
    if (!hasOwnFrames()) {
        try {
            return takeFootage(reel().open());
        } catch (const Error& error) {
            return fail(error.message());
        }
    }
    const auto progress = loading_ = std::make_shared<FileProgress>();
    inBackground(
        this, [source = reel(), progress] { return source.open(progress.get()); },
        [this, progress](const std::shared_ptr<Footage>& footage) {
            if (progress != loading_)
                return;
            loading_.reset();
            takeFootage(footage);
            target_ = needs_.isSummary ? info_.frameCount() - 1 : target_;
            proceed();
            emit changed();
        },
        [this, progress](const QString& problem) {
            if (progress == loading_)
                fail(problem);
        });
}

void Player::takeFootage(const std::shared_ptr<Footage>& footage)
{
    const ClipInfo before = std::exchange(info_, footage->info());
    footage_ = footage;
    footage->allowNvdec();
    video_ = footage->video();
    target_ = std::min(target_, info_.frameCount() - 1);
    loop_ = loop_.first < info_.frameCount() && loop_.first <= loop_.last ? loop_ : FrameRange();
    if (!shown_ || info_.tick != before.tick || shown_->index > target_)
        take_ = Take::begin(0);
}

bool Player::suits(const Cue& cue) const
{
    return cue.needs.offsets == needs_.offsets && cue.needs.isSummary == needs_.isSummary &&
           cue.take.id == take_.id;
}

bool Player::isReady() const
{
    if (!isOpen_ || (!footage_ && !loading_))
        return true;
    return shown_ ? suits(shownCue_) : needs_.offsets.isEmpty();
}

bool Player::isSettled() const
{
    return !isPlaying_ && !loading_ && !next_ && isDrawn_;
}

std::optional<Player::Cue> Player::nextCue() const
{
    Cue cue{.index = target_, .take = take_, .needs = needs_, .after = lastTicket_};
    const bool isOfTake = shown_ && shownCue_.take.id == take_.id;
    if (needs_.carriesState)
        cue.index = isOfTake ? std::min(shown_->index + 1, target_) : 0;
    if (!shown_ || !suits(shownCue_) || shown_->index != target_)
        return cue;
    if (!isPlaying_)
        return std::nullopt;
    cue.index = target_ + 1;
    cue.due = info_.secondsAt(cue.index);
    if (cue.index > loop().last) {
        cue.index = loop().first;
        return cue;
    }
    while (!needs_.carriesState && cue.index < loop().last && info_.secondsAt(cue.index + 1) <= clock())
        cue.due = info_.secondsAt(++cue.index);
    return cue;
}

void Player::load(const Cue& cue)
{
    if (!hasOwnFrames()) {
        next_ = {cue, footage_->at(cue.index, cue.take, cue.needs)};
        return;
    }
    const auto progress = loading_ = std::make_shared<FileProgress>();
    inBackground(
        this,
        [footage = footage_, cue, progress] {
            return footage->at(cue.index, cue.take, cue.needs, progress.get());
        },
        [this, cue, progress](const Footage::Frame& frame) {
            if (progress != loading_)
                return;
            loading_.reset();
            next_ = {cue, frame};
            if (!frame.warnings.isEmpty())
                emit document_.notice(frame.warnings.join(' '));
            proceed();
        },
        [this, progress](const QString& problem) {
            if (progress == loading_)
                fail(problem);
        });
}

void Player::proceed()
{
    if (!footage_ || loading_)
        return;
    if (next_) {
        const Cue& cue = next_->first;
        const bool isAfterTarget =
            isPlaying_ && shown_ && shown_->index == target_ && shown_->ticket == cue.after;
        if (!suits(cue) || (cue.due ? !isAfterTarget : needs_.carriesState && cue.index > target_))
            next_.reset();
    }
    if (const std::optional<Cue> cue = next_ ? std::nullopt : nextCue())
        load(*cue);
    // A frame that the stack could not run with was never sent to be drawn.
    if (!next_ || (!isDrawn_ && suits(shownCue_)))
        return;
    if (const double wait = next_->first.due.value_or(clock()) - clock(); wait > 0.0005)
        return dueTimer_.start(std::max(int(wait * 1000), 1));
    show();
    proceed();
}

void Player::show()
{
    auto [cue, frame] = *std::exchange(next_, std::nullopt);
    const bool wraps = cue.due && cue.index <= target_;
    if (wraps && document_.playhead().records)
        return setRecording(false);
    target_ = cue.due ? cue.index : target_;
    if (wraps && needs_.carriesState) {
        take_ = Take::begin(0);
        return;
    }
    // Lost time is made up by skipping frames, or not at all.
    constexpr double slack = 0.05;
    if (!cue.due || wraps || (needs_.carriesState && clock() > *cue.due + slack))
        setClockTo(cue.index);
    shown_ = {std::move(frame), cue.index, ++lastTicket_};
    shownCue_ = cue;
    isDrawn_ = false;
    const Playhead before = document_.playhead();
    document_.setPlayhead({shown_->moment.seconds, before.records,
                           cue.due ? std::min(before.seconds, shown_->moment.seconds) : secondsBefore()});
    emit frameShown();
    emit changed();
}

void Player::noteFrame(const Frame& frame, bool hasLens)
{
    if (frame.reply.status == Outcome::Status::Faulted)
        pause();
    if (!shown_ || frame.ticket != shown_->ticket)
        return;
    // The state would miss that frame, so time waits until the kernel is mended.
    if (needs_.carriesState && frame.reply.status == Outcome::Status::Refused)
        return;
    isDrawn_ = true;
    if (frame.reply.isDone() && !frame.reply.hasLostState && shown_->index == target_)
        isRetake_ = false;
    if (frame.reply.status == Outcome::Status::Faulted)
        target_ = shown_->index;
    if (frame.reply.hasLostState && !hasLens && !std::exchange(isRetake_, true))
        take_ = Take::begin(0);
    proceed();
    emit changed();
}

void Player::fail(const QString& problem)
{
    loading_.reset();
    isPlaying_ = false;
    target_ = shown_ ? shown_->index : 0;
    // Or the frame would be asked for again and again.
    if (!shown_ || !suits(shownCue_)) {
        footage_.reset();
        shown_.reset();
    }
    document_.setPlayhead({document_.playhead().seconds});
    emit frameShown();
    emit changed();
    emit failed(problem);
}

void Player::setClockTo(int frame)
{
    clockStart_ = info_.secondsAt(std::min(frame, info_.frameCount()));
    stopwatch_.start();
}

void Player::setPlaying(bool isPlaying)
{
    if (std::exchange(isPlaying_, isPlaying && footage_) == isPlaying_)
        return;
    if (!isPlaying_)
        document_.setPlayhead({document_.playhead().seconds});
    isRetake_ = false;
    setClockTo(target_);
    if (isPlaying_ && (target_ < loop().first || target_ >= loop().last))
        seek(loop().first);
    proceed();
    emit changed();
}

void Player::setRecording(bool isRecording)
{
    if (!isRecording)
        pause();
    else if (!isPlaying_ && (target_ < loop().first || target_ >= loop().last))
        seek(loop().first);
    document_.setPlayhead({document_.playhead().seconds, isRecording && footage_, secondsBefore()});
    emit changed();
}

double Player::secondsBefore() const
{
    const int position = shown_ ? Series(info_, needs_.isSummary).positionOf(shown_->index) : 0;
    return info_.secondsAt(std::max(position - 1, 0));
}

void Player::seek(int frame)
{
    target_ = std::clamp(frame, 0, info_.frameCount() - 1);
    if (needs_.carriesState && shown_ && shownCue_.take.id == take_.id && shown_->index > target_)
        take_ = Take::begin(0);
    isRetake_ = false;
    proceed();
    emit changed();
}

void Player::reset()
{
    take_ = Take::begin(0);
    seek(loop().first);
}

void Player::setLoop(FrameRange loop)
{
    const int last = info_.frameCount() - 1;
    loop_.first = std::clamp(loop.first, 0, last);
    // The whole stays the whole when a still gets longer.
    loop_.last = loop.last >= last ? FrameRange().last : std::max(loop.last, loop_.first);
    emit changed();
}

} // namespace lw
