#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/report.h"
#include "gpu/graph/planner.h"
#include "gpu/language/dctl/dctl.h"
#include "gpu/worker/worker.h"

namespace lw {
namespace {

/// Follows each native kernel with a size and values, which takes no device, and says how it is bound.
Outcome runChecker(const LoadedStack& stack, QSize size)
{
    Outcome outcome;
    const auto add = [&](const Diagnostics& more) {
        std::ranges::copy(more, std::back_inserter(outcome.diagnostics));
    };
    for (const KernelPtr& kernel : stack.kernels)
        add(kernel->diagnostics);
    try {
        if (hasErrors(outcome.diagnostics))
            return outcome;
        Graph graph = graphOf({{size}}, stack.steps, stack.depth);
        for (Node& node : std::span(graph.nodes).subspan(1)) {
            node.kernel = node.kernel ? node.kernel : recentlyParsed(node.step.source);
            add(node.kernel->diagnostics);
            add(node.kernel->bindingNotes);
        }
        if (hasErrors(outcome.diagnostics))
            return outcome;
        graph.makeKeys();
        const BoundGraph bound(graph, PlanningRules{.platform = {.reportsChecks = true}});
        add(planFor(bound, Goal{graph.last()}).remarks);
    } catch (const SourceError& error) {
        add({error.diagnostic});
    }
    return outcome;
}

class CheckCommand {
public:
    explicit CheckCommand(const Options& options) : options_(options), report_(options, {}) {}

    bool run()
    {
        bool allPass = true;
        for (const QString& name : options_.operands)
            allPass = passes([&] { return checkOne(name); }) && allPass;
        if (options_.hasStack())
            allPass = passes([&] { return checkStack(loadStack(options_)); }) && allPass;
        report_.write();
        return allPass;
    }

private:
    static bool passes(const std::function<bool()>& check)
    {
        try {
            return check();
        } catch (const UsageError&) {
            throw;
        } catch (const Error& error) {
            complain(error.message());
            return false;
        }
    }

    bool compiles(const KernelSource& source, const QString& name)
    {
        DeviceChoice device = options_.device;
        if (device == DeviceChoice() && languageOf(source.path) == Language::CudaCpp)
            device.backend = Backend::Cuda;
        const Outcome outcome =
            worker_.run({device, {}, {{source}}}, CheckRequest(), nullptr, options_.timeoutSeconds);
        printer_.print(outcome, name);
        report_.addBuild(outcome);
        if (isDctlPath(source.path) && outcome.isDone()) {
            for (const Backend backend : {Backend::Cuda, Backend::OpenCl})
                checkAsPlain(source, backend, name);
        }
        return outcome.isDone();
    }

    /// Lampwork forgives what Resolve, on one kind of card or another, does not.
    void checkAsPlain(KernelSource source, Backend backend, const QString& name)
    {
        const PlainDctl plain(source.text, source.path,
                              backend == Backend::Cuda ? Language::CudaCpp : Language::OpenClC);
        std::tie(source.path, source.text) = std::tie(plain.path, plain.text);
        const Outcome outcome = plainWorkers_[size_t(backend)].run(
            {{backend}, {}, {{source}}}, CheckRequest(), nullptr, options_.timeoutSeconds);
        printer_.print({.diagnostics = plain.warningsFrom(outcome.diagnostics)}, name);
    }

    bool checkOne(const QString& name)
    {
        if (!options_.size && options_.common.values.isEmpty())
            return compiles(loadSource(name, options_), name);
        StoredStep step = options_.common;
        step.filter = name;
        return checkStack(loadSteps({step}));
    }

    bool checkStack(const LoadedStack& stack)
    {
        bool allCompile = true;
        for (qsizetype index = 0; index < stack.names.size(); ++index)
            allCompile = compiles(stack.steps[size_t(index)].source, stack.names[index]) && allCompile;
        if (!allCompile)
            return false;
        const Outcome outcome = runChecker(stack, blankSize(options_, stack).value_or(QSize(512, 512)));
        printer_.print(outcome);
        return !hasErrors(outcome.diagnostics);
    }

    const Options& options_;
    Report report_;
    Worker worker_;
    std::array<Worker, 2> plainWorkers_;
    OutcomePrinter printer_;
};

} // namespace

bool runCheck(const Options& options)
{
    if (options.operands.isEmpty() && !options.hasStack())
        throw UsageError(Tr::tr("Name a kernel to check."));
    return CheckCommand(options).run();
}

} // namespace lw
