#pragma once

#include "gpu/kernel/kernel.h"

#include <QHash>

// A tile holds only a part of each image. Its program hides that from the author's code, and is then placed.
//
// The kernel takes hidden arguments for the images, in their order: for a pointer the bytes to move it back
// by, and for an `image2d_t` its left and top in the whole, and the whole's size. In CUDA the variable
// `lw_top` is the first row of the textures.
namespace lw {

inline bool takesPlaceArgument(const Argument& argument)
{
    return argument.isImage() &&
           (argument.type().isPointerOrArray() || argument.type().kind == Type::Kind::Image2d);
}

/// The functions of an OpenCL C file that the kernel does not come to. They could not call it in a tile.
std::vector<TokenRange> uncalledFunctionsOf(const Kernel& kernel);

/// Changes `tokens`, which are the filter's, in place. An insertion goes before the token of its index.
void rewriteForTiles(const Kernel& kernel, Tokens& tokens, QHash<size_t, QString>& insertions);

} // namespace lw
