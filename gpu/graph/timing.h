#pragma once

#include "gpu/graph/graph.h"

namespace lw {

/// What a stack wants of a source's frames.
struct TimeNeeds {
    /// The other frames that it reads, counted from the one in hand.
    QList<int> offsets;
    /// Its result changes with time, also where its source does not.
    bool changes = false;
    /// It has a state, so each frame needs all those before it.
    bool carriesState = false;
    /// Only its result for the last frame is wanted.
    bool isSummary = false;
    /// The longest range of a `@time`, and the time of the last keyframe; 0 without one.
    double loopSeconds = 0;
    double lastKeySeconds = 0;
};

/// Of a stack that cannot run, none.
TimeNeeds timeNeedsOf(std::span<const Step> stack);

/// The steps, as they run for that frame.
Stack stackAt(Stack stack, const Moment& moment);

/// Gives each node the values of the moment, and the other frames that it asks for. Where those have been
/// through earlier steps, it adds nodes that repeat them for that frame.
void placeInTime(Graph& graph, const Moment& moment);

} // namespace lw
