#include "gpu/kernel/native/host_launches.h"

#include "gpu/kernel/native/host_run.h"

namespace lw {

std::vector<HostLaunch> plainLaunchesOf(const Kernel& kernel)
{
    HostRun run = followHostCode(kernel);
    if (std::ranges::any_of(run.launches, &HostRun::Launch::isOfMain))
        std::erase_if(run.launches, [](const HostRun::Launch& each) { return !each.isOfMain; });
    std::vector<HostLaunch> plain;
    for (const HostRun::Launch& each : run.launches) {
        if (!run.hasAllLaunches || each.isInLoop || each.branch != run.launches.front().branch ||
            (each.followsOtherWork && !plain.empty()) ||
            (each.kernel->templateParameters && each.templateArguments.isEmpty()) ||
            std::ranges::any_of(each.arguments, [](const HostValue& argument) {
                return argument.isEither && !argument.variable.isEmpty();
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
