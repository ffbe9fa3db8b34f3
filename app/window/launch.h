#pragma once

#include "app/cli/options.h"

namespace lw {

/// Shows the workbench or the flashlight until it is closed, and gives the exit status. Throws an Error
/// for what the command line got wrong, before any window opens.
int runWindow(const Options& options, char** argv);

} // namespace lw
