#include "app/batch/clamping.h"

#include "gpu/base/samples.h"
#include "gpu/graph/graph.h"

namespace lw {

QStringList warningsOfClamping(const Job& job)
{
    if (!job.depth || !graphOf(job.image, job.stack, job.depth).clampsCounts)
        return {};
    const auto [least, greatest] = sampleRangeOf(job.image, {});
    if (least >= 0 && greatest <= fullScaleOf(*job.depth))
        return {};
    return {Tr::tr("The input's numbers reach %1, and this depth holds 0 to %2. Scale them with levels or "
                   "auto-levels.")
                .arg(qint64(least < 0 ? least : greatest))
                .arg(fullScaleOf(*job.depth))};
}

} // namespace lw
