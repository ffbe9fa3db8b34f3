#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

struct HostRun;

struct KernelChoice {
    const Declaration* function = nullptr;
    /// As the compiler is to look it up.
    QString entry;
    /// The file's, and the kernel's template parameters.
    Scope scope;
    /// What the file says of this kernel: where it has several, not what stands above the others.
    Annotations annotations;
    /// Never null.
    std::shared_ptr<const HostRun> host;
};

/// The kernel that is to run. Throws SourceError, having set Filter::needsKernelChoice if that is the cause.
KernelChoice chooseKernel(Kernel& kernel);

} // namespace lw
