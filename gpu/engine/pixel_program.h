#pragma once

#include "gpu/engine/job.h"

namespace lw {

/// What is compiled into a pixel filter's program besides its text.
struct PixelVariant {
    Depth input = Depth::UInt8;
    Depth output = Depth::UInt8;
    QMap<QString, Depth> images;
    /// The values of `@specialize` parameters.
    QMap<QString, Numbers> constants;

    QString key() const;
};

/// How an argument gets from the engine into the kernel that calls a pass.
enum class Passing { None, Image, Value, Memory, LocalMemory };

Passing passingOf(const Argument& argument, const PixelVariant& variant);

/// Such a filter is launched over the whole image at once, so that the answers are what it expects.
bool asksForItsPlaceInTheLaunch(const Filter& filter);

/// Such a pass may write anywhere and leave pixels out. One with a block of its own promises to fill it.
bool scatters(const Pass& pass);

/// Whether each work-item takes four adjacent pixels, which a point filter needs to reach the memory's speed.
bool runsFourPixels(const Filter& filter, const PixelVariant& variant);

/// The prelude, the author's code, and a kernel for each pass. Each kernel takes the output buffer, the
/// image's size, the area to compute as left, top, right and bottom, the output's window, whether the result
/// is opaque, and whether it is gamma encoded; then the pass's arguments by their Passing, an image as its
/// buffer, size and window, and whether it is encoded. A filter that cannot run gets no kernels.
ProgramSource pixelProgram(const Filter& filter, const PixelVariant& variant);

} // namespace lw
