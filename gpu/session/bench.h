#pragma once

#include "gpu/session/evaluation.h"
#include "gpu/session/requests.h"

namespace lw {

/// Times each pass over up to `runs` runs, beside a copy of the image. Only `isSummed` reads the result.
void runBench(Evaluation& evaluation, int runs, bool isSummed, BenchResult& result);

} // namespace lw
