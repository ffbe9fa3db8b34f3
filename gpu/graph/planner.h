#pragma once

#include "gpu/graph/binding.h"

namespace lw {

/// What one plan is to bring about.
struct Goal {
    int node = 0;
    /// Nothing for all of it.
    std::optional<QRect> area;
    /// Each picture is stored only as far as it is needed, and buffers have been filled before. Otherwise all
    /// are stored whole, and may be right only where they are needed.
    bool isTile = false;
    /// In a tile: this pass of the node fills its buffers, and no result is made.
    std::optional<size_t> filling;
    /// In a tile: the result goes into its place in the image that is kept under keyOfWhole().
    bool isCollected = false;
};

/// Walks back from the goal to find what each node must give, and then forward to write the plan. It stops at
/// results of which `isKept` knows.
Plan planFor(const BoundGraph& bound, const Goal& goal,
             const std::function<bool(const KeptKey&)>& isKept = {});

/// Reads the outputs and rows of a node whose buffers were filled in tiles.
Plan planReport(const BoundGraph& bound, int node);

KeptKey keyOfResult(const BoundGraph& bound, int node);
/// Tiles recall the nodes of BoundGraph::wholeFeedsOf() by this.
KeptKey keyOfWhole(const BoundGraph& bound, int node);

} // namespace lw
