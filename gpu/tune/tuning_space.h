#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

/// As in KernelSource::tuning.
using Tuning = QMap<QString, int>;

/// The group sizes worth trying. None where the kernel fixes its group, or could tell one from another.
std::vector<QSize> groupsToTry(const Kernel& kernel);

/// Alternatives that set the same names, for each thing that can be tuned.
std::vector<std::vector<Tuning>> tuningAxes(const Kernel& kernel);

/// For a source that is to run with this tuning even if it is empty, which would stand for the remembered
/// one.
Tuning exactly(const Tuning& tuning);
/// Only what differs from the file.
Tuning changesIn(Tuning tuning, const Kernel& kernel);

/// Such as `group=64x4 ROWS=8`.
QString describeTuning(Tuning tuning);

} // namespace lw
