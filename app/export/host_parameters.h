#pragma once

#include "app/export/export_step.h"

namespace lw {

/// The struct of a filter's parameters, whose defaults are the step's values. Images and large tables go
/// into `files`. Throws an Error for a value that is missing, or that a `double` cannot hold.
QString parameterStruct(const ExportStep& step, ExportedFiles& files);

/// A member of that struct, from a variable called `parameters`.
QString parameterMember(const ExportStep& step, const Parameter& parameter);
/// That member in pixels and checked, as a `double`, or as `Numbers` if it has several.
QString parameterValue(const ExportStep& step, const Parameter& parameter);

/// The member that names the file of a filter's `@csv` rows.
constexpr const char* csvMember = "csvPath";

} // namespace lw
