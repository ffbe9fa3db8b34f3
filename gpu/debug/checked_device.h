#pragma once

#include "gpu/session/requests.h"

namespace lw {

/// Among Oclgrind's build options, it keeps a native kernel's image from being extended to whole groups.
constexpr const char* unpaddedBuildOption = "-DLW_UNPADDED";

/// Among the diagnostics of a run in which a step's state had another size than the one it was given.
Diagnostic noteOfLostState();

/// For a worker under Oclgrind or compute-sanitizer: runs the job's stack once, whole and unfused, and keeps
/// no result. Each launch is announced on standard error, where Oclgrind writes what it finds.
Outcome runChecked(Device& watched, const Job& job);

} // namespace lw
