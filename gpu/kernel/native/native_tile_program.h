#pragma once

#include "gpu/kernel/kernel.h"

#include <QHash>

// A tile holds only a part of each image. Its program hides that from the author's code, checks each access
// with kernels/prelude/band.cl, and is then placed.
//
// The kernel's hidden arguments are the verdicts, an lw_Tile, and an lw_Part for each pointer and `image2d_t`
// among the images. In CUDA the variable `lw_textures` describes the others.
namespace lw {

inline bool takesPlaceArgument(const Argument& argument)
{
    return argument.isImage() &&
           (argument.type().isPointerOrArray() || argument.type().kind == Type::Kind::Image2d);
}

/// The functions of an OpenCL C file that the kernel does not come to. They could not call it in a tile.
std::vector<TokenRange> uncalledFunctionsOf(const Kernel& kernel);

/// Changes `tokens`, which are the filter's, in place. An insertion goes before the token of its index.
/// Throws SourceError where an access cannot be checked.
void rewriteForTiles(const Kernel& kernel, Tokens& tokens, QHash<size_t, QString>& insertions);

} // namespace lw
