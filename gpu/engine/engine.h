#pragma once

#include "gpu/engine/frame_drawer.h"
#include "gpu/engine/further_images.h"

namespace lw {

/// Does jobs on one device, on the thread that opened it.
class Engine {
public:
    explicit Engine(Device& device);

    /// Hears how far a long job has got, from 0 to 1.
    std::function<void(double)> progressListener;
    /// Hears the paths of the steps that the device is about to run, and none once those of a longer stack
    /// have ended.
    std::function<void(const QStringList&)> stepListener;

    /// Never throws. A job for the window asks `isCancelled` between its launches.

    /// The same, but an export is only queued, so that the next can overlap it. Answers come in order, from
    /// here or from awaitOldest(), except that a fault is the one answer to all that were waiting.
    void begin(const Job& job, const Request& request, const std::function<bool()>& isCancelled,
               const std::function<void(const Reply&)>& answer);
    bool isIdle() const { return workspace_.pipeline.isIdle(); }
    void awaitOldest();

private:
    /// These two need no engine, and the worker does them itself.
    void perform(const Job&, const SurveyTask&) {}
    void perform(const Job&, const CheckTask&) {}
    void perform(const Job& job, const InspectTask& task);
    void perform(const Job& job, const RenderTask& task);
    void perform(const Job& job, const ProbeTask& task);
    void perform(const Job& job, const ExamineTask& task);
    void perform(const Job& job, const ExportTask& task);
    void perform(const Job& job, const BenchTask& task);

    void perform(const Job& job, const StreamTask& task);
    void perform(const Job&, const HistogramTask&) { workspace_.reply.histogram = drawer_.countLastResult(); }

    /// True if any step had a remembered tuning.
    bool attemptTask(const Job& asked, bool usesRememberedTunings);
    void prepareFor(const Job& job);
    /// Turns what it throws into the reply's status and diagnostics.
    void attempt(const std::function<void()>& work);
    void answerFault();
    Buffer& frameBuffer(const RenderTask& task);

    Request request_;
    Workspace workspace_;
    StackRunner runner_;
    FrameDrawer drawer_;
    FurtherImages furtherImages_;
    std::function<void(const Reply&)> lastAnswer_;
    quint64 lastImage_ = 0;
    QByteArray importedHandle_;
    std::unique_ptr<Buffer> importedFrame_;
    std::shared_ptr<Buffer> ownFrame_;
    /// The messages of the run whose result is kept, for replies that only show it again.
    Diagnostics keptDiagnostics_;
    QString keptLog_;
};

} // namespace lw
