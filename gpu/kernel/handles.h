#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

/// Reads `@label`, and the annotations that let a value be set by pointing.
void readLabelAndHandle(Parameter& parameter, const Annotations& annotations);

/// Once all parameters are known. A handle that does not suit is dropped with a warning, since a comment may
/// have such a word by chance.
void checkHandles(Kernel& kernel);

/// Whether the parameters that its handle needs are there, and of the right kinds.
bool hasUsableHandle(const Parameter& parameter, const std::vector<Parameter>& all);

} // namespace lw
