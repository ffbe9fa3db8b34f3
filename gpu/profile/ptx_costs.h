#pragma once

#include "gpu/run/reports.h"

namespace lw {

/// About what the assembler makes of one PTX instruction, such as `div.rn.f32`, for a warp.
Tallies costOfPtx(const QString& opcode);

} // namespace lw
