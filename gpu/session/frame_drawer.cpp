#include "gpu/session/frame_drawer.h"

#include "gpu/graph/movement.h"
#include "gpu/run/results_of_buffers.h"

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

/// It shows the original where the result's pixels came from, so that both sides line up.
Canvas canvasForOriginal(Canvas frame, const Evaluation& evaluation)
{
    const Movement movement = movementOf(evaluation.graph());
    const QSizeF original = evaluation.graph().image.format.size;
    const QSizeF result = evaluation.format().size;
    const QPointF stretch(original.width() / result.width(), original.height() / result.height());
    if (movement.losesScale)
        frame.mapping = {stretch / 2 - QPointF(0.5, 0.5), {stretch.x(), 0}, {0, stretch.y()}};
    else if (movement.mapping != PixelMapping() || original != result)
        frame.mapping = movement.mapping;
    return frame;
}

void drawInTiles(Evaluation& evaluation, const Canvas& canvas, const QRect& part)
{
    constexpr int flanks = 6;
    if (part.isEmpty())
        return;
    const QSize size = evaluation.format().size;
    const PixelMapping mapping = canvas.mapping.value_or(PixelMapping());
    const bool isTurned = mapping.across.y() != 0 || mapping.down.x() != 0;
    const double spread = std::max(std::abs(mapping.across.x()) + std::abs(mapping.down.x()),
                                   std::abs(mapping.across.y()) + std::abs(mapping.down.y()));
    const auto blockFor = [&](QSize tile) {
        // A block that is turned is square, since its rows are not the image's.
        if (const int side = int(std::sqrt(double(pixelCount(tile)))); isTurned)
            tile = {side, side};
        const auto side = [&](int ofTile, int ofImage, int ofPart) {
            return ofTile == ofImage && !isTurned
                       ? ofPart
                       : int(std::clamp<double>((ofTile - flanks) * canvas.view.zoom / spread -
                                                    (canvas.mapping ? flanks : 0),
                                                1, ofPart));
        };
        return QSize(side(tile.width(), size.width(), part.width()),
                     side(tile.height(), size.height(), part.height()));
    };
    evaluation.inBlocks(part, blockFor, [&](const QRect& block) {
        resample(evaluation.dispatcher, evaluation.tile(sourceOf(canvas, block, size)), 1, canvas, block);
    });
    evaluation.verify();
}

/// Reduces the image and each file, one tile at a time.
void keepReducedPictures(const Evaluation& evaluation, double scale)
{
    const Graph& graph = evaluation.graph();
    Rig& rig = evaluation.dispatcher.rig;
    std::vector<HostImage> pictures = {graph.source()};
    for (const Node& node : graph.nodes) {
        for (const QString& name : node.step.images.keys())
            pictures.push_back(graph.fileOf(node, name));
    }
    for (const HostImage& picture : pictures) {
        if (picture.isNull() || rig.kept.find({keyOf(picture), scale}))
            continue;
        const auto [overview, canvas] = reducedImage(rig.pool, picture.format, scale);
        Evaluation plain = evaluation.of(graphOfPicture(picture));
        drawInTiles(plain, canvas, overview.window);
        rig.kept.keep({keyOf(picture), scale}, overview);
    }
}

bool isScalable(const Graph& graph)
{
    return std::ranges::all_of(
        graph.nodes, [](const Node& node) { return !node.kernel || node.kernel->traits.isScalable; });
}

} // namespace

FrameDrawer::FrameDrawer(Rig& rig) : rig_(rig), millisecondsPerMegapixel_(rig.device.info().isGpu ? 0 : 20) {}

void FrameDrawer::draw(Evaluation& evaluation, const RenderRequest& request, RenderResult& result)
{
    if (std::exchange(drawnKey_, evaluation.graph().nodes.back().key) != evaluation.graph().nodes.back().key)
        drawn_ = {};
    const Canvas frame{bufferFor(request), request.view};
    bool isLarge = needsTiles(evaluation);
    try {
        if (!isLarge) {
            const std::optional<Draft> draft =
                request.allowDraft ? draftFor(evaluation, frame) : std::nullopt;
            result.isDraft = draft.has_value();
            drawWhole(evaluation, frame,
                      draft.value_or(Draft{1, {}, megapixelsOf(evaluation.graph().image.format.size)}),
                      result);
        }
    } catch (const OutOfDeviceMemory& shortage) {
        rig_.kept.releaseFullSize();
        evaluation.requireTiles(shortage);
        crowdingImage_ = evaluation.graph().nodes.front().key;
        isLarge = true;
    }
    if (isLarge)
        drawLarge(evaluation, frame, request.allowDraft, result);

    if (request.target.hostMemory)
        rig_.device.read(frame.buffer, 0,
                         request.target.hostMemory->bytes().first(request.view.frameBytes()));
    else
        rig_.device.finish();
    if (const std::vector<StepReport> inTiles = rig_.pipeline.drain().steps; !inTiles.empty())
        result.steps = inTiles;
    for (const Node& node :
         result.steps.empty() || result.isDraft ? std::span<const Node>() : evaluation.graph().nodes) {
        if (rig_.kept.outputs.contains(node.key) && node.origin < result.steps.size())
            result.steps[node.origin].outputs.insert(rig_.kept.outputs[node.key]);
    }
    Messages& messages = evaluation.dispatcher.messages;
    if (!result.steps.empty())
        keptMessages_ = messages;
    else if (evaluation.graph().last() > 0)
        messages = keptMessages_;
}

void FrameDrawer::probe(Evaluation& evaluation, QPoint pixel, ProbeResult& result) const
{
    const Graph& graph = evaluation.graph();
    if (!QRect({}, evaluation.format().size).contains(pixel))
        return;
    const auto pixelInTile = [&](Evaluation& of) {
        const DeviceImage tile = of.tile({pixel, pixel});
        of.verify();
        const std::array<double, 4> values = readPixel(rig_.device, tile, pixel);
        rig_.pipeline.drain();
        return values;
    };
    const DeviceImage* kept = evaluation.keptResult();
    if (!kept && graph.last() > 0 && !needsTiles(evaluation))
        return;
    const std::array<double, 4> values =
        kept ? readPixel(rig_.device, *kept, pixel) : pixelInTile(evaluation);
    result.pixel.assign(values.begin(), values.end());
    // Filtering each whole band would take too long for a move of the pointer.
    if (graph.image.format.furtherBands > 0 && evaluation.hasLocalTiles())
        evaluation.forEachFurtherBand(
            [&](Evaluation& band) { result.bands.push_back(pixelInTile(band).front()); });
}

void FrameDrawer::computePixel(Evaluation& evaluation, QPoint pixel) const
{
    if (!QRect({}, evaluation.format().size).contains(pixel))
        return;
    if (needsTiles(evaluation))
        evaluation.tile({pixel, pixel});
    else
        evaluation.run(QRect(pixel, pixel));
    evaluation.verify();
    rig_.pipeline.drain();
}

std::vector<quint32> FrameDrawer::countLastResult(const Evaluation& evaluation) const
{
    constexpr int mostGroups = 1024;
    if (!drawn_.buffer)
        return {};
    std::vector<quint64> counts(1024);
    const std::shared_ptr<Buffer> buffer = rig_.pool.take(counts.size() * sizeof(quint64));
    const bool isGpu = rig_.device.info().isGpu;
    rig_.device.fill(*buffer, 0, buffer->size, 0);
    const Storage storage = Storage::of(drawn_.format);
    Dispatcher& dispatcher = evaluation.dispatcher;
    dispatcher.launchOwn(
        dispatcher.load(ownProgram("histogram.cl", {"lw_histogram"}, {storage})), 0,
        {{std::min(drawnArea_.height(), isGpu ? mostGroups : 16), 1},
         {isGpu ? 256 : 1, 1},
         {drawn_.buffer.get(), windowArgument(drawn_.window), byValue<qint32>(storage.code()),
          byValue(shownWhiteOf(storage.depth)), windowArgument(drawnArea_), buffer.get()}},
        pixelCount(drawnArea_.size()));
    rig_.device.read(*buffer, 0, std::as_writable_bytes(std::span(counts)));
    return {counts.begin(), counts.end()};
}

void FrameDrawer::release()
{
    drawn_ = {};
    ownFrame_.reset();
}

bool FrameDrawer::needsTiles(const Evaluation& evaluation) const
{
    return evaluation.prefersTiles() ||
           (crowdingImage_ == evaluation.graph().nodes.front().key && !evaluation.tileObstacle());
}

/// Zoomed out, a draft is the image reduced to the view's scale. Zoomed in, it is the part in view.
std::optional<FrameDrawer::Draft> FrameDrawer::draftFor(const Evaluation& evaluation,
                                                        const Canvas& frame) const
{
    constexpr double smoothFrameMilliseconds = 25;
    const Graph& graph = evaluation.graph();
    const QSize size = graph.image.format.size;
    const View& view = frame.view;
    if (megapixelsOf(size) * millisecondsPerMegapixel_ < smoothFrameMilliseconds || graph.last() == 0 ||
        evaluation.keptResult() || !isScalable(graph))
        return std::nullopt;

    Draft draft;
    if (view.zoom < 0.75) {
        draft = {view.zoom, {}, megapixelsOf(reducedSize(size, view.zoom))};
    } else if (graph.nodes.back().kernel->traits.computesParts) {
        draft.area = sourceOf(frame, {{}, view.frameSize}, evaluation.format().size);
        draft.megapixels = megapixelsOf(draft.area->size());
    }
    const bool isWorthIt = draft.megapixels > 0 && draft.megapixels < 0.6 * megapixelsOf(size);
    return isWorthIt ? std::optional(draft) : std::nullopt;
}

void FrameDrawer::drawWhole(Evaluation& evaluation, const Canvas& frame, const Draft& draft,
                            RenderResult& result)
{
    PlanningRules rules = evaluation.rules();
    rules.scale = draft.scale;
    const auto [image, timings] =
        draft.scale == 1 ? evaluation.run(draft.area) : evaluation.of(evaluation.graph(), rules).run();
    resample(evaluation.dispatcher, image, draft.scale, frame, afterPart(frame.view));
    if (frame.view.split > 0) {
        const HostImage source = evaluation.graph().source();
        resample(evaluation.dispatcher,
                 evaluation.interpreter.keptPicture(source, {keyOf(source), draft.scale}), draft.scale,
                 canvasForOriginal(frame, evaluation), beforePart(frame.view));
    }
    drawn_ = image;
    drawnArea_ = draft.area.value_or(image.window);
    if (timings.empty())
        return;
    millisecondsPerMegapixel_ = 0;
    for (const StageTiming& timing : timings)
        timing.addTo(result.steps);
    for (const StepReport& step : result.steps)
        millisecondsPerMegapixel_ += step.milliseconds() / draft.megapixels;
}

/// Only what is in view is computed. Where that is much, a draft comes from one small copy of the image.
void FrameDrawer::drawLarge(Evaluation& evaluation, const Canvas& frame, bool allowDraft,
                            RenderResult& result)
{
    constexpr double floatImagesAtOnce = 8;
    const Graph& graph = evaluation.graph();
    if (drawn_.format.size == evaluation.format().size)
        drawn_ = {};
    const double overviewMegapixels = std::min(4.0, double(rig_.pool.limit()) / 16e6 / floatImagesAtOnce);
    const double scale = std::sqrt(overviewMegapixels / megapixelsOf(graph.image.format.size));
    result.isDraft = false;
    if (allowDraft && frame.view.zoom < 0.5 && scale < 1) {
        keepReducedPictures(evaluation, scale);
        drawWhole(evaluation, frame, {scale, {}, overviewMegapixels}, result);
        result.isDraft = graph.last() > 0 || frame.view.zoom > scale;
        return;
    }
    drawInTiles(evaluation, frame, afterPart(frame.view));
    if (frame.view.split > 0) {
        Evaluation original = evaluation.of(graphOfPicture(graph.source()));
        drawInTiles(original, canvasForOriginal(frame, evaluation), beforePart(frame.view));
    }
}

Buffer& FrameDrawer::bufferFor(const RenderRequest& request)
{
    const FrameTarget& target = request.target;
    if (target.ownBuffer)
        return *target.ownBuffer;
    if (target.hostMemory) {
        if (!ownFrame_ || ownFrame_->size < request.view.frameBytes())
            ownFrame_ = rig_.pool.take(target.hostMemory->bytes().size());
        return *ownFrame_;
    }
    if (target.exportedBuffer != importedHandle_) {
        importedFrame_.reset();
        importedFrame_ = rig_.device.importBuffer(target.exportedBuffer, target.exportedSize);
        importedHandle_ = target.exportedBuffer;
    }
    return *importedFrame_;
}

} // namespace lw
