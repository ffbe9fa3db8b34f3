#pragma once

#include "gpu/source/lexer.h"

#include <functional>

namespace lw {

/// The value of the expression of an `#if` at `at`, whose macros have been expanded. Throws SourceError.
bool evaluateCondition(LexemeSpan expression, const Location& at,
                       const std::function<bool(const QString&)>& isDefined);

} // namespace lw
