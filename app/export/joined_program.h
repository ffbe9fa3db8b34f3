#pragma once

#include "gpu/plan/program_text.h"

namespace lw {

/// One program with the kernels of all of these, which are native programs of the same source. Each has its
/// own kernel changed for its launch, and leaves out what that does not need. Nothing where two of them need
/// one kernel changed in different ways.
std::optional<ProgramText> joinedProgram(const std::vector<ProgramText>& programs);

} // namespace lw
