#pragma once

#include "app/export/export_step.h"

namespace lw {

/// What is certain about a pass of an exported pixel filter, whatever its parameters become.
struct PlannedPass {
    enum class Final { Never, Maybe, Always };

    const Pass* pass = nullptr;
    bool isConditional = false;
    /// Whether its pixels are the result, when it runs.
    Final isFinal = Final::Never;
    /// Of its pixels, when they are not the result.
    Depth stored = Depth::Float32;
    /// Values that a second, quicker kernel has compiled in. Any others run the general one.
    QMap<QString, double> constants;

    QString kernelName() const { return "lw_run_" + pass->function.name; }
    QString specializedName() const { return "lw_specialized_" + pass->function.name; }
};

/// Without the passes that cannot run at this depth and on this backend.
std::vector<PlannedPass> planPasses(const ExportStep& step);

} // namespace lw
