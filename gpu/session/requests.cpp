#include "gpu/session/requests.h"

#include "gpu/graph/sizes.h"

namespace lw {

size_t bytesForResult(const Job& job)
{
    ImageFormat most = job.image.format;
    // A filter may give a grey image colour.
    most.channels = 4;
    most.depth = job.depth.value_or(most.depth);
    try {
        most.size = resultSize(job.stack, most.size);
    } catch (const Error&) {
        most.size = {1, 1};
    }
    return most.bytesWithBands();
}

} // namespace lw
