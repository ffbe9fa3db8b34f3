#pragma once

#include "gpu/profile/instruction_counter.h"
#include "gpu/session/evaluation.h"
#include "gpu/session/requests.h"

namespace lw {

/// Times each pass, beside a copy of the image.
void runBench(Evaluation& evaluation, const BenchRequest& request, InstructionCounter& counter,
              BenchResult& result);

} // namespace lw
