#pragma once

#include "gpu/kernel/kernel.h"

// Kernels that faulted, and are not run again unasked. All windows share the list, and it outlasts them.
namespace lw {

/// Of the text and its `includeTexts`, so that it survives a new name but no edit.
QString fingerprintOf(const KernelSource& source);

/// One that is held already keeps its first cause.
void holdKernel(const QString& fingerprint, const QString& cause);
void releaseKernel(const QString& fingerprint);
/// What to tell the user in place of running it. Empty if it may run.
QString whyHeld(const QString& fingerprint, const QString& path);

} // namespace lw
