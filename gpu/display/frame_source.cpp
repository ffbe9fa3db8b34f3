#include "gpu/display/frame_source.h"

#include "gpu/backends/backends.h"
#include "gpu/graph/graph.h"
#include "gpu/inspect/examination.h"
#include "gpu/library/library.h"

#include <bit>

namespace lw {
namespace {

constexpr View onePixelView{{1, 1}};

} // namespace

FrameSource::FrameSource(const Interruption& interruption, double timeoutSeconds)
    : interruption_(interruption), timeoutSeconds_(timeoutSeconds)
{
}

FrameSource::~FrameSource() = default;

const std::vector<BackendStatus>& FrameSource::backends()
{
    if (backends_.empty())
        backends_ = backendsOf(worker_.run({}, SurveyRequest()));
    return backends_;
}

Frame FrameSource::render(const Scene& scene, const View& view, bool allowDraft)
{
    if (!scene.lens.isOn() || scene.stack.empty())
        return renderStack(scene, view, allowDraft);
    Scene seen = scene;
    seen.stack = seenThrough(scene.lens, scene.stack, scene.image.format);
    Frame frame = renderStack(seen, view, allowDraft);
    const bool hasWatchFaulted =
        frame.reply.status == Outcome::Status::Faulted && !scene.lens.expression.isEmpty();
    if (frame.reply.status == Outcome::Status::Refused || hasWatchFaulted) {
        const QString failure = hasWatchFaulted ? faultOfExpression() : lensFailureOf(frame.reply);
        frame = renderStack(scene, view, allowDraft);
        if (frame.reply.isDone() || !hasWatchFaulted)
            frame.lensFailure = failure;
    } else if (!frame.reply.steps.empty()) {
        if (!frame.reply.steps.back().passes.empty())
            frame.lensSummary = summaryOf(frame.reply.steps.back(), scene.resultSize);
        frame.reply.steps.pop_back();
    }
    return frame;
}

ExamineResult FrameSource::examine(Scene scene, const Lens& lens, QString& expressionFailure)
{
    if (scene.stack.empty())
        return {};
    const auto runWith = [&](const Lens& each) {
        scene.stack.back().lens = each;
        return run(scene, ExamineRequest());
    };
    return examineWith(lens, runWith, expressionFailure);
}

Frame FrameSource::renderStack(const Scene& scene, const View& view, bool allowDraft)
{
    Frame frame{.view = view, .imageId = scene.imageId(), .resultSize = scene.resultSize};
    try {
        useDevice(scene.device);
        std::tie(frame.path, frame.pathReason) = choosePath(scene);
        frame.reply = runBy(frame.path, scene,
                            RenderRequest{view, allowDraft, targetFor(frame.path, view), scene.pinned});
        frame.reply.device = device_;
        // A worker that cannot open the window's memory faults too, and that is no kernel's doing.
        if (frame.path == DisplayPath::CudaGl && frame.reply.status == Outcome::Status::Faulted) {
            const Outcome trial = drawOnePixel(&interruption_);
            if (trial.status == Outcome::Status::Faulted)
                throw Error(trial.failure());
        }
        if (!frame.reply.isDone())
            return frame;
        deliver(frame.path, view);
    } catch (const Error& error) {
        if (frame.path == DisplayPath::Copy) {
            frame.reply = resultIn<RenderResult>(Outcome::failed(Outcome::Status::Refused, error.message()));
            return frame;
        }
        closeInterop(error.message());
        return renderStack(scene, view, allowDraft);
    }
    frame.texture = textures_.swap();
    frame.range = frame.reply.range;
    frame.depth = frame.reply.format.depth;
    frame.isDraft = frame.reply.isDraft;
    frame.registrations = registrations_;
    return frame;
}

void FrameSource::useDevice(const DeviceChoice& choice)
{
    const DeviceInfo chosen = chooseDevice(choice, backends());
    if (chosen.id != device_.id)
        closeInterop({});
    device_ = chosen;
}

std::pair<DisplayPath, QString> FrameSource::choosePath(const Scene& scene)
{
    if (!device_.isGpu)
        return {DisplayPath::Copy, Tr::tr("This device is no GPU, so frames are copied into the viewport.")};
    const bool isTrusted =
        device_.backend == Backend::Cuda || !scene.isProtected ||
        std::all_of(scene.stack.begin(), scene.stack.end(), [this](const Step& step) {
            return step.lens.expression.isEmpty() && (isOwnSource(step.source) || isPreset(step.source));
        });
    if (!isTrusted && interopProblem_.isEmpty()) {
        return {DisplayPath::Copy,
                Tr::tr("Protection runs this kernel in a process of its own, with which OpenCL "
                       "cannot share memory. Switch Protection off to use CL-GL.")};
    }
    if (!hasInterop()) {
        return {DisplayPath::Copy,
                Tr::tr("The device and the window's GL cannot share a texture: %1").arg(interopProblem_)};
    }
    if (device_.backend == Backend::Cuda)
        return {DisplayPath::CudaGl,
                Tr::tr("Kernels run in a process of their own, and frames stay on the GPU.")};
    return {
        DisplayPath::ClGl,
        scene.isProtected
            ? Tr::tr("Unedited presets run in the window's process, and frames stay on the GPU.")
            : Tr::tr("Protection is off: kernels run in the window's process, and frames stay on the GPU.")};
}

bool FrameSource::isPreset(const KernelSource& source)
{
    if (knownPresets_.contains(source.path) && knownPresets_[source.path] == source)
        return true;
    if (!isUneditedPreset(source))
        return false;
    knownPresets_[source.path] = source;
    return true;
}

/// Drivers' lists of extensions are wrong both ways, so one pixel makes the whole trip.
bool FrameSource::hasInterop()
{
    if (interop_ || !interopProblem_.isEmpty())
        return interop_ != nullptr;
    try {
        std::shared_ptr<Device>& opened = opened_[device_.backend];
        if (opened && opened->info().id != device_.id)
            opened.reset();
        // Listed anew: without its cache PoCL has no device in this process, which shifts the others' places.
        if (!opened)
            opened = openDevice(chooseDevice({device_.backend, device_.id}), Sharing::CurrentGlContext);
        interop_ = std::make_unique<Interop>(opened);
        interop_->target(onePixelView.frameBytes());
        if (device_.backend == Backend::Cuda) {
            if (const Outcome trial = drawOnePixel(nullptr); !trial.isDone())
                throw Error(trial.failure());
        }
        deliver(DisplayPath::ClGl, onePixelView);
    } catch (const Error& error) {
        closeInterop(error.message());
    }
    return interop_ != nullptr;
}

Outcome FrameSource::drawOnePixel(const Interruption* interruption)
{
    return worker_.run({{device_.backend, device_.id}, HostImage::allocate({onePixelView.frameSize})},
                       RenderRequest{onePixelView, false, interop_->target(onePixelView.frameBytes())},
                       interruption);
}

void FrameSource::closeInterop(const QString& problem)
{
    if (interop_)
        worker_.stop();
    interop_.reset();
    if (!problem.isEmpty())
        opened_.erase(device_.backend);
    interopProblem_ = problem;
}

FrameTarget FrameSource::targetFor(DisplayPath path, const View& view)
{
    if (path != DisplayPath::Copy)
        return interop_->target(view.frameBytes());
    if (!hostFrame_ || hostFrame_->bytes().size() < view.frameBytes())
        hostFrame_ = SharedMemory::create(std::bit_ceil(view.frameBytes()));
    return {hostFrame_};
}

void FrameSource::deliver(DisplayPath path, const View& view)
{
    if (!textures_.backHolds(view.frameSize)) {
        if (interop_)
            interop_->forget(textures_.back());
        textures_.growBack(view.frameSize);
    }
    if (path == DisplayPath::Copy)
        textures_.upload(hostFrame_->bytes().first(view.frameBytes()), view.frameSize);
    else
        registrations_ += interop_->deliver(textures_.back(), view.frameSize) ? 1 : 0;
}

} // namespace lw
