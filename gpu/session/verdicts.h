#pragma once

#include "gpu/graph/binding.h"
#include "gpu/run/dispatcher.h"

// What follows from a plan's hopes being wrong.
namespace lw {

/// Notes the first node whose hope was wrong, since those after it have seen wrong pixels. False if there is
/// none. Throws an Error where no other plan would do better.
bool learnFrom(const std::vector<Verdict>& verdicts, const BoundGraph& bound, Lessons& lessons);

/// For the kernels that are known to read beyond their reach.
Diagnostics overreachWarnings(const BoundGraph& bound, const Lessons& lessons);

/// A step that gives colour to a band beside a picture, as a white balance does, is for the picture alone.
Graph withoutColourOnBand(Graph graph, const Lessons& lessons, Messages& messages);

} // namespace lw
