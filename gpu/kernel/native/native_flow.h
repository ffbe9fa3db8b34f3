#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

/// Reads what a bound native kernel's annotations say of its repeats, its outputs and its rows. Throws
/// SourceError.
void readRepeatsAndReports(Kernel& kernel);

} // namespace lw
