#include "gpu/check/portability.h"

#include "gpu/check/device_limits.h"
#include "gpu/check/divergent_barriers.h"
#include "gpu/check/language_features.h"

#include <algorithm>

namespace lw {

Diagnostics findPortabilityProblems(const Kernel& kernel, const DeviceInfo& device)
{
    Diagnostics all;
    if (kernel.outline.declarations.empty())
        return all;
    for (const Diagnostics& found :
         {findDivergentBarriers(kernel), findExceededLimits(kernel, device), findOptionalFeatures(kernel)})
        all.insert(all.end(), found.begin(), found.end());
    std::ranges::stable_sort(
        all, {}, [](const Diagnostic& each) { return std::tie(each.at.file, each.at.line, each.at.column); });
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

} // namespace lw
