#include "gpu/session/kernel_shelf.h"

#include "gpu/device/compiler_macros.h"
#include "gpu/kernel/call.h"
#include "gpu/library/library.h"
#include "gpu/tune/tuning_store.h"

namespace lw {

void KernelShelf::supply(Graph& graph, bool areTuned, Dispatcher& dispatcher)
{
    for (Node& node : std::span(graph.nodes).subspan(1)) {
        if (node.kernel)
            continue;
        const Parsed& parsed = find(node.step.source);
        node.kernel = areTuned ? parsed.tuned : parsed.asked;
        node.hasProvenReach = parsed.isPreset || node.step.source.path.startsWith(":/");
        // Our own complaint often follows from a syntax error, which the compiler explains better.
        if (!node.kernel->isRunnable() && !node.kernel->outline.declarations.empty())
            dispatcher.build(programToCheck(node.kernel));
        dispatcher.messages.add(node.kernel->diagnostics);
        if (!node.kernel->isRunnable())
            throw KernelRefused();
    }
}

bool KernelShelf::shrinkGroup(const Graph& graph, const GroupTooLarge& tooLarge)
{
    const auto found = std::ranges::find_if(graph.nodes, [&](const Node& each) {
        return each.kernel && each.kind != Node::Kind::Conversion &&
               each.kernel->serial == tooLarge.subject.serial;
    });
    if (found == graph.nodes.end())
        return false;
    const Node& node = *found;
    if (tooLarge.worthTrying == 0 || tooLarge.worthTrying >= node.kernel->largestGroup)
        return false;
    const Parsed smaller = parse(node.step.source, tooLarge.worthTrying);
    const std::optional<QSize> group = node.kernel->passes[tooLarge.subject.pass].group;
    if (!smaller.asked->isRunnable() ||
        (group && smaller.asked->passes[tooLarge.subject.pass].group == group))
        return false;
    find(node.step.source) = smaller;
    return true;
}

void KernelShelf::trim()
{
    constexpr size_t mostKernels = 64;
    kernels_.resize(std::min(kernels_.size(), mostKernels));
}

KernelShelf::Parsed& KernelShelf::find(const KernelSource& source)
{
    const auto found =
        std::ranges::find_if(kernels_, [&](const Parsed& each) { return each.asked->source == source; });
    if (found != kernels_.end())
        kernels_.splice(kernels_.begin(), kernels_, found);
    else
        kernels_.push_front(parse(source, device_.info().largestGroup));
    return kernels_.front();
}

KernelShelf::Parsed KernelShelf::parse(const KernelSource& source, int largestGroup) const
{
    const Target target{macrosOf(device_.compiler(), languageOf(source.path)), largestGroup};
    const KernelPtr asked = parseKernel(source, target);
    KernelSource tuned = source;
    if (tuned.tuning.isEmpty())
        tuned.tuning = rememberedTuning(*asked, device_.info());
    return {asked, tuned == source ? asked : parseKernel(tuned, target), isUneditedPreset(source)};
}

PlannedProgram programToCheck(const KernelPtr& kernel)
{
    return {.key = QString("%1 check").arg(kernel->serial),
            .text = [kernel] { return kernel->frontEnd->textToCheck(*kernel); },
            .at = {kernel->source.path}};
}

} // namespace lw
