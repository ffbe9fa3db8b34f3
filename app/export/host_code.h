#pragma once

#include "app/export/pass_plan.h"

namespace lw {

/// The C++ that launches one filter's kernels.
struct HostCode {
    QString signature;
    QString file;
};

// Each throws SourceError at what an exported program could not do as the engine does.

HostCode pixelHostCode(const ExportStep& step, const std::vector<PlannedPass>& passes);
HostCode nativeHostCode(const ExportStep& step);

} // namespace lw
