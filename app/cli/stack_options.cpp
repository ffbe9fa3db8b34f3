#include "app/cli/stack_options.h"

#include "app/cli/console.h"
#include "app/cli/standard_streams.h"

#include <unistd.h>

namespace lw {

LoadedStack loadStack(const Options& options)
{
    if (options.recipe == "-" && options.operands.contains("-"))
        throw UsageError(Tr::tr("Standard input holds either the image or the recipe, and not both."));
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

RawFormat rawFormatOf(const Options& options)
{
    if (options.raw.isEmpty())
        return {};
    RawFormat format;
    try {
        format = RawFormat::parse(options.raw);
    } catch (const Error& error) {
        throw UsageError("--raw: " + error.message());
    }
    if (std::ranges::none_of(options.operands, [&](const QString& path) { return format.appliesTo(path); }))
        throw UsageError(Tr::tr("--raw is for inputs without a header, and there is none such."));
    return format;
}

LoadedImage loadInput(const Options& options)
{
    const LoadOptions how{.raw = rawFormatOf(options)};
    const QString& path = options.operands.front();
    if (path != "-")
        return loadImage(path, nullptr, how);
    // Only its first frame is wanted, and it may never end.
    if (how.raw.isUsed() && !isStandardInputAFile())
        return openRawStream(STDIN_FILENO, standardInputPath(), how.raw)->frame(0);
    return loadImage(standardInputAsFile(), nullptr, how);
}

std::optional<QSize> blankSize(const Options& options, const LoadedStack& stack)
{
    return options.size || stack.steps.empty() ? options.size : stack.kernels.front()->ownSize;
}

} // namespace lw
