#pragma once

#include "gpu/kernel/native/sample_use.h"

namespace lw {

/// Finds which sample of each buffer is red. Weights and shifts decide; names alone never turn the order
/// round, but may raise a question. Throws SourceError where it has to ask.
void orderColours(SampleUse& use);

} // namespace lw
