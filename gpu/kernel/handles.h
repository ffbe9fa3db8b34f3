#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

/// Reads the annotations that only the window heeds: how a value is shown, and how it is set by pointing.
void readPresentation(Parameter& parameter, const Annotations& annotations);

/// Once all parameters are known. A handle that does not suit is dropped with a warning, since a comment may
/// have such a word by chance.
void checkHandles(Kernel& kernel);

/// The outputs and the columns of its CSV file that are marked `@intensity`.
QStringList reportedIntensities(const Kernel& kernel);

} // namespace lw
