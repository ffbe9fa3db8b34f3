#pragma once

#include "gpu/engine/pixel_variant.h"

namespace lw {

/// One filter of a program. There are several where they are fused.
struct ProgramStage {
    const Kernel* kernel = nullptr;
    PixelVariant variant;
};

/// Only calls are renamed, so that variables may have these names, and so may the author's own functions.
Tokens withBuiltInsRenamed(const Kernel& kernel, Tokens tokens);

bool runsFourPixels(std::span<const ProgramStage> stages);

/// The prelude, the authors' code, and a kernel for each pass, or one for all that are fused. A filter that
/// cannot run gets no kernels. Each kernel takes:
/// - the output's buffer, its size, the area to compute as left, top, right and bottom, its window, and the
/// block;
/// - for each stage, whether its result is opaque, whether that is gamma encoded, and the number 1;
/// - then the pass's arguments by their Passing, an image as its buffer, size, window, encoding and depth.
/// A lens with an expression makes it a watchedProgram().
ProgramSource pixelProgram(std::span<const ProgramStage> stages, const Lens& lens = {});

} // namespace lw
