#pragma once

#include "gpu/kernel/pixel/pixel_variant.h"
#include "gpu/plan/program_text.h"

namespace lw {

/// Whether its work-items keep notes, as kernels/prelude/notes.cl describes.
bool takesNotes(std::span<const PixelVariant> stages);

/// The prelude, the authors' code, and a kernel for each entry, or one for all that are fused. Each takes:
/// - the output's buffer, its size, the area to compute, its window, and the block of a group;
/// - with notes, the verdicts and the node; where it guards its reach, the passes' wrong rims and what is
/// wanted;
/// - for each stage, whether its result is opaque, whether that is to be encoded, and the number 1;
/// - then the pass's arguments by their Passing.
/// With `takesSixteen` a work-item has that many adjacent bytes. A lens with an expression makes it watched.
ProgramText pixelProgram(std::span<const PixelVariant> stages, bool takesSixteen, const Lens& lens = {});

} // namespace lw
