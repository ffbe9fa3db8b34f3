#pragma once

#include "gpu/graph/lessons.h"
#include "gpu/kernel/call.h"

namespace lw {

/// All that decides a plan beside the graph, and the part of it that is wanted.
struct PlanningRules {
    Platform platform;
    /// Below 1 for a draft from reduced pictures.
    double scale = 1;
    bool fuses = false;
    /// Each node's whole result stays on the device, for as long as there is room.
    bool keepsResults = false;
    /// The source stays there too, in place of passing through the pipeline.
    bool keepsSource = false;
    bool readsOutputs = true;
    bool writesRows = false;
    /// A file as large as the input is cut into tiles with it beyond this. A smaller one may be a table.
    quint64 mostBytesOfWholeFile = 0;

    /// An export replaces the numbers that its program is to work out. It is given each call before the
    /// result is known.
    std::function<void(PlannedImage&)> openSource;
    std::function<void(Call&)> openCall;
};

/// A graph with the values, sizes and storages of its nodes worked out. Nothing has a slot yet.
struct BoundGraph {
    /// Throws an Error for a value that is wrong or missing.
    BoundGraph(Graph of, PlanningRules by, const Lessons& lessons = {});

    const Call& callOf(int node) const { return calls[size_t(node) - 1]; }
    const PlannedImage& resultOf(int node) const { return node == 0 ? source : callOf(node).result; }
    /// A file or a table.
    HostImage pixelsOf(int node, const QString& parameter) const;
    /// The nodes that give it a picture of another size than its input's, which it may read anywhere.
    QList<int> wholeFeedsOf(int node) const;
    /// Throws SourceError where that node cannot run in tiles.
    const TileNeeds& tileNeedsOf(int node) const;
    QList<int> runningNodes() const;
    /// Whether it must go over the whole image before any tile. Throws as tileNeedsOf() does.
    bool gathers(int node) const
    {
        return !tileNeedsOf(node).fillings.empty() || !wholeFeedsOf(node).isEmpty();
    }
    /// Throws a SourceError that says why, unless a tile can be made from the pixels around it alone.
    void requireLocalTiles() const;

    Graph graph;
    PlanningRules rules;
    PlannedImage source;
    std::vector<Call> calls;
    /// For each node, the nodes that use it, once for each use. Only those that run count.
    std::vector<QList<int>> users;
    /// Those that run for their outputs alone, and then the last.
    QList<int> ends;
    Diagnostics warnings;

private:
    void findUsers();
    Call bind(int index, QSize fullInputSize, const Lessons& lessons) const;
    void bindPictures(Call& call) const;
    Storage storageOf(const Call& call, const Lessons& lessons) const;

    mutable std::map<int, TileNeeds> tileNeeds_;
};

} // namespace lw
