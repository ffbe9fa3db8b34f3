#include "gpu/check/divergent_barriers.h"

#include "gpu/check/divergence_walker.h"

#include <algorithm>

namespace lw {

Diagnostics findDivergentBarriers(const Kernel& kernel)
{
    if (std::ranges::none_of(kernel.tokens(), isBarrierName, &Token::text))
        return {};
    DivergenceWalker walker(kernel);
    for (const Pass& pass : kernel.passes)
        walker.walkKernel(pass.function, &pass);
    for (const Declaration* entry : kernel.outline.kernels()) {
        if (kernel.passes.empty() || kernel.passes.front().function.at != entry->at)
            walker.walkKernel(*entry, nullptr);
    }
    return walker.warnings();
}

} // namespace lw
