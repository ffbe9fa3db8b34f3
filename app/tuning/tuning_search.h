#pragma once

#include "gpu/tune/tuning_space.h"

#include <functional>

namespace lw {

/// One candidate, and how it fared.
struct Trial {
    /// What differs from the file.
    Tuning tuning;
    double milliseconds = 0;
    /// Why it is out of the running.
    QString problem;
};

struct TuningOutcome {
    /// Empty unless a candidate was clearly quicker than the kernel as written.
    Tuning winner;
    double writtenMilliseconds = 0;
    double winnerMilliseconds = 0;
    /// One that seemed to be, until it was timed again.
    Tuning runnerUp;
};

/// What a search needs of a device. Each may throw an Error to end the search.
struct TuningRig {
    std::function<Trial(const Tuning&)> measure;
    /// A second look at a candidate that would take the lead: why it must not, or nothing.
    std::function<QString(const Tuning&)> objectionTo;
    /// Hears of each candidate once, the kernel as written first, with the progress from 0 to 1.
    std::function<void(const Trial&, double)> report;
};

/// Coordinate descent from the kernel as written, then a duel of the two that noise is unlikely to win.
TuningOutcome searchTunings(const Kernel& filter, const TuningRig& rig);

} // namespace lw
