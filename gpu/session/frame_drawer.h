#pragma once

#include "gpu/run/resample.h"
#include "gpu/session/evaluation.h"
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
    /// As in a HistogramResult.
    std::vector<quint32> countLastResult(const Evaluation& evaluation) const;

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
    void drawWhole(Evaluation& evaluation, const Canvas& frame, const Draft& draft, RenderResult& result);
    void drawLarge(Evaluation& evaluation, const Canvas& frame, bool allowDraft, RenderResult& result);
    Buffer& bufferFor(const RenderRequest& request);

    Rig& rig_;
    /// Of the last run, as the best guess for the next.
    double millisecondsPerMegapixel_;
    /// An image that the device had no room for after all.
    QByteArray crowdingImage_;
    /// The last result that was drawn in one piece, the part of it that is right, and its node's key.
    DeviceImage drawn_;
    QRect drawnArea_;
    QByteArray drawnKey_;

    QByteArray importedHandle_;
    std::unique_ptr<Buffer> importedFrame_;
    std::shared_ptr<Buffer> ownFrame_;
    /// Those of the run whose result is kept, for frames that only show it again.
    Messages keptMessages_;
};

} // namespace lw
