#include "app/window/frame_job.h"

namespace lw {

Job FrameJob::readyOn(Worker& worker, const Interruption& interruption, double timeoutSeconds) const
{
    const TimeNeeds needs = timeNeedsOf(job.stack);
    if (!needs.carriesState || frame == 0)
        return job;
    const std::shared_ptr<Footage> footage = reel.open();
    const Series series(footage->info(), needs.isSummary);
    const Take take = Take::begin(0);
    MemoryShelf memory;
    Job each = job;
    for (int index = series.moved(frame, 0);; index += series.stride) {
        const Footage::Frame next = footage->at(index, take, needs);
        each.image = next.source.image;
        each.stack = stackAt(each.stack, next.moment);
        if (index == frame)
            return each;
        const ExportResult result = worker.run(each, ExportRequest{memory.take(bytesForResult(each)), true},
                                               &interruption, timeoutSeconds);
        if (!result.isDone())
            throw failureOfFrame(index, result);
        requireState(index, result);
        interruption.noteProgress(double(index) / frame);
    }
}

} // namespace lw
