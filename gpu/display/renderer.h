#pragma once

#include "gpu/display/frame.h"
#include "gpu/worker/worker.h"

#include <QOpenGLExtraFunctions>
#include <QPointer>
#include <QThread>
#include <QTimer>

#include <map>
#include <set>

class QOffscreenSurface;

namespace lw {

/// Something that is read from each new result.
struct ScopeSetting {
    ScopeRequest request;
    /// It looks at what this step of the scene's stack works on, in place of the result.
    std::optional<size_t> inputOf;

    bool operator==(const ScopeSetting&) const = default;
};

/// Makes frames on a thread of its own, one job at a time. The newest request replaces any that waits,
/// and no call here waits for a device, except detach().
class Renderer : public QObject {
    Q_OBJECT

public:
    Renderer();
    ~Renderer() override;

    /// Before attach(). 0 for none.
    void setTimeout(double seconds) { timeoutSeconds_ = seconds; }
    /// Is asked just before each frame starts, and gives the reason why its scene must not run, if any.
    void setGate(std::function<QString(const Scene&)> gate) { gate_ = std::move(gate); }
    /// Starts making textures that `window` can draw. False where GL gives no second context.
    bool attach(QOpenGLContext* window);
    /// Ends the running job and the worker, and releases all that belongs to the GL context.
    void detach();

    void request(const Scene& scene, const View& view);
    void probe(QPoint pixel);
    /// Follows the lens's pixel through the last step.
    void examine(const Lens& lens);
    void inspect();
    /// Streams the image under each schedule.
    void compareSchedules();
    /// Until its owner sets another or none, `show` gets its reading of each new result, in a small share of
    /// the time that frames take.
    void setScope(QObject* owner, const std::optional<ScopeSetting>& scope,
                  const std::function<void(const ScopeResult&)>& show = {});
    /// Ends the running job, whose scene then counts as failed.
    void stop();
    /// Call with the window's context current, after drawing the last frame's texture.
    void noteFrameDrawn();

    /// Whether the last frame was a good one, of the kernels that were last asked for.
    bool hasRunCurrentKernels() const;
    /// The same, with the very values.
    bool hasRunCurrentScene() const { return working_ == scene_; }
    double timeout() const { return timeoutSeconds_; }
    /// Of the running job, from 0 to 1.
    double progress() const { return interruption_.progress(); }
    /// Nothing runs, and nothing is waiting to.
    bool isIdle() const
    {
        return running_ == Work::None && !refinePause_.isActive() && !scopePause_.isActive();
    }

signals:
    void surveyed(const std::vector<lw::BackendStatus>& backends);
    /// The texture stays valid until the next frame that has one, or detach().
    void frameReady(const lw::Frame& frame);
    void probed(QPoint pixel, const lw::ProbeResult& result);
    void examined(const lw::ExamineResult& result, const QString& expressionFailure);
    /// With the steps that were timed, which a later edit may have replaced.
    void inspected(const lw::ProfileResult& result, const lw::Stack& stack);
    void schedulesCompared(const lw::StreamResult& result);
    void busyChanged(bool isBusy);

private:
    /// In the order of their turns.
    enum class Work { Survey, Scope, Frame, Refinement, Probe, Examination, Inspection, Stream, None };
    struct ThreadSide;
    struct Watcher {
        QPointer<QObject> owner;
        ScopeSetting scope;
        std::function<void(const ScopeResult&)> show;
        /// What it was last read from, and whether that was a draft.
        std::optional<std::pair<Scene, bool>> seen;
    };

    void want(Work work);
    void dispatch();
    void startFrame(bool allowDraft);
    std::pair<Scene, bool> subjectOf(const ScopeSetting& scope) const;
    /// Null where all have seen the last picture.
    Watcher* outdatedWatcher();
    void planScopes();
    void startScope();
    /// Runs `job` on the thread, then what it returns here.
    void start(const std::function<std::function<void()>()>& job);

    QThread thread_;
    QObject onThread_;
    std::unique_ptr<QOffscreenSurface> surface_;
    std::unique_ptr<ThreadSide> side_;
    Interruption interruption_;
    double timeoutSeconds_ = 0;
    std::function<QString(const Scene&)> gate_;
    /// Raised by detach(), so that answers still on their way are dropped.
    int attachment_ = 0;

    Scene scene_;
    View view_;
    QPoint pixel_;
    Lens lens_;
    std::set<Work> wanted_;
    Work running_ = Work::None;
    Scene runningScene_;
    /// Of the last frame, unless that failed.
    Scene working_;
    bool lastFrameWasCancelled_ = false;
    bool isBusy_ = false;
    QTimer refinePause_;
    QTimer patience_;

    std::map<const QObject*, Watcher> watchers_;
    Scene drawnScene_;
    bool drewDraft_ = false;
    /// Until then, a scope waits for a pause rather than hold up a frame.
    QDeadlineTimer scopeRest_;
    QTimer scopePause_;

    GLsync frontFence_ = nullptr;
    GLsync backFence_ = nullptr;
};

} // namespace lw
