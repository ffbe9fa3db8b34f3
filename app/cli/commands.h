#pragma once

#include "app/cli/options.h"

// The commands that need no display. Each returns whether all went well, or throws an Error.
namespace lw {

bool runApply(const Options& options);
bool runCheck(const Options& options);
bool runCompare(const Options& options);
bool runTest(const Options& options);
bool runDebug(const Options& options);
bool runBench(const Options& options);
bool runTune(const Options& options);
bool runExport(const Options& options);
bool runDoctor();
bool listDevices(const Options& options);
bool listFilters(const Options& options);
bool runCacheCommand(const Options& options);

/// Shows the workbench or the flashlight until it is closed, and gives the exit status. Throws an Error
/// for what the command line got wrong, before any window opens.
int runWindow(const Options& options, char** argv);

} // namespace lw
