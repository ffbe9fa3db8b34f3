#pragma once

#include "app/cli/options.h"

namespace lw {

struct PlannedFile {
    /// Empty for a blank image.
    QString input;
    QString output;
};

/// Pairs each input with its output, reading folders in sorted order. Throws UsageError where two would
/// share an output, or an output would replace an input without `--in-place`.
std::vector<PlannedFile> planOutputs(const Options& options);

/// Whether `-o` names a folder or a pattern, whose folders are made as needed.
bool namesManyOutputs(const QString& output);

} // namespace lw
