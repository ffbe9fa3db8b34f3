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

HostImage otherSideOf(const RenderRequest& request, const Graph& graph)
{
    const HostImage& pinned = request.pinned;
    return pinned.isNull() ? graph.source() : pinned.part(std::min(graph.part, pinned.format.furtherBands));
}

/// It shows the original where the result's pixels came from, so that both sides line up. Of a pinned result
/// only the size is known.
Canvas linedUp(Canvas frame, const RenderRequest& request, const Evaluation& evaluation)
{
    const bool isPinned = !request.pinned.isNull();
    const Movement movement = isPinned ? Movement() : movementOf(evaluation.graph());
    const QSizeF other = otherSideOf(request, evaluation.graph()).format.size;
    const QSizeF result = evaluation.format().size;
    const QPointF stretch(other.width() / result.width(), other.height() / result.height());
    if (movement.losesScale || (isPinned && other != result))
        frame.mapping = {stretch / 2 - QPointF(0.5, 0.5), {stretch.x(), 0}, {0, stretch.y()}};
    else if (movement.mapping != PixelMapping() || other != result)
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

/// One tile at a time.
void keepReduced(const Evaluation& evaluation, const HostImage& picture, double scale)
{
    Rig& rig = evaluation.dispatcher.rig;
    if (picture.isNull() || rig.kept.find({keyOf(picture), scale}))
        return;
    const auto [overview, canvas] = reducedImage(rig.pool, picture.format, scale);
    Evaluation plain = evaluation.of(graphOfPicture(picture));
    drawInTiles(plain, canvas, overview.window);
    rig.kept.keep({keyOf(picture), scale}, overview);
}

void keepReducedPictures(const Evaluation& evaluation, double scale)
{
    const Graph& graph = evaluation.graph();
    keepReduced(evaluation, graph.source(), scale);
    for (const Node& node : graph.nodes) {
        for (const QString& name : node.step.images.keys())
            keepReduced(evaluation, graph.fileOf(node, name), scale);
    }
}

std::optional<Levels> extremesInTiles(Evaluation& evaluation)
{
    std::optional<Levels> all;
    evaluation.inBlocks({{}, evaluation.format().size}, std::identity(), [&](const QRect& block) {
        if (const std::optional<Levels> own =
                extremesOf(evaluation.dispatcher, {evaluation.tile(block), block}))
            all = own->joined(all.value_or(*own));
    });
    evaluation.verify();
    return all;
}

Interpreter::Run runReduced(const Evaluation& evaluation, double scale)
{
    PlanningRules rules = evaluation.rules();
    rules.scale = scale;
    return evaluation.of(evaluation.graph(), rules).run();
}

bool isScalable(const Graph& graph)
{
    return std::ranges::all_of(graph.nodes, [](const Node& node) {
        return !node.kernel || (node.kernel->traits.isScalable && !node.carriesState());
    });
}

} // namespace

FrameDrawer::FrameDrawer(Rig& rig) : rig_(rig), millisecondsPerMegapixel_(rig.device.info().isGpu ? 0 : 20) {}

void FrameDrawer::draw(Evaluation& evaluation, const RenderRequest& request, RenderResult& result)
{
    if (std::exchange(drawnKey_, evaluation.graph().nodes.back().key) !=
        evaluation.graph().nodes.back().key) {
        drawn_ = {};
        tiledExtremes_.reset();
    }
    const Canvas frame{bufferFor(request), request.view};
    bool isLarge = needsTiles(evaluation);
    try {
        if (!isLarge) {
            const std::optional<Draft> draft =
                request.allowDraft ? draftFor(evaluation, frame) : std::nullopt;
            result.isDraft = draft.has_value();
            drawWhole(evaluation, request,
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
        drawLarge(evaluation, request, result);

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
    if (graph.part == 0 && graph.image.format.furtherBands > 0 && evaluation.hasLocalTiles())
        evaluation.forEachFurtherBand(
            [&](Evaluation& band) { result.bands.push_back(pixelInTile(band).front()); });
}

void FrameDrawer::computePixel(Evaluation& evaluation, QPoint pixel) const
{
    if (QRect({}, evaluation.format().size).contains(pixel))
        exactly(evaluation, {pixel, pixel});
}

void FrameDrawer::scope(Evaluation& evaluation, const ScopeRequest& request, ScopeResult& result)
{
    const QRect whole({}, evaluation.format().size);
    const QRect needed = request.grid ? request.grid->bounds() & whole : whole;
    if (needed.isEmpty())
        return;
    const bool isDrawn = drawn_.image.buffer && drawnKey_ == evaluation.graph().nodes.back().key;
    const bool hasNeeded = drawn_.scale == 1 ? drawn_.area.contains(needed) : !request.isExact;
    // The rest of a slow result follows once the values rest.
    if (isDrawn && !hasNeeded && request.grid && !request.isExact)
        return;
    const ScopedImage scoped = isDrawn && (hasNeeded || !request.grid) ? drawn_
                               : request.isExact                       ? exactly(evaluation, needed)
                                                                       : survey(evaluation);
    Dispatcher& dispatcher = evaluation.dispatcher;
    if (request.grid)
        result.pixels = pixelsOn(dispatcher, scoped, *request.grid);
    else
        result.histogram = histogramOf(
            dispatcher, scoped, rangeFinder_.coverage(dispatcher, evaluation.graph().source(), scoped));
}

ScopedImage FrameDrawer::exactly(Evaluation& evaluation, const QRect& area) const
{
    const DeviceImage image = needsTiles(evaluation) ? evaluation.tile(area) : evaluation.run(area).result;
    evaluation.verify();
    rig_.pipeline.drain();
    return {image, area};
}

ScopedImage FrameDrawer::survey(Evaluation& evaluation) const
{
    const double growth =
        megapixelsOf(evaluation.format().size) / megapixelsOf(evaluation.graph().image.format.size);
    const double scale =
        needsTiles(evaluation)
            ? std::min(overviewOf(evaluation.graph()).scale / std::sqrt(std::max(growth, 1.0)), 1.0)
            : 1;
    if (scale < 1)
        keepReducedPictures(evaluation, scale);
    rig_.pipeline.drain();
    const DeviceImage image = (scale < 1 ? runReduced(evaluation, scale) : evaluation.run()).result;
    return {image, image.window, scale};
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

FrameDrawer::Draft FrameDrawer::overviewOf(const Graph& graph) const
{
    constexpr double floatImagesAtOnce = 8;
    const double megapixels = std::min(4.0, double(rig_.pool.limit()) / 16e6 / floatImagesAtOnce);
    return {std::sqrt(megapixels / megapixelsOf(graph.image.format.size)), {}, megapixels};
}

std::pair<Canvas, Canvas> FrameDrawer::canvasesFor(const RenderRequest& request, const Evaluation& evaluation,
                                                   const RangeSubject& result, const RangeSubject& other)
{
    const auto canvasFor = [&](const RangeSubject& subject, HeldRanges& held) {
        Canvas frame{bufferFor(request), request.view};
        const ViewRange fitted = rangeFinder_.resolve(evaluation.dispatcher, request.view.range,
                                                      evaluation.graph().source(), subject);
        frame.view.range =
            held.rangeFor(request.view, drawnKey_, subject.depth, fitted, rangeFinder_.isSourceBlank());
        return frame;
    };
    Canvas after = canvasFor(result, heldAfter_);
    if (request.view.split == 0)
        return {after, after};
    Canvas before = linedUp(canvasFor(other, heldBefore_), request, evaluation);
    // Fitted apart, two pictures that differ by a gain would look the same.
    if (ViewRange& left = before.view.range, &right = after.view.range;
        left.mode == ViewRange::Mode::Fitted && right.mode == left.mode && left.map == right.map)
        left.levels = right.levels = left.levels.joined(right.levels);
    return {after, before};
}

void FrameDrawer::drawWhole(Evaluation& evaluation, const RenderRequest& request, const Draft& draft,
                            RenderResult& result)
{
    const auto [image, timings] =
        draft.scale == 1 ? evaluation.run(draft.area) : runReduced(evaluation, draft.scale);
    drawn_ = {image, draft.area.value_or(image.window), draft.scale};
    const HostImage other = otherSideOf(request, evaluation.graph());
    const auto otherOnDevice = [&] {
        const DeviceImage kept = evaluation.interpreter.keptPicture(other, {keyOf(other), draft.scale});
        return ScopedImage{kept, kept.window, draft.scale};
    };
    const auto [after, before] =
        canvasesFor(request, evaluation, {image.format.depth, [&] { return drawn_; }},
                    {other.format.depth, otherOnDevice});
    result.range = after.view.range;
    resample(evaluation.dispatcher, image, draft.scale, after, afterPart(request.view));
    if (request.view.split > 0)
        resample(evaluation.dispatcher, otherOnDevice().image, draft.scale, before, beforePart(request.view));
    if (timings.empty())
        return;
    millisecondsPerMegapixel_ = 0;
    for (const StageTiming& timing : timings)
        timing.addTo(result.steps);
    for (const StepReport& step : result.steps)
        millisecondsPerMegapixel_ += step.milliseconds() / draft.megapixels;
}

/// Only what is in view is computed. Where that is much, a draft comes from one small copy of the image.
void FrameDrawer::drawLarge(Evaluation& evaluation, const RenderRequest& request, RenderResult& result)
{
    const Graph& graph = evaluation.graph();
    const View& view = request.view;
    const HostImage other = view.split > 0 ? otherSideOf(request, graph) : HostImage();
    if (drawn_.scale == 1)
        drawn_ = {};
    const Draft overview = overviewOf(graph);
    result.isDraft = false;
    if (request.allowDraft && view.zoom < 0.5 && overview.scale < 1) {
        keepReducedPictures(evaluation, overview.scale);
        keepReduced(evaluation, other, overview.scale);
        drawWhole(evaluation, request, overview, result);
        result.isDraft = graph.last() > 0 || view.zoom > overview.scale;
        return;
    }
    Evaluation plain = evaluation.of(graphOfPicture(otherSideOf(request, graph)));
    RangeSubject own{evaluation.format().depth,
                     [&] { return drawn_.image.buffer ? drawn_ : drawn_ = survey(evaluation); }};
    // Whoever asks for the ends of the data, as of a difference, must get the true ones.
    if (view.range.mode == ViewRange::Mode::Fitted)
        own.extremes = [&] {
            return tiledExtremes_ ? tiledExtremes_ : tiledExtremes_ = extremesInTiles(evaluation);
        };
    const auto [after, before] =
        canvasesFor(request, evaluation, own, {other.format.depth, [&] { return survey(plain); }});
    result.range = after.view.range;
    drawInTiles(evaluation, after, afterPart(view));
    drawInTiles(plain, before, beforePart(view));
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
