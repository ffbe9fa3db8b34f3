#include "gpu/check/divergent_barriers.h"

#include "gpu/check/divergence_walker.h"

#include <algorithm>

namespace lw {

Diagnostics findDivergentBarriers(const Filter& filter)
{
    if (std::ranges::none_of(filter.tokens(), isBarrierName, &Token::text))
        return {};
    DivergenceWalker walker(filter);
    for (const Pass& pass : filter.passes)
        walker.walkKernel(pass.function, &pass);
    for (const Declaration* kernel : filter.outline.kernels()) {
        if (filter.passes.empty() || filter.passes.front().function.at != kernel->at)
            walker.walkKernel(*kernel, nullptr);
    }
    return walker.warnings();
}

} // namespace lw
