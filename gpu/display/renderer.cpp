#include "gpu/display/renderer.h"

#include "gpu/display/fallback.h"
#include "gpu/display/gl_errors.h"

#include <QElapsedTimer>
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace lw {
namespace {

bool differsInValuesAtMost(const Scene& first, const Scene& second)
{
    return first.device == second.device && first.lens.expression == second.lens.expression &&
           first.image == second.image &&
           std::equal(first.stack.begin(), first.stack.end(), second.stack.begin(), second.stack.end(),
                      [](const Step& a, const Step& b) { return a.source == b.source; });
}

} // namespace

struct Renderer::ThreadSide {
    QOpenGLContext context;
    std::unique_ptr<FrameSource> source;
    Fallback fallback;
};

Renderer::Renderer()
{
    using namespace std::chrono_literals;
    refinePause_.setSingleShot(true);
    refinePause_.setInterval(200ms);
    refinePause_.callOnTimeout(this, [this] { want(Work::Refinement); });
    patience_.setSingleShot(true);
    patience_.setInterval(1s);
    patience_.callOnTimeout(this, [this] { interruption_.raise(Interruption::Level::Replace); });
    histogramPause_.setSingleShot(true);
    histogramPause_.setInterval(120ms);
    histogramPause_.callOnTimeout(this, [this] { want(Work::Histogram); });
    thread_.setObjectName("renderer");
    onThread_.moveToThread(&thread_);
    thread_.start();
}

Renderer::~Renderer()
{
    detach();
    thread_.quit();
    thread_.wait();
}

bool Renderer::attach(QOpenGLContext* window)
{
    detach();
    auto side = std::make_unique<ThreadSide>();
    side->context.setFormat(window->format());
    side->context.setShareContext(window);
    if (!side->context.create())
        return false;
    surface_ = std::make_unique<QOffscreenSurface>(window->screen());
    surface_->setFormat(side->context.format());
    surface_->create();
    side->context.moveToThread(&thread_);
    side_ = std::move(side);
    QMetaObject::invokeMethod(&onThread_, [this] {
        side_->context.makeCurrent(surface_.get());
        reportGlErrors();
        side_->source = std::make_unique<FrameSource>(interruption_, timeoutSeconds_);
    });
    if (!scene_.image.isNull())
        wanted_.insert(Work::Frame);
    want(Work::Survey);
    return true;
}

void Renderer::detach()
{
    if (!side_)
        return;
    interruption_.raise(Interruption::Level::Kill);
    QMetaObject::invokeMethod(
        &onThread_,
        [this] {
            side_->source->awaitReads(std::exchange(frontFence_, nullptr));
            side_->source->awaitReads(std::exchange(backFence_, nullptr));
            side_.reset();
        },
        Qt::BlockingQueuedConnection);
    surface_.reset();
    ++attachment_;
    running_ = Work::None;
    refinePause_.stop();
    patience_.stop();
    histogramPause_.stop();
    wanted_.erase(Work::Histogram);
}

void Renderer::request(const Scene& scene, const View& view)
{
    // A frame of a drag is left to finish, or a slow filter would show nothing until the drag ends.
    if (running_ != Work::None && running_ != Work::Survey) {
        if (!differsInValuesAtMost(scene, runningScene_))
            interruption_.raise(Interruption::Level::Replace);
        else if (running_ != Work::Frame)
            interruption_.raise(Interruption::Level::Cancel);
        // Values that never stop changing must not keep every slow frame from finishing.
        if (scene != runningScene_ && !patience_.isActive() && !lastFrameWasCancelled_)
            patience_.start();
    }
    scene_ = scene;
    view_ = view;
    refinePause_.stop();
    histogramPause_.stop();
    wanted_.erase(Work::Refinement);
    want(Work::Frame);
}

void Renderer::probe(QPoint pixel)
{
    pixel_ = pixel;
    if (!scene_.image.isNull())
        want(Work::Probe);
}

void Renderer::examine(const Lens& lens)
{
    if (running_ == Work::Examination && (lens.expression != lens_.expression || lens.line != lens_.line))
        interruption_.raise(Interruption::Level::Replace);
    lens_ = lens;
    if (!scene_.image.isNull())
        want(Work::Examination);
}

void Renderer::inspect()
{
    if (!scene_.image.isNull())
        want(Work::Inspection);
}

void Renderer::compareSchedules()
{
    if (!scene_.image.isNull())
        want(Work::Stream);
}

void Renderer::setCountsColors(bool isOn)
{
    countsColors_ = isOn;
    histogramPause_.stop();
    // By way of a frame, since other work may have displaced the result that was drawn last.
    if (isOn && hasUncountedResult_)
        want(Work::Frame);
}

void Renderer::stop()
{
    if (running_ != Work::None)
        interruption_.raise(Interruption::Level::Kill);
}

bool Renderer::hasRunCurrentKernels() const
{
    return differsInValuesAtMost(working_, scene_);
}

void Renderer::noteFrameDrawn()
{
    QOpenGLExtraFunctions* gl = QOpenGLContext::currentContext()->extraFunctions();
    if (frontFence_)
        gl->glDeleteSync(frontFence_);
    frontFence_ = gl->glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl->glFlush();
}

void Renderer::want(Work work)
{
    wanted_.insert(work);
    dispatch();
}

void Renderer::dispatch()
{
    if (!side_ || running_ != Work::None)
        return;
    if (!wanted_.empty())
        running_ = wanted_.extract(wanted_.begin()).value();
    runningScene_ = scene_;
    interruption_.reset();
    if (running_ == Work::Survey) {
        start([this] { return [this, backends = side_->source->backends()] { emit surveyed(backends); }; });
    } else if (running_ == Work::Frame || running_ == Work::Refinement) {
        startFrame(running_ == Work::Frame);
    } else if (running_ == Work::Histogram) {
        startHistogram();
    } else if (running_ == Work::Probe) {
        start([this, scene = scene_, pixel = pixel_] {
            const auto result = side_->source->run(side_->fallback.shownFor(scene), ProbeRequest{pixel});
            return [this, pixel, result] { emit probed(pixel, result); };
        });
    } else if (running_ == Work::Examination) {
        start([this, scene = scene_, lens = lens_] {
            QString failure;
            const auto result = side_->source->examine(side_->fallback.shownFor(scene), lens, failure);
            return [this, result, failure, lens] {
                const bool wasCancelled = result.status == Outcome::Status::Cancelled;
                if (wasCancelled && interruption_.level() != Interruption::Level::Kill)
                    wanted_.insert(Work::Examination);
                else if (!wasCancelled && lens == lens_)
                    emit examined(result, failure);
            };
        });
    } else if (running_ == Work::Inspection) {
        start([this, scene = scene_] {
            const Scene shown = side_->fallback.shownFor(scene);
            const auto result = side_->source->run(shown, ProfileRequest());
            return [this, result, stack = shown.stack] {
                if (result.status != Outcome::Status::Cancelled)
                    emit inspected(result, stack);
            };
        });
    } else if (running_ == Work::Stream) {
        start([this, scene = scene_] {
            constexpr int frames = 12;
            const auto result = side_->source->run(side_->fallback.shownFor(scene), StreamRequest{frames});
            return [this, result] { emit schedulesCompared(result); };
        });
    }
    if (std::exchange(isBusy_, running_ != Work::None) != (running_ != Work::None))
        emit busyChanged(isBusy_);
}

void Renderer::startFrame(bool allowDraft)
{
    const QString refusal = gate_ ? gate_(scene_) : QString();
    QElapsedTimer timer;
    timer.start();
    start([this, timer, allowDraft, refusal, scene = scene_, view = view_,
           fence = std::exchange(backFence_, nullptr)] {
        side_->source->awaitReads(fence);
        if (!refusal.isEmpty())
            side_->fallback.refuse(scene, refusal);
        Frame frame = side_->fallback.render(*side_->source, scene, view, allowDraft, interruption_);
        frame.milliseconds = double(timer.nsecsElapsed()) / 1e6;
        return [this, frame] {
            if (frame.texture != 0)
                backFence_ = std::exchange(frontFence_, nullptr);
            if (frame.isDraft && !wanted_.contains(Work::Frame))
                refinePause_.start();
            if (interruption_.level() == Interruption::Level::Kill && frame.texture == 0)
                wanted_.insert(Work::Frame);
            const bool wasCancelled = frame.reply.status == Outcome::Status::Cancelled;
            lastFrameWasCancelled_ = wasCancelled && running_ == Work::Frame;
            if (wasCancelled)
                return;
            working_ = frame.isStale ? Scene() : runningScene_;
            if (frame.texture != 0) {
                hasUncountedResult_ |= drawnScene_ != runningScene_ || drewDraft_ != frame.isDraft;
                std::tie(drawnScene_, drewDraft_) = std::tie(runningScene_, frame.isDraft);
                planHistogram();
            }
            emit frameReady(frame);
        };
    });
}

void Renderer::planHistogram()
{
    if (!countsColors_ || !hasUncountedResult_)
        return;
    if (histogramRest_.hasExpired())
        wanted_.insert(Work::Histogram);
    else if (!wanted_.contains(Work::Frame))
        histogramPause_.start();
}

void Renderer::startHistogram()
{
    // So it takes at most a twentieth of a drag's time.
    constexpr double restForEachMillisecond = 19;
    constexpr double leastRest = 50;
    histogramPause_.stop();
    start([this, scene = drawnScene_] {
        QElapsedTimer timer;
        timer.start();
        const auto result = side_->source->run(side_->fallback.shownFor(scene), HistogramRequest());
        const double milliseconds = double(timer.nsecsElapsed()) / 1e6 - result.buildMilliseconds;
        return [this, result, rest = std::max(restForEachMillisecond * milliseconds, double(leastRest))] {
            histogramRest_.setRemainingTime(qint64(rest));
            if (result.status == Outcome::Status::Cancelled)
                return;
            hasUncountedResult_ = false;
            emit colorsCounted(result);
        };
    });
}

void Renderer::start(const std::function<std::function<void()>()>& job)
{
    QMetaObject::invokeMethod(&onThread_, [this, job, attachment = attachment_] {
        QMetaObject::invokeMethod(this, [this, attachment, answer = job()] {
            if (attachment != attachment_)
                return;
            answer();
            running_ = Work::None;
            patience_.stop();
            dispatch();
        });
    });
}

} // namespace lw
