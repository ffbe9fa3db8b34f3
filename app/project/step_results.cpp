#include "app/project/step_results.h"

#include "gpu/graph/graph.h"

namespace lw {

NamedOutputs namedOutputsOf(const std::vector<StepReport>& steps)
{
    NamedOutputs named;
    for (size_t number = steps.size(); number > 0; --number) {
        const NamedOutputs& own = steps[number - 1].outputs;
        for (auto each = own.begin(); each != own.end(); ++each)
            named[named.contains(each.key()) ? QString::number(number) + '.' + each.key() : each.key()] =
                *each;
    }
    return named;
}

bool listsRows(const Kernel& kernel)
{
    const auto hasCsv = [](const Step& part) { return recentlyParsed(part.source)->hasCsv(); };
    return kernel.hasCsv() || (kernel.isPipeline && std::ranges::any_of(kernel.parts, hasCsv));
}

std::optional<size_t> stepWithRows(const std::vector<KernelPtr>& kernels)
{
    for (size_t number = kernels.size(); number > 0; --number) {
        if (listsRows(*kernels[number - 1]))
            return number - 1;
    }
    return std::nullopt;
}

} // namespace lw
