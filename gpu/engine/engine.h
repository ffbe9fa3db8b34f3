#pragma once

#include "gpu/engine/stack_runner.h"

namespace lw {

/// Does jobs on one device, on the thread that opened it.
class Engine {
public:
    explicit Engine(Device& device);

    /// Never throws. A render asks `isCancelled` between its launches.
    Reply serve(const Job& job, const std::function<bool()>& isCancelled);

private:
    /// These two need no engine, and the worker does them itself.
    void perform(const Job&, const SurveyTask&) {}
    void perform(const Job&, const CheckTask&) {}
    void perform(const Job& job, const InspectTask& task);
    void perform(const Job& job, const RenderTask& task);
    void perform(const Job& job, const ProbeTask& task);
    void perform(const Job& job, const ExportTask& task);
    void perform(const Job& job, const BenchTask& task);

    struct Draft {
        double scale = 1;
        std::optional<QRect> area;
        double megapixels = 0;
    };

    std::optional<Draft> draftFor(const Job& job, const View& view);
    Buffer& frameBuffer(const RenderTask& task);

    Workspace workspace_;
    StackRunner runner_;
    /// Of the last run, as the best guess for the next.
    double millisecondsPerMegapixel_;
    QByteArray importedHandle_;
    std::unique_ptr<Buffer> importedFrame_;
    std::shared_ptr<Buffer> ownFrame_;
    /// The messages of the run whose result is kept, for replies that only show it again.
    Diagnostics keptDiagnostics_;
    QString keptLog_;
};

} // namespace lw
