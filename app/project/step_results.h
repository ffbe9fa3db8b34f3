#pragma once

#include "gpu/kernel/kernel.h"
#include "gpu/run/reports.h"

// What a stack gives beside its picture.
namespace lw {

using NamedOutputs = QMap<QString, double>;

/// Where several steps have one name, the last keeps it, and the others get their number before it:
/// `1.count`.
NamedOutputs namedOutputsOf(const std::vector<StepReport>& steps);

/// It has a `@csv` buffer, or is a pipeline with a kernel that has.
bool listsRows(const Kernel& kernel);
/// The last that does.
std::optional<size_t> stepWithRows(const std::vector<KernelPtr>& kernels);

} // namespace lw
