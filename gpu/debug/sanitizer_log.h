#pragma once

#include "gpu/debug/launch_terms.h"

namespace lw {

/// Left free after each buffer, so that an overrun does not land in the next one.
constexpr qint64 sanitizerPaddingBytes = 1 << 20;

struct SanitizerReport {
    /// The first of each kind at each place.
    std::vector<Finding> findings;
    /// Why a lack of findings proves nothing. Empty only where the tool's own summary counts no error.
    QString problem;
};

/// Reads what one of compute-sanitizer's tools wrote about the launches of one kernel.
SanitizerReport readSanitizerLog(const QString& log, const LaunchTerms& launch);

} // namespace lw
