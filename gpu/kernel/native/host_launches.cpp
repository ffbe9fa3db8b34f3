#include "gpu/kernel/native/host_launches.h"

#include "gpu/kernel/native/host_run.h"
#include "gpu/language/token_ranges.h"

namespace lw {
namespace {

/// A kernel's parameters have one value, however often it runs.
bool differInValues(const HostRun::Launch& first, const HostRun::Launch& second, const Tokens& tokens)
{
    if (first.kernel != second.kernel || first.templateArguments != second.templateArguments)
        return false;
    const std::vector<TokenRange> parameters = splitOutsideBrackets(tokens, first.kernel->arguments, ",");
    const size_t count = std::min({parameters.size(), first.arguments.size(), second.arguments.size()});
    for (size_t index = 0; index < count; ++index) {
        const HostValue& a = first.arguments[index];
        const HostValue& b = second.arguments[index];
        const bool isMemory =
            mentions(parameters[index].in(tokens), {"*", "[", "cudaTextureObject_t", "cudaSurfaceObject_t"});
        const bool isUnknown = std::isnan(a.number) && std::isnan(b.number);
        if (isMemory    ? !a.elements.isEmpty() && !b.elements.isEmpty() && a.elements != b.elements
            : isUnknown ? a.variable != b.variable
                        : a.number != b.number)
            return true;
    }
    return false;
}

} // namespace

std::vector<HostLaunch> plainLaunchesOf(const Kernel& kernel)
{
    HostRun run = followHostCode(kernel);
    if (std::ranges::any_of(run.launches, &HostRun::Launch::isOfMain))
        std::erase_if(run.launches, [](const HostRun::Launch& each) { return !each.isOfMain; });
    constexpr size_t mostLaunches = 64;
    if (run.launches.size() > mostLaunches)
        return {};
    std::vector<HostLaunch> plain;
    for (const HostRun::Launch& each : run.launches) {
        if (!run.hasAllLaunches || each.isInLoop || each.branch != run.launches.front().branch ||
            (each.followsOtherWork && !plain.empty()) ||
            (each.kernel->templateParameters && each.templateArguments.isEmpty()) ||
            std::ranges::any_of(each.arguments, [](const HostValue& argument) {
                return argument.isEither && !argument.variable.isEmpty();
            }))
            return {};
        if (std::ranges::any_of(run.launches, [&](const HostRun::Launch& other) {
                return &other < &each && differInValues(other, each, kernel.tokens());
            }))
            return {};
        plain.push_back(
            {each.kernel->qualifiedName + each.templateArguments, kernel.tokens()[each.token].at, {}});
        for (const HostValue& argument : each.arguments)
            plain.back().variables << argument.variable;
    }
    return plain;
}

} // namespace lw
