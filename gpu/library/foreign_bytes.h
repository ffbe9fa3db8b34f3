#pragma once

#include "gpu/kernel/kernel.h"

// A kernel that is not UTF-8 runs as long as its other bytes stand where they change nothing.
namespace lw {

/// Throws a SourceError for any in a literal outside `hostCode`, or in an annotation that would be misread.
void checkForeignBytes(const Kernel& kernel, const std::vector<TokenRange>& hostCode);

/// Names such bytes as the cause, if an annotation on the fault's line has them.
Diagnostic withForeignBytesBlamed(Diagnostic fault, const Kernel& kernel);

} // namespace lw
