#pragma once

#include "app/cli/options.h"

namespace lw {

/// A step as the command line gives it, with its kernel file read.
struct LoadedStep {
    /// What followed `-f`.
    QString name;
    Step step;
    KernelPtr filter;
    /// The file that it came from, if any.
    QString recipe;
};

using LoadedStack = std::vector<LoadedStep>;

/// Reads the kernels and further images. Throws UsageError for an unknown filter or parameter, and an
/// Error for a file. The parameters of a kernel that has errors are left unchecked.
LoadedStack loadStack(const Options& options);
KernelSource loadSource(const QString& name, const QStringList& bindings, const Options& options);

/// Throws UsageError for a value that suits its parameter on no image.
void checkValues(const LoadedStack& stack);

/// Kernels, their includes, and further images.
QStringList filesReadBy(const LoadedStack& stack);

Stack stepsOf(const LoadedStack& stack);

/// The size of the blank image that `--size` or a first filter without input asks for.
std::optional<QSize> blankSize(const Options& options, const LoadedStack& stack);
/// Opaque black.
HostImage blankImage(QSize size);

} // namespace lw
