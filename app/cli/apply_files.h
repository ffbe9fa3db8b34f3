#pragma once

#include "app/batch/batch.h"
#include "app/cli/options.h"
#include "app/cli/standard_streams.h"

namespace lw {

/// The inputs and the output of `apply`, with `-`, `--raw` and `--format` worked in. Gives `batch`, which has
/// its stack, all that reading and writing them takes. `output` is null unless the result goes there.
/// Throws UsageError, and an Error where standard input cannot be read.
BatchFiles filesToApply(const Options& options, Batch& batch, StandardOutput* output);

} // namespace lw
