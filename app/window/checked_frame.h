#pragma once

#include "app/window/frame_job.h"
#include "gpu/debug/checked_run.h"

namespace lw {

/// A checked run of that frame, with the state that playing from the start gives it. Where an earlier frame
/// fails on the way, it is of that one. Throws like makeCheckedRun().
CheckedRun checkFrame(FrameJob wanted, const Interruption& interruption);

} // namespace lw
