#pragma once

#include "gpu/library/composite.h"

namespace lw {

/// One of a pipeline's launches.
struct PipelineStage {
    /// As `@kernel` takes it.
    QString kernel;
    Location at;
    /// The host's variable for each argument, where the order is the host code's.
    QStringList variables;
};

/// Those of the file's `@pipeline` line; none where it has no such line, or one kernel is asked for. Throws
/// SourceError.
std::vector<PipelineStage> annotatedStagesOf(const Kernel& kernel);

/// Makes the file's kernels its parts, and their parameters its own. Throws SourceError.
void readPipeline(Kernel& kernel, const std::vector<PipelineStage>& stages, const PartParser& parsePart);

} // namespace lw
