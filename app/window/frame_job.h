#pragma once

#include "app/batch/clip_run.h"

namespace lw {

/// A job for one frame, which a worker can run that has not seen the frames before.
struct FrameJob {
    Job job;
    Reel reel;
    int frame = 0;

    /// First runs those that its state needs. Throws an Error where one of them fails.
    Job readyOn(Worker& worker, const Interruption& interruption, double timeoutSeconds = 0) const;
};

} // namespace lw
