#pragma once

#include "app/cli/options.h"
#include "app/project/loaded_stack.h"

namespace lw {

/// Of `-f` or `--recipe`, with `--depth`. It prints the warnings, and throws like loadSteps().
LoadedStack loadStack(const Options& options);
KernelSource loadSource(const QString& name, const Options& options);

/// Of `--raw`; unused without it. Throws UsageError.
RawFormat rawFormatOf(const Options& options);
/// The first operand, which may be `-`, as `--raw` says. Throws UsageError, and like loadImage().
LoadedImage loadInput(const Options& options);

/// The size of the blank image that `--size` or a first filter without input asks for.
std::optional<QSize> blankSize(const Options& options, const LoadedStack& stack);

} // namespace lw
