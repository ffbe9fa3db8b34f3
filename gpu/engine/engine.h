#pragma once

#include "gpu/engine/frame_drawer.h"

namespace lw {

/// Does jobs on one device, on the thread that opened it.
class Engine {
public:
    explicit Engine(Device& device);

    /// Never throws. A render or an inspection asks `isCancelled` between its launches.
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

    Buffer& frameBuffer(const RenderTask& task);

    Workspace workspace_;
    StackRunner runner_;
    FrameDrawer drawer_;
    QByteArray importedHandle_;
    std::unique_ptr<Buffer> importedFrame_;
    std::shared_ptr<Buffer> ownFrame_;
    /// The messages of the run whose result is kept, for replies that only show it again.
    Diagnostics keptDiagnostics_;
    QString keptLog_;
};

} // namespace lw
