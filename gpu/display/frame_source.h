#pragma once

#include "gpu/display/frame.h"
#include "gpu/display/frame_textures.h"
#include "gpu/display/interop.h"
#include "gpu/worker/worker.h"

namespace lw {

/// Runs jobs by the best path that a scene allows, and puts frames into textures. Lives on one thread,
/// with one GL context current from its construction to its end.
class FrameSource {
public:
    FrameSource(const Interruption& interruption, double timeoutSeconds);
    FrameSource(const FrameSource&) = delete;
    FrameSource& operator=(const FrameSource&) = delete;
    ~FrameSource();

    /// Found by the worker, so that no driver is started in the window for the asking.
    const std::vector<BackendStatus>& backends();
    Frame render(const Scene& scene, const View& view, bool allowDraft);
    /// Goes where the scene's frames are made, since that session has its result.
    template <typename Kind>
    typename Kind::Result run(const Scene& scene, const Kind& request)
    {
        try {
            useDevice(scene.device);
        } catch (const Error& error) {
            return resultIn<typename Kind::Result>(
                Outcome::failed(Outcome::Status::Refused, error.message()));
        }
        return runBy(choosePath(scene).first, scene, request);
    }
    /// As examineWith(), on the last step.
    ExamineResult examine(Scene scene, const Lens& lens, QString& expressionFailure);

    void awaitReads(GLsync fence) { textures_.awaitReads(fence); }

private:
    Frame renderStack(const Scene& scene, const View& view, bool allowDraft);
    void useDevice(const DeviceChoice& choice);
    std::pair<DisplayPath, QString> choosePath(const Scene& scene);
    bool isPreset(const KernelSource& source);
    bool hasInterop();
    /// Has the worker draw into the interop's memory, with no filter.
    Outcome drawOnePixel(const Interruption* interruption);
    void closeInterop(const QString& problem);
    FrameTarget targetFor(DisplayPath path, const View& view);
    template <typename Kind>
    typename Kind::Result runBy(DisplayPath path, const Scene& scene, const Kind& request);
    void deliver(DisplayPath path, const View& view);

    const Interruption& interruption_;
    double timeoutSeconds_;
    std::vector<BackendStatus> backends_;
    DeviceInfo device_;
    /// Found unedited, by path, so that a drag does not read their files for every frame.
    QHash<QString, KernelSource> knownPresets_;

    FrameTextures textures_;
    /// The last of each backend, since NVIDIA's driver keeps some memory of every context that is closed.
    std::map<Backend, std::shared_ptr<Device>> opened_;
    std::unique_ptr<Interop> interop_;
    /// Why this device has no interop, once that is known.
    QString interopProblem_;
    int registrations_ = 0;
    std::shared_ptr<SharedMemory> hostFrame_;
    /// Last, so that it ends before the memory that it has open.
    Worker worker_;
};

template <typename Kind>
typename Kind::Result FrameSource::runBy(DisplayPath path, const Scene& scene, const Kind& request)
{
    const Job job{.device = {device_.backend, device_.id},
                  .image = scene.image,
                  .stack = scene.stack,
                  .memory = scene.memory,
                  .depth = scene.depth,
                  .part = scene.range.band};
    if (path != DisplayPath::ClGl)
        return worker_.run(job, request, &interruption_, timeoutSeconds_);
    Session& session = interop_->session();
    session.progressListener = [this](double part) { interruption_.noteProgress(part); };
    auto result =
        session.serve(job, request, [&] { return interruption_.level() != Interruption::Level::None; });
    // A fault may have spoilt this process's driver for good, whereas a worker starts afresh.
    if (result.status == Outcome::Status::Faulted)
        closeInterop(result.failure());
    return result;
}

} // namespace lw
