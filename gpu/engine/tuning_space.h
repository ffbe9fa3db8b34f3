#pragma once

#include "gpu/filter/filter.h"

namespace lw {

/// As in FilterSource::tuning.
using Tuning = QMap<QString, int>;

/// The group sizes worth trying. None where the kernel fixes its group, or could tell one from another.
std::vector<QSize> groupsToTry(const Filter& filter);

/// Alternatives that set the same names, for each thing that can be tuned.
std::vector<std::vector<Tuning>> tuningAxes(const Filter& filter);

/// For a source that is to run with this tuning even if it is empty, which would stand for the remembered
/// one.
Tuning exactly(const Tuning& tuning);
/// Only what differs from the file.
Tuning changesIn(Tuning tuning, const Filter& filter);

/// Such as `group=64x4 ROWS=8`.
QString describeTuning(Tuning tuning);

} // namespace lw
