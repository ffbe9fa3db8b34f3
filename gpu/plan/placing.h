#pragma once

#include "gpu/device/compiler.h"
#include "gpu/language/token_ranges.h"

// A launch can be made in parts, since a GPU promises no order among groups. A placed program hides that from
// its code: `lw_place` holds the first group of the part and the whole launch's number of groups, in two
// dimensions. In OpenCL C it is each kernel's first argument, and in CUDA C++ a variable.
namespace lw {

/// False for code that waits for the whole grid, reads its place in a way that cannot be changed, or has a
/// variable of its own called blockIdx or gridDim.
bool canBePlaced(const Tokens& tokens, Language language, const std::vector<TokenRange>& hostCode = {});
ProgramSource withPlace(ProgramSource source);

} // namespace lw
