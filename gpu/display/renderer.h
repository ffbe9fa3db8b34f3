#pragma once

#include "gpu/display/frame.h"
#include "gpu/worker/worker.h"

#include <QOpenGLExtraFunctions>
#include <QThread>
#include <QTimer>

#include <set>

class QOffscreenSurface;

namespace lw {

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
    /// While it is on, each new result is counted, in a small share of the time that its frames take.
    void setCountsColors(bool isOn);
    /// Ends the running job, whose scene then counts as failed.
    void stop();
    /// Call with the window's context current, after drawing the last frame's texture.
    void noteFrameDrawn();

    /// Whether the last frame was a good one, of the kernels that were last asked for.
    bool hasRunCurrentKernels() const;
    /// Of the running job, from 0 to 1.
    double progress() const { return interruption_.progress(); }
    /// Nothing runs, and nothing is waiting to.
    bool isIdle() const
    {
        return running_ == Work::None && !refinePause_.isActive() && !histogramPause_.isActive();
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
    void colorsCounted(const lw::HistogramResult& result);
    void busyChanged(bool isBusy);

private:
    /// In the order of their turns.
    enum class Work { Survey, Histogram, Frame, Refinement, Probe, Examination, Inspection, Stream, None };
    struct ThreadSide;

    void want(Work work);
    void dispatch();
    void startFrame(bool allowDraft);
    void planHistogram();
    void startHistogram();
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

    bool countsColors_ = false;
    /// The last picture is not the one that was counted.
    bool hasUncountedResult_ = false;
    Scene drawnScene_;
    bool drewDraft_ = false;
    /// Until then, a histogram waits for a pause rather than hold up a frame.
    QDeadlineTimer histogramRest_;
    QTimer histogramPause_;

    GLsync frontFence_ = nullptr;
    GLsync backFence_ = nullptr;
};

} // namespace lw
