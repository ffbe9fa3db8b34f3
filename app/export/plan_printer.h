#pragma once

#include "gpu/plan/plan.h"

namespace lw {

/// What the code of a plan refers to outside itself.
struct PlanSurroundings {
    /// By the plan's index: the variable of each program, and the names of its kernels.
    QStringList programs;
    QList<QStringList> kernels;
    /// The member that holds a node's picture, or without a parameter the path of its rows.
    std::function<QString(int node, const QString& parameter)> memberOf;
};

/// The body of a function that has `device`, the image as `input`, and `outputs`, and returns the result. The
/// plan must be for a whole image. Throws SourceError for what an exported program cannot do.
QString printPlan(const Plan& plan, const PlanSurroundings& surroundings);

/// As the exported code names a depth.
QString depthEnumerator(Depth depth);

} // namespace lw
