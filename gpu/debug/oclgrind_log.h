#pragma once

#include "gpu/debug/finding.h"
#include "gpu/filter/filter.h"

namespace lw {

/// The first finding of each kind at each place, from the log of runUnderOclgrind() for these filters.
std::vector<Finding> readOclgrindLog(const QString& log, const std::vector<FilterPtr>& filters);

} // namespace lw
