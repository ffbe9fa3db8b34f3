#pragma once

#include "gpu/filter/filter.h"

namespace lw {

struct Finding {
    enum class Kind { BadRead, BadWrite, Race, Uninitialised, Divergence, Other };

    Kind kind = Kind::Other;
    Location at;
    QString message;
    /// Oclgrind gave a place in Lampwork's own code, so `at` is only where the value left the author's.
    bool isPlacedRoughly = false;

    bool isSameFaultAs(const Finding& other) const { return kind == other.kind && at == other.at; }
};

/// The first finding of each kind at each place, from the log of runUnderOclgrind() for these filters.
std::vector<Finding> readOclgrindLog(const QString& log, const std::vector<FilterPtr>& filters);

} // namespace lw
