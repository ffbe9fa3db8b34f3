#pragma once

#include "gpu/kernel/kernel.h"
#include "gpu/worker/worker.h"

namespace lw {

struct ReachVerdict {
    /// An error if the kernel crashed, a warning if the declared reach is too small, and otherwise a note.
    Diagnostic diagnostic;
    /// Set where the filter has no `@reach` and could have one.
    QString lineToAdd;

    bool isCrash() const { return diagnostic.severity == Severity::Error; }
};

/// Runs one step of the job alone, replaces parts of its input, and sees how far from them the result
/// changes.
ReachVerdict judgeReach(const Job& job, size_t step, const Kernel& kernel, const Interruption& interruption,
                        const QDeadlineTimer& deadline);

} // namespace lw
