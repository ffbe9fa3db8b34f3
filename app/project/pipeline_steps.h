#pragma once

#include "app/project/stack_entry.h"

// In a document each kernel of a pipeline is a row of its own, which remembers its part in the pipeline.
namespace lw {

/// Gives each pipeline its rows, and changes them where its text now has other kernels or links. One with a
/// mask or an opacity stays whole, since those mix with the first kernel's input. The entries must be parsed.
/// Whether anything changed.
bool followPipelines(StackEntries& entries, int& lastId);

/// The pipeline that this row is a part of, as one step with the values of all. Any other row as it is.
StackEntry wholeEntryAt(const StackEntries& entries, int row);

/// Those of the `@pipeline` line, which no single kernel has.
Diagnostics errorsOfPipeline(const StackEntry& entry);

} // namespace lw
