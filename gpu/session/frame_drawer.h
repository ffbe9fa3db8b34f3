#pragma once

#include "gpu/run/resample.h"
#include "gpu/session/evaluation.h"
#include "gpu/session/held_ranges.h"
#include "gpu/session/range_finder.h"
#include "gpu/session/requests.h"

namespace lw {

/// Draws views of a graph's result, and computes no more of it than an interactive frame can afford.
class FrameDrawer {
public:
    explicit FrameDrawer(Rig& rig);

    /// Waits for the frame.
    void draw(Evaluation& evaluation, const RenderRequest& request, RenderResult& result);
    void probe(Evaluation& evaluation, QPoint pixel, ProbeResult& result) const;
    /// Runs the last step again, for that pixel at least.
    void computePixel(Evaluation& evaluation, QPoint pixel) const;
    void scope(Evaluation& evaluation, const ScopeRequest& request, ScopeResult& result);

    /// For a request that needs the room.
    void release();

private:
    struct Draft {
        double scale = 1;
        std::optional<QRect> area;
        double megapixels = 0;
    };

    bool needsTiles(const Evaluation& evaluation) const;
    std::optional<Draft> draftFor(const Evaluation& evaluation, const Canvas& frame) const;
    void drawWhole(Evaluation& evaluation, const RenderRequest& request, const Draft& draft,
                   RenderResult& result);
    void drawLarge(Evaluation& evaluation, const RenderRequest& request, RenderResult& result);
    /// For the result and for the other side of the split, with their ranges resolved.
    std::pair<Canvas, Canvas> canvasesFor(const RenderRequest& request, const Evaluation& evaluation,
                                          const RangeSubject& result, const RangeSubject& other);
    Draft overviewOf(const Graph& graph) const;
    /// All of the result, reduced where it runs in tiles.
    ScopedImage survey(Evaluation& evaluation) const;
    ScopedImage exactly(Evaluation& evaluation, const QRect& area) const;
    Buffer& bufferFor(const RenderRequest& request);

    Rig& rig_;
    /// Of the last run, as the best guess for the next.
    double millisecondsPerMegapixel_;
    /// An image that the device had no room for after all.
    QByteArray crowdingImage_;
    /// The last result that was drawn in one piece, and its node's key.
    ScopedImage drawn_;
    QByteArray drawnKey_;
    std::optional<Levels> tiledExtremes_;
    RangeFinder rangeFinder_;
    HeldRanges heldAfter_;
    HeldRanges heldBefore_;

    QByteArray importedHandle_;
    std::unique_ptr<Buffer> importedFrame_;
    std::shared_ptr<Buffer> ownFrame_;
    /// Those of the run whose result is kept, for frames that only show it again.
    Messages keptMessages_;
};

} // namespace lw
