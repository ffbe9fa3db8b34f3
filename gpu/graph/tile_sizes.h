#pragma once

#include "gpu/graph/planner.h"

namespace lw {

/// What a device has room for.
struct Room {
    quint64 bytes = 0;
    quint64 largestBuffer = 0;
    QSize largestTexture;
    /// So many tiles' inputs and results are on their way at once.
    int tilesOnTheirWay = 1;
    /// Buffers may be freed and allocated for each tile, which is slow.
    bool isTight = false;

    bool holds(const Demand& demand) const;
};

/// Whether the plan for a tile of this size fits, wherever it lies. The goal's own area is ignored.
bool tileFits(const BoundGraph& bound, Goal goal, QSize tile, const Room& room);

/// Rows as long as can be where their margins cost little, and otherwise a square. Nothing if not even a
/// pixel fits.
std::optional<QSize> largestTile(const BoundGraph& bound, const Goal& goal, const Room& room);

} // namespace lw
