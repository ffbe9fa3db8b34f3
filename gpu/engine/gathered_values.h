#pragma once

#include "gpu/engine/workspace.h"

namespace lw {

/// The bytes that a Buffer argument needs.
size_t bufferBytes(const Argument& argument, const Variables& variables);

/// Waits for the filter's outputs, and writes its CSV file where the job is to.
QMap<QString, double> deliverGathered(Workspace& workspace, const StepRun& run, const Gathered& gathered);

} // namespace lw
