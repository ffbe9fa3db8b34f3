#include "gpu/session/requests.h"

#include "gpu/graph/sizes.h"

namespace lw {

Job withPixels(Job job)
{
    job.image = withPixels(job.image);
    for (Step& step : job.stack) {
        for (NearFrame& frame : step.moment.near)
            frame.image = withPixels(frame.image);
    }
    return job;
}

size_t bytesForResult(const Job& job)
{
    ImageFormat most = job.image.format;
    // A filter may give a grey image colour.
    most.channels = 4;
    most.depth = job.depth.value_or(most.depth);
    most.size = resultSizeIfAny(job.stack, most.size).expandedTo({1, 1});
    return most.bytesWithBands();
}

} // namespace lw
