#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

/// A launch of one of a file's kernels in that file's own host code.
struct HostLaunch {
    /// As `@kernel` takes it, with any template arguments worked out.
    QString kernel;
    Location at;
    /// For each of the kernel's own arguments, the host's variable that it is given; empty for any other
    /// expression.
    QStringList variables;
};

/// In the order in which they run. Empty unless the code plainly has one sequence of them, without a
/// condition, a loop or other work between them that could change it, and gives each kernel one set of
/// values. It needs only the file's outline.
std::vector<HostLaunch> plainLaunchesOf(const Kernel& kernel);

} // namespace lw
