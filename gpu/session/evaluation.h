#pragma once

#include "gpu/graph/tile_sizes.h"
#include "gpu/run/interpreter.h"

namespace lw {

/// The device has shown a plan to be wrong, and the next will know better. What it made is void.
struct PlanOutdated : std::exception {};

/// Computes one graph on a device: whole, in part, reduced, or in tiles with the bits that a whole run gives.
/// No tile or export that it gives is final before verify().
class Evaluation {
public:
    /// Throws an Error for a value that is wrong.
    Evaluation(Dispatcher& dispatcher, Interpreter& interpreter, Lessons& lessons, Graph graph,
               const PlanningRules& rules);
    Evaluation(const Evaluation&) = delete;
    Evaluation& operator=(const Evaluation&) = delete;

    /// Another graph, or this one by other rules, within the same request.
    Evaluation of(const Graph& graph) const { return of(graph, bound_.rules); }
    Evaluation of(const Graph& graph, const PlanningRules& rules) const;

    /// Verifies each, and has `work` start it again where its plan was wrong.
    void forEachFurtherBand(const std::function<void(Evaluation& band)>& work);

    const Graph& graph() const { return bound_.graph; }
    const PlanningRules& rules() const { return bound_.rules; }
    const Call& callOf(int node) const { return bound_.callOf(node); }
    /// Of the whole result.
    ImageFormat format() const;

    /// For the whole result, whatever is kept.
    const Plan& wholePlan() const;
    /// Right at least within `area`, if one is given. Its timings are the caller's.
    Interpreter::Run run(std::optional<QRect> area = {});
    /// Null unless the whole result is at hand.
    const DeviceImage* keptResult() const;

    /// Why it cannot run in tiles, if it cannot.
    std::optional<Diagnostic> tileObstacle() const;
    /// Whether tiles are possible, and the whole would strain the device.
    bool prefersTiles() const;
    /// Whether a tile can be made without going over the whole image first.
    bool hasLocalTiles() const;
    /// Unless tiles are possible, throws an Error that says why not, beside the shortage that calls for them.
    void requireTiles(const OutOfDeviceMemory& shortage) const;
    /// The result within `area`, as part of the pipeline's current piece.
    DeviceImage tile(const QRect& area);
    /// Hands `use` the blocks of `area` in rows, for it to take a tile() of. `blockFor` turns the size of the
    /// largest tile into that of a block. When memory runs short, it goes on with smaller ones.
    void inBlocks(const QRect& area, const std::function<QSize(QSize)>& blockFor,
                  const std::function<void(const QRect&)>& use);

    /// Queues what `target` holds of the result, in one piece where that fits.
    void exportTo(const HostImage& target);
    /// The same for `take`, which queues its own work on each piece.
    void exportPieces(const std::function<void(const DeviceImage&)>& take);

    /// Waits for the kernels where a plan had hopes. Throws PlanOutdated, or an Error for a band with colour.
    void verify();

    Dispatcher& dispatcher;
    Interpreter& interpreter;
    /// The pieces that were run.
    int tiles = 0;

private:
    Room roomForTiles() const;
    DeviceImage runInPipeline(const Plan& plan);
    /// Fills the nodes' buffers from the whole image, as must be done before any tile of the result.
    void gather();
    void gatherOnce(int node, const QString& what, const std::function<void()>& work);
    /// Puts all of a result together, for a node that may read it anywhere.
    void collect(int node);
    void fillBuffers(int node, const TileNeeds::Filling& filling);
    void cutUp(const Goal& goal, const QRect& area, const std::function<QSize(QSize)>& blockFor,
               const std::function<void(const QRect&)>& use);

    Rig& rig_;
    Lessons& lessons_;
    BoundGraph bound_;
    Room room_;
    bool hasGathered_ = false;
    /// Each frame of a drag asks for it twice: whether it fits, and to run it.
    mutable std::optional<Plan> wholePlan_;
};

} // namespace lw
