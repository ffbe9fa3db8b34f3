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
    /// Goes where the scene's frames are made, since that engine has its result.
    Reply run(const Scene& scene, const decltype(Job::task)& task);
    /// As examineWith(), on the last step.
    Reply examine(Scene scene, const Lens& lens, QString& expressionFailure);

    void awaitReads(GLsync fence) { textures_.awaitReads(fence); }

private:
    Frame renderStack(const Scene& scene, const View& view, bool allowDraft);
    void useDevice(const DeviceChoice& choice);
    std::pair<DisplayPath, QString> choosePath(const Scene& scene);
    bool isPreset(const KernelSource& source);
    bool hasInterop();
    /// Draws into the interop's memory, and runs no filter.
    Job onePixelJob();
    void closeInterop(const QString& problem);
    FrameTarget targetFor(DisplayPath path, const View& view);
    Reply runBy(DisplayPath path, const Scene& scene, const decltype(Job::task)& task);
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

} // namespace lw
