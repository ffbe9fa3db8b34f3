#pragma once

#include "gpu/filter/filter.h"

namespace lw {

/// Which of an expression's values at that line its picture shows, as a sentence.
QString whatIsPainted(const Filter& filter, const Location& line);

/// The problems that cannot be seen in this filter's result, as sentences. Empty where all can.
QString whichProblemsAreHidden(const Filter& filter);

} // namespace lw
