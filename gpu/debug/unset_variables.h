#pragma once

#include "gpu/debug/finding.h"

namespace lw {

/// The finding as an error. Oclgrind sees an uninitialised value only where it has an effect, while the
/// compiler's warnings often name the variable and where it is read.
Diagnostic diagnosticNamingUnsetVariable(const Finding& finding, const Diagnostics& fromCompiler);

} // namespace lw
