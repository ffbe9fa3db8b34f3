#pragma once

#include "gpu/language/lexer.h"
#include "gpu/language/predefined.h"

namespace lw {

/// The value of the expression of an `#if` at `at`, whose own macros have been expanded. `macro` tells of the
/// names that are left. Throws SourceError.
bool evaluateCondition(LexemeSpan expression, const Location& at, const MacroLookup& macro);

} // namespace lw
