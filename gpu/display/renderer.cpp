#include "gpu/display/renderer.h"

#include "gpu/display/fallback.h"
#include "gpu/display/gl_errors.h"
#include "gpu/graph/graph.h"

#include <QElapsedTimer>
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace lw {
namespace {

bool differsInValuesAtMost(const Scene& first, const Scene& second)
{
    return first.device == second.device && first.lens.expression == second.lens.expression &&
           first.hasSourceOf(second) &&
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
    scopePause_.setSingleShot(true);
    scopePause_.setInterval(120ms);
    scopePause_.callOnTimeout(this, [this] { want(Work::Scope); });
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
    scopePause_.stop();
    wanted_.erase(Work::Scope);
}

void Renderer::request(const Scene& scene, const View& view)
{
    // A frame of a drag is left to finish, or a slow filter would show nothing until the drag ends.
    if (running_ != Work::None && running_ != Work::Survey) {
        if (!differsInValuesAtMost(scene, runningScene_))
            interruption_.raise(Interruption::Level::Replace);
        else if (running_ != Work::Frame && running_ != Work::Scope)
            interruption_.raise(Interruption::Level::Cancel);
        // Values that never stop changing must not keep every slow frame from finishing.
        if (scene != runningScene_ && !patience_.isActive() && !lastFrameWasCancelled_)
            patience_.start();
    }
    scene_ = scene;
    view_ = view;
    view_.range = scene.range;
    view_.rangeId = scene.rangeId;
    refinePause_.stop();
    scopePause_.stop();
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

void Renderer::setScope(QObject* owner, const std::optional<ScopeSetting>& scope,
                        const std::function<void(const ScopeResult&)>& show)
{
    if (!scope) {
        watchers_.erase(owner);
    } else if (Watcher& watcher = watchers_[owner]; watcher.owner && watcher.scope == *scope) {
        watcher.show = show;
    } else {
        watcher = {owner, *scope, show};
        // A frame that is on its way plans them when it is there.
        if (!wanted_.contains(Work::Frame) && running_ != Work::Frame)
            want(Work::Scope);
    }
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
    if (wanted_.contains(Work::Scope) && !outdatedWatcher())
        wanted_.erase(Work::Scope);
    if (!wanted_.empty())
        running_ = wanted_.extract(wanted_.begin()).value();
    runningScene_ = scene_;
    interruption_.reset();
    if (running_ == Work::Survey) {
        start([this] { return [this, backends = side_->source->backends()] { emit surveyed(backends); }; });
    } else if (running_ == Work::Frame || running_ == Work::Refinement) {
        startFrame(running_ == Work::Frame);
    } else if (running_ == Work::Scope) {
        startScope();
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
        frame.ticket = scene.ticket;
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
                std::tie(drawnScene_, drewDraft_) = std::tie(runningScene_, frame.isDraft);
                planScopes();
            }
            emit frameReady(frame);
        };
    });
}

std::pair<Scene, bool> Renderer::subjectOf(const ScopeSetting& scope) const
{
    Scene scene = drawnScene_;
    scene.range = {.band = scene.range.band};
    scene.rangeId = 0;
    scene.pinned = {};
    if (!scope.inputOf || *scope.inputOf >= scene.stack.size())
        return {scene, drewDraft_};
    const QString from = scene.stack[*scope.inputOf].from;
    scene.stack.resize(*scope.inputOf);
    if (!from.isEmpty())
        scene.stack.emplace_back(conversionStep()).from = from;
    scene.lens = {};
    scene.resultSize = {};
    return {scene, false};
}

Renderer::Watcher* Renderer::outdatedWatcher()
{
    for (auto& [key, watcher] : watchers_) {
        // A part of a stack that failed may hold the kernel that must not run again.
        const bool mayRun = !watcher.scope.inputOf || working_ == drawnScene_;
        if (watcher.owner && !drawnScene_.image.isNull() && mayRun &&
            watcher.seen != subjectOf(watcher.scope))
            return &watcher;
    }
    return nullptr;
}

void Renderer::planScopes()
{
    if (!outdatedWatcher())
        return;
    if (scopeRest_.hasExpired())
        wanted_.insert(Work::Scope);
    else if (!wanted_.contains(Work::Frame))
        scopePause_.start();
}

void Renderer::startScope()
{
    // So they take at most a twentieth of a drag's time.
    constexpr double restForEachMillisecond = 19;
    constexpr double leastRest = 50;
    scopePause_.stop();
    const Watcher watcher = *outdatedWatcher();
    start([this, watcher, subject = subjectOf(watcher.scope), drawn = drawnScene_] {
        QElapsedTimer timer;
        timer.start();
        const Scene shown = side_->fallback.shownFor(drawn);
        const auto result =
            side_->source->run(watcher.scope.inputOf ? subject.first : shown, watcher.scope.request);
        const double milliseconds = double(timer.nsecsElapsed()) / 1e6 - result.buildMilliseconds;
        return [this, watcher, subject, result,
                rest = std::max(restForEachMillisecond * milliseconds, double(leastRest))] {
            scopeRest_.setRemainingTime(qint64(rest));
            const auto found = watchers_.find(watcher.owner);
            if (result.status == Outcome::Status::Cancelled)
                return;
            if (found != watchers_.end() && found->second.scope == watcher.scope) {
                found->second.seen = subject;
                watcher.show(result);
            }
            wanted_.insert(Work::Scope);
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
