#pragma once

#include "app/batch/clip_run.h"

namespace lw {

/// A frame failed that ran only for its state.
class EarlierFrameFailed : public Error {
public:
    EarlierFrameFailed(int index, const Outcome& reply) : Error(failureOfFrame(index, reply)), frame(index) {}

    int frame;
};

/// A job for one frame, which a worker can run that has not seen the frames before.
struct FrameJob {
    Job job;
    Reel reel;
    int frame = 0;

    bool needsEarlierFrames() const;
    /// First runs those that its state needs. Throws EarlierFrameFailed, or an Error of their file.
    Job readyOn(Worker& worker, const Interruption& interruption, double timeoutSeconds = 0) const;
};

} // namespace lw
