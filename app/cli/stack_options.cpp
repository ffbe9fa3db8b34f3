#include "app/cli/stack_options.h"

#include "app/cli/console.h"

namespace lw {

LoadedStack loadStack(const Options& options)
{
    LoadedStack stack =
        options.recipe.isEmpty() ? loadSteps(options.steps) : loadRecipe(options.recipe, options.common);
    stack.depth = options.depth ? options.depth : stack.depth;
    for (const QString& warning : std::as_const(stack.warnings))
        complain("warning: " + warning);
    return stack;
}

KernelSource loadSource(const QString& name, const Options& options)
{
    StoredStep step = options.common;
    step.filter = name;
    return sourceOfStored(step);
}

std::optional<QSize> blankSize(const Options& options, const LoadedStack& stack)
{
    return options.size || stack.steps.empty() ? options.size : stack.kernels.front()->ownSize;
}

} // namespace lw
