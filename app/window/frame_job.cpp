#include "app/window/frame_job.h"

namespace lw {

bool FrameJob::needsEarlierFrames() const
{
    return !job.stack.empty() && job.stack.front().moment.frame > 0 && timeNeedsOf(job.stack).carriesState;
}

Job FrameJob::readyOn(Worker& worker, const Interruption& interruption, double timeoutSeconds) const
{
    if (!needsEarlierFrames())
        return job;
    const TimeNeeds needs = timeNeedsOf(job.stack);
    FileProgress reading([&] { return interruption.level() != Interruption::Level::None; });
    const std::shared_ptr<Footage> footage = reel.open(&reading);
    const Series series(footage->info(), needs.isSummary);
    const Take take = Take::begin(0);
    MemoryShelf memory;
    Job each = job;
    for (int index = series.moved(frame, 0);; index += series.stride) {
        const Footage::Frame next = footage->at(index, take, needs, &reading);
        each.image = next.source.image;
        each.stack = stackAt(each.stack, next.moment);
        if (index == frame)
            return each;
        const ExportResult result = worker.run(each, ExportRequest{memory.take(bytesForResult(each)), true},
                                               &interruption, timeoutSeconds);
        if (!result.isDone())
            throw EarlierFrameFailed(index, result);
        requireState(index, result);
        interruption.noteProgress(double(index) / frame);
    }
}

} // namespace lw
