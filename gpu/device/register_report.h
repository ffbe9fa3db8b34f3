#pragma once

#include "gpu/device/device.h"

namespace lw {

/// NVIDIA's OpenCL tells registers and spills only in the assembler's report. It is asked for one when it
/// loads PTX that holds this.
constexpr const char* registerReportNote = "\n// Assembled with a report.\n";

/// Adds what such a report says of the kernel, if anything.
void readRegisterReport(const QString& log, const QString& kernel, KernelFacts& facts);

} // namespace lw
