#pragma once

#include "gpu/language/preprocessor.h"

namespace lw {

/// Makes OpenCL C of what authors write for CUDA or Metal. Tokens of `ownFiles` are Lampwork's, and keep
/// their names.
void repairDctl(Preprocessed& source, const QStringList& ownFiles);

} // namespace lw
