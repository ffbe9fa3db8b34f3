#pragma once

#include "gpu/debug/finding.h"
#include "gpu/kernel/kernel.h"

namespace lw {

/// The most turns that any work-item was seen to make in a loop.
struct LongLoop {
    Finding finding;
    int turns = 0;
};

struct OclgrindReport {
    /// The first of each kind at each place.
    std::vector<Finding> findings;
    std::vector<LongLoop> longLoops;
    /// The one that the log ends in, if a single work-item has gone that far in it.
    std::optional<LongLoop> lastLoop;
    /// Oclgrind gave up a launch, since its tracking of uninitialised values cannot follow the code.
    bool hasLostTrack = false;
};

/// From the log of runChecked() for these filters.
OclgrindReport readOclgrindLog(const QString& log, const std::vector<KernelPtr>& filters);

} // namespace lw
