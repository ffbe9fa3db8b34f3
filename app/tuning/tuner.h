#pragma once

#include "app/tuning/tuning_search.h"
#include "gpu/worker/worker.h"

namespace lw {

/// Tunes one filter on one image, in a worker of its own.
class Tuner {
public:
    /// The job's stack holds that filter alone. With a timeout of 0, a candidate gets many times what the
    /// kernel as written took.
    Tuner(Job job, const Interruption& interruption, double timeoutSeconds = 0);

    /// Searches, and replaces whatever was remembered. Throws an Error where the kernel as written fails or
    /// it is interrupted, and then changes nothing.
    TuningOutcome run(const std::function<void(const Trial&, double progress)>& report);
    /// Known from the first report on.
    const DeviceInfo& device() const { return written_.device; }

private:
    Trial measure(const Tuning& tuning, int runs);

    Job job_;
    KernelPtr filter_;
    const Interruption& interruption_;
    double timeoutSeconds_;
    /// Of the first run.
    BenchResult written_;
    Worker worker_;
};

/// Why there is nothing to search, or else nothing.
QString obstacleToTuning(const Kernel& filter);

QStringList trialHeadings();
QStringList trialCells(const Trial& trial, double writtenMilliseconds);
QString describeOutcome(const TuningOutcome& outcome);

} // namespace lw
