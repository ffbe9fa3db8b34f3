#pragma once

#include "gpu/base/host_image.h"
#include "gpu/kernel/parameter.h"

namespace lw {

/// The float image that the value of a `@matrix` or `@cube` means: a file's path, or the numbers themselves.
/// The last few are kept. Throws an Error that names the file and the line.
HostImage loadTable(const Parameter& parameter, const QString& value);

} // namespace lw
