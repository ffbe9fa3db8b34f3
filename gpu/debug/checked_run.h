#pragma once

#include "gpu/debug/finding.h"
#include "gpu/debug/taken_state.h"

#include <QRect>

namespace lw {

struct CheckedRun {
    /// Findings and failures are errors. The last says what was covered.
    Diagnostics diagnostics;
    /// For the last filter that was checked, where it has no `@reach` and one was measured.
    QString lineToAdd;
    /// Where the findings occurred, in the stack's result.
    QList<QRect> pixels;
    /// The path of the filter that `lineToAdd` is for.
    QString fileToAddTo;
    /// Each is among the diagnostics too.
    std::vector<Finding> findings;

    bool isClean() const { return !hasErrors(diagnostics); }
};

/// Leaves a second of ten for starting the program and reading the image.
constexpr double usualCheckSeconds = 9;

/// Runs the job's OpenCL C under Oclgrind and its `.cu` files under compute-sanitizer, on as much of the
/// image as the time allows. If that finds nothing, measures each filter's reach on the job's own device.
/// Beside other kernels, unedited presets only make their input. Throws an Error where no check can be made.
CheckedRun makeCheckedRun(const Job& job, const Interruption& interruption,
                          double seconds = usualCheckSeconds, const TakenState& state = {});

} // namespace lw
