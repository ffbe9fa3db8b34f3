#pragma once

#include "gpu/engine/resample.h"
#include "gpu/engine/tiled_run.h"

namespace lw {

/// Draws views of a stack's result, and computes no more of it than an interactive frame can afford.
class FrameDrawer {
public:
    FrameDrawer(Workspace& workspace, StackRunner& runner);

    /// Says in the reply whether it drew a draft, and whether the result has alpha.
    void draw(const Job& job, const Canvas& frame, bool allowDraft);
    void releaseUnusedBy(const Job& job);
    /// Waits for the last draw(), and puts its timings into the reply.
    void collectTimings();

    /// A window of the full result that holds the pixel; nothing while there is only a draft.
    std::optional<DeviceImage> resultAt(const Job& job, QPoint pixel);

    /// Runs the last step again, for that pixel at least.
    void computePixel(const Job& job, QPoint pixel);

    /// As in Reply::histogram.
    std::vector<quint32> countLastResult();

private:
    struct Draft {
        double scale = 1;
        std::optional<QRect> area;
        double megapixels = 0;
    };

    bool needsTiles(const Job& job, const TiledRun& tiled) const;
    bool allowsReduction(const Stack& stack);
    std::optional<Draft> draftFor(const Job& job, const View& view);
    void drawWhole(const Job& job, const Canvas& frame, const Draft& plan);
    void drawLarge(const Job& job, const Canvas& frame, bool allowDraft);
    void drawInTiles(const HostImage& image, const Stack& stack, const Canvas& canvas, const QRect& part);

    Workspace& workspace_;
    StackRunner& runner_;
    /// Of the last run, as the best guess for the next.
    double millisecondsPerMegapixel_;
    double drawnMegapixels_ = 0;
    /// An image that the device had no room for after all.
    quint64 crowdingImage_ = 0;
    /// The last result that was drawn in one piece, and the part of it that is right.
    DeviceImage drawn_;
    QRect drawnArea_;
    Stack drawnStack_;
    quint64 drawnImage_ = 0;
};

} // namespace lw
