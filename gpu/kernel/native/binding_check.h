#pragma once

#include "gpu/kernel/native/native_setup.h"

namespace lw {

/// Follows work-items from the corners, edges and middle of a launch, with the real size and values. Throws
/// SourceError, with the line to add, where it is certain that the binding does not suit the code. An
/// export, whose size and values are open, is not checked.
void checkBinding(const NativeSetup& setup);

/// The same, with a note on how much of the kernel that has covered.
Diagnostic reportOnBinding(const NativeSetup& setup);

} // namespace lw
