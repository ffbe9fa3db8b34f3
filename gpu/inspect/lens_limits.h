#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

/// Which of an expression's values at that line its picture shows, as a sentence.
QString whatIsPainted(const Kernel& kernel, const Location& line);

/// The problems that cannot be seen in this filter's result, as sentences. Empty where all can.
QString whichProblemsAreHidden(const Kernel& kernel);

} // namespace lw
