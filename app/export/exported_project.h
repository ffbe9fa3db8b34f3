#pragma once

#include "app/export/exported_files.h"
#include "gpu/kernel/kernel.h"

namespace lw {

/// The one that was asked for, or else CUDA for a stack that needs it, or else OpenCL.
Backend exportBackendFor(const Stack& stack, std::optional<Backend> wanted);

/// A CMake project that applies the stack without Lampwork, to images of any size and of `image`'s depth.
/// Its size may be empty. Needs no device. Throws an Error that says why a stack cannot be exported.
ExportedFiles exportedProject(const Stack& stack, const ImageFormat& image, Backend backend,
                              std::optional<Depth> depth = {});

/// A sentence on what the project needs beyond its backend; empty for nothing.
QString remarkOnNeedsOf(const ExportedFiles& files);

/// Throws the compiler's errors about the stack's kernels, where this machine has that compiler.
void checkThatKernelsCompile(const Stack& stack, Backend backend);

} // namespace lw
