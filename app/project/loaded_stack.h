#pragma once

#include "app/project/stack_entry.h"

namespace lw {

/// A stack that is to run as it is given, so that any fault in it is an error.
struct LoadedStack {
    Stack steps;
    /// For each step: what followed `-f`, and its file as data.
    QStringList names;
    std::vector<KernelPtr> kernels;
    std::optional<Depth> depth;
    /// The recipe, the kernels, their includes, masks and further images.
    QStringList filesRead;
    QStringList warnings;
};

/// Reads the kernels and further images. Throws UsageError for an unknown filter, parameter or name and for a
/// wrong value, and an Error for a file. The parameters of a kernel that has errors are left unchecked.
LoadedStack loadSteps(const std::vector<StoredStep>& steps);

/// `common` adds its `-I` and `-D` to every step, and its `--csv` to the last. Faults are plain Errors.
LoadedStack loadRecipe(const QString& path, const StoredStep& common);

/// The same for one that is in no file. It may have no step left.
LoadedStack loadRecipe(const Project& recipe);

/// Opaque black.
HostImage blankImage(QSize size);

} // namespace lw
