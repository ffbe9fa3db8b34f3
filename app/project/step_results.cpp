#include "app/project/step_results.h"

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

std::optional<size_t> stepWithRows(const std::vector<KernelPtr>& kernels)
{
    for (size_t number = kernels.size(); number > 0; --number) {
        if (kernels[number - 1]->hasCsv())
            return number - 1;
    }
    return std::nullopt;
}

} // namespace lw
