#include "gpu/engine/frame_drawer.h"

#include "gpu/engine/launch_limits.h"
#include "gpu/graph/sizes.h"

#include <cmath>

namespace lw {
namespace {

double megapixelsOf(QSize size)
{
    return double(pixelCount(size)) / 1e6;
}

QRect beforePart(const View& view)
{
    return {0, 0, view.split, view.frameSize.height()};
}

QRect afterPart(const View& view)
{
    return {view.split, 0, view.frameSize.width() - view.split, view.frameSize.height()};
}

} // namespace

FrameDrawer::FrameDrawer(Workspace& workspace, StackRunner& runner)
    : workspace_(workspace), runner_(runner),
      millisecondsPerMegapixel_(workspace.device.info().isGpu ? 0 : 20)
{
}

void FrameDrawer::draw(const Job& job, const Canvas& frame, bool allowDraft)
{
    if (std::exchange(drawnStack_, job.stack) != job.stack)
        drawn_ = {};
    const TiledRun tiled(workspace_, runner_, job.image, job.stack);
    if (!needsTiles(job, tiled)) {
        try {
            const std::optional<Draft> draft = allowDraft ? draftFor(job, frame.view) : std::nullopt;
            drawWhole(job, frame, draft.value_or(Draft{1, {}, megapixelsOf(job.image.format.size)}));
            workspace_.reply.isDraft = draft.has_value();
            return;
        } catch (const OutOfDeviceMemory& shortage) {
            runner_.releaseFullSize();
            workspace_.dropReports();
            tiled.requireTileable(shortage);
            crowdingImage_ = job.image.pixels->id();
        }
    }
    if (drawn_.format.size == tiled.resultSize())
        drawn_ = {};
    drawLarge(job, frame, allowDraft);
}

void FrameDrawer::releaseUnusedBy(const Job& job)
{
    if (std::exchange(drawnImage_, job.image.pixels->id()) != job.image.pixels->id() ||
        !workspace_.isForWindow)
        drawn_ = {};
}

void FrameDrawer::collectTimings()
{
    workspace_.reply.steps = workspace_.pipeline.drain().steps;
    const std::vector<StepReport> steps = workspace_.takeReports();
    if (steps.empty())
        return;
    workspace_.reply.steps = steps;
    millisecondsPerMegapixel_ = 0;
    for (const StepReport& step : steps)
        millisecondsPerMegapixel_ += step.milliseconds() / drawnMegapixels_;
}

std::optional<DeviceImage> FrameDrawer::resultAt(const Job& job, QPoint pixel)
{
    TiledRun tiled(workspace_, runner_, job.image, job.stack);
    if (!QRect({}, tiled.resultSize()).contains(pixel))
        return std::nullopt;
    if (needsTiles(job, tiled))
        return tiled.compute({pixel, pixel});
    return runner_.keptResult(job.image, job.stack);
}

void FrameDrawer::computePixel(const Job& job, QPoint pixel)
{
    TiledRun tiled(workspace_, runner_, job.image, job.stack);
    if (!QRect({}, tiled.resultSize()).contains(pixel))
        return;
    const QRect area(pixel, pixel);
    const DeviceImage result =
        needsTiles(job, tiled) ? tiled.compute(area) : runner_.result(job.image, job.stack, 1, area);
    workspace_.reply.resultHasAlpha = result.format.hasAlpha;
    workspace_.pipeline.drain();
}

std::vector<quint32> FrameDrawer::countLastResult()
{
    constexpr int mostGroups = 1024;
    if (!drawn_.buffer)
        return {};
    std::vector<quint32> counts(1024);
    const std::shared_ptr<Buffer> buffer = workspace_.pool.take(counts.size() * sizeof(quint32));
    const bool isGpu = workspace_.device.info().isGpu;
    workspace_.device.fill(*buffer, 0, buffer->size, 0);
    const PlacedProgram program = workspace_.ownProgram("histogram.cl", {"lw_histogram"});
    workspace_.launcher.launch(program, 0,
                               {{std::min(drawnArea_.height(), isGpu ? mostGroups : 16), 1},
                                groupWithin({isGpu ? 256 : 1, 1}, program.program().facts(0).largestGroup),
                                {drawn_.buffer.get(), windowArgument(drawn_),
                                 byValue(qint32(drawn_.format.depth)), byValue(drawnArea_), buffer.get()}},
                               pixelCount(drawnArea_.size()));
    workspace_.device.read(*buffer, 0, std::as_writable_bytes(std::span(counts)));
    return counts;
}

bool FrameDrawer::needsTiles(const Job& job, const TiledRun& tiled) const
{
    return tiled.isAdvisable() || (tiled.isPossible() && crowdingImage_ == job.image.pixels->id());
}

bool FrameDrawer::allowsReduction(const Stack& stack)
{
    return std::none_of(stack.begin(), stack.end(), [&](const Step& step) {
        const KernelPtr kernel = runner_.filterOf(step.source);
        return kernel->native && (kernel->ownSize || !kernel->native->fixedSize.isNull());
    });
}

/// Zoomed out, a draft is the image reduced to the view's scale. Zoomed in, it is the part in view.
std::optional<FrameDrawer::Draft> FrameDrawer::draftFor(const Job& job, const View& view)
{
    constexpr double smoothFrameMilliseconds = 25;
    const QSize size = job.image.format.size;
    if (megapixelsOf(size) * millisecondsPerMegapixel_ < smoothFrameMilliseconds ||
        runner_.keptResult(job.image, job.stack) || !allowsReduction(job.stack))
        return std::nullopt;

    Draft draft;
    if (view.zoom < 0.75) {
        draft = {view.zoom, {}, megapixelsOf(reducedSize(size, view.zoom))};
    } else if (!runner_.filterOf(job.stack.back().source)->native) {
        draft.area = sourceOf(view, {{}, view.frameSize}, resultSize(job.stack, size));
        draft.megapixels = megapixelsOf(draft.area->size());
    }
    const bool isWorthIt = draft.megapixels > 0 && draft.megapixels < 0.6 * megapixelsOf(size);
    return isWorthIt ? std::optional(draft) : std::nullopt;
}

void FrameDrawer::drawWhole(const Job& job, const Canvas& frame, const Draft& plan)
{
    const DeviceImage result = runner_.result(job.image, job.stack, plan.scale, plan.area);
    if (frame.view.split > 0)
        resample(workspace_, runner_.upload(job.image, plan.scale), plan.scale, frame,
                 beforePart(frame.view));
    resample(workspace_, result, plan.scale, frame, afterPart(frame.view));
    workspace_.reply.resultHasAlpha = result.format.hasAlpha;
    drawnMegapixels_ = plan.megapixels;
    drawn_ = result;
    drawnArea_ = plan.area.value_or(result.window);
}

/// Only what is in view is computed. Where that is much, a draft comes from one small copy of the image.
void FrameDrawer::drawLarge(const Job& job, const Canvas& frame, bool allowDraft)
{
    constexpr double floatImagesAtOnce = 8;
    const double overviewMegapixels =
        std::min(4.0, double(workspace_.pool.limit()) / 16e6 / floatImagesAtOnce);
    const double scale = std::sqrt(overviewMegapixels / megapixelsOf(job.image.format.size));
    if (!allowDraft || frame.view.zoom >= 0.5 || scale >= 1) {
        drawInTiles(job.image, {}, frame, beforePart(frame.view));
        drawInTiles(job.image, job.stack, frame, afterPart(frame.view));
        return;
    }
    if (!runner_.keepsReduced(job.image, scale)) {
        const auto [overview, canvas] = reducedImage(workspace_, job.image.format, scale);
        drawInTiles(job.image, {}, canvas, overview.window);
        runner_.keepReduced(job.image, scale, overview);
    }
    drawWhole(job, frame, {scale, {}, overviewMegapixels});
    workspace_.reply.isDraft = !job.stack.empty() || frame.view.zoom > scale;
}

void FrameDrawer::drawInTiles(const HostImage& image, const Stack& stack, const Canvas& canvas,
                              const QRect& part)
{
    constexpr int flanks = 6;
    if (part.isEmpty())
        return;
    TiledRun tiled(workspace_, runner_, image, stack);
    const QSize size = tiled.resultSize();
    const auto blockFor = [&](QSize tile) {
        const auto side = [&](int ofTile, int ofImage, int ofPart) {
            return ofTile == ofImage
                       ? ofPart
                       : int(std::clamp<double>((ofTile - flanks) * canvas.view.zoom, 1, ofPart));
        };
        return QSize(side(tile.width(), size.width(), part.width()),
                     side(tile.height(), size.height(), part.height()));
    };
    tiled.inBlocks(part, blockFor, [&](const QRect& block) {
        const DeviceImage source = tiled.compute(sourceOf(canvas.view, block, size));
        resample(workspace_, source, 1, canvas, block);
        workspace_.reply.resultHasAlpha = source.format.hasAlpha;
    });
}

} // namespace lw
