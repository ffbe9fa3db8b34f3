#pragma once

#include "gpu/engine/job.h"

namespace lw {

/// What the answer to a job is checked against.
struct Expectation {
    explicit Expectation(const Job& job);

    /// Of its kernels.
    QStringList paths;
    size_t stepCount = 0;
    bool needsTimings = false;
};

/// A kernel on a CPU device can overwrite any part of its worker, so every count, index and enum of a reply
/// passes here before anything uses it. Clamps what is only shown, and is false for all else that is wrong.
bool vetReply(Reply& reply, const Expectation& expectation);

/// Their file names, to begin a message.
QString nameSuspects(const QStringList& paths);

} // namespace lw
