#pragma once

#include "gpu/engine/job.h"
#include "gpu/kernel/variables.h"

namespace lw {

/// What is compiled into a pixel filter's program besides its text.
struct PixelVariant {
    Depth input = Depth::UInt8;
    Depth output = Depth::UInt8;
    QMap<QString, Depth> images;
    /// The values of `@specialize` parameters.
    QMap<QString, Numbers> constants;
    /// The passes that run, which are the program's kernels.
    std::vector<const Pass*> passes;
    bool inLinearLight = false;
    /// Whose curve it then undoes.
    ColorEncoding encoding;
    /// Compiled in only between fused filters, where it would cost each of them an instruction.
    bool isOpaque = false;

    /// The one whose pixels are the result.
    const Pass* finalPass() const;
    Depth depthOf(const Pass& pass) const
    {
        return &pass == finalPass() ? output : pass.store.value_or(input);
    }
    QString key() const;
};

/// Throws SourceError where no pass makes pixels, or one reads another that does not run.
std::vector<const Pass*> passesThatRun(const Kernel& kernel, const Variables& variables);

/// How an argument gets from the engine into the kernel that calls a pass.
enum class Passing { None, Image, Value, Memory, LocalMemory };

Passing passingOf(const Argument& argument, const PixelVariant& variant);

/// Such a filter always runs over the whole image, so that the answers are what it expects.
bool asksForItsPlaceInTheLaunch(const Kernel& kernel);

/// Such a pass may write anywhere and leave pixels out. One with a block of its own promises to fill it.
bool scatters(const Pass& pass);

/// One plain pass with a reach of 0. At 8 bits each work-item takes four adjacent pixels, which it needs to
/// reach the memory's speed.
bool isPointFilter(const Kernel& kernel);
/// One plain pass whose code shows that, whatever it declares.
bool readsOnlyItsOwnPixel(const Kernel& kernel);
/// A point filter that reads only its own pixel, and can share a launch.
bool isFusable(const Kernel& kernel);

} // namespace lw
