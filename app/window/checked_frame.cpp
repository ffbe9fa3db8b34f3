#include "app/window/checked_frame.h"

namespace lw {
namespace {

/// The tools are far too slow for the earlier frames, so the ordinary device runs those.
std::pair<Job, TakenState> withItsState(FrameJob& wanted, const Interruption& interruption)
{
    // With the first frame's compile.
    constexpr double secondsForFrame = 30;
    for (;;) {
        try {
            Worker worker;
            const Job job = wanted.readyOn(worker, interruption, secondsForFrame);
            const bool isFirst = job.stack.front().moment.frame == 0;
            return {job, isFirst ? TakenState() : takeState(worker, job, interruption)};
        } catch (const EarlierFrameFailed& failure) {
            if (interruption.level() != Interruption::Level::None)
                throw;
            wanted.frame = failure.frame;
        }
    }
}

} // namespace

CheckedRun checkFrame(FrameJob wanted, const Interruption& interruption)
{
    if (!wanted.needsEarlierFrames())
        return makeCheckedRun(withPixels(wanted.job), interruption);
    const int inView = wanted.frame;
    const auto [job, state] = withItsState(wanted, interruption);
    CheckedRun run = makeCheckedRun(withPixels(job), interruption, usualCheckSeconds, state);
    const QString subject =
        wanted.frame == inView
            ? Tr::tr("This is frame %1, with the state of playing from the start.")
            : Tr::tr("This is frame %1, since playing from the start already fails there.");
    run.diagnostics.back().message += ' ' + subject.arg(wanted.frame);
    return run;
}

} // namespace lw
