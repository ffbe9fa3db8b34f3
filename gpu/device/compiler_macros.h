#pragma once

#include "gpu/device/compiler.h"
#include "gpu/language/predefined.h"

namespace lw {

/// Asks the compiler itself, since a driver's list of extensions is not what its compiler defines. The
/// compiler must outlive the result.
MacroLookup macrosOf(Compiler& compiler, Language language);

} // namespace lw
