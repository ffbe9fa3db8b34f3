#pragma once

#include "app/project/project_file.h"
#include "gpu/kernel/kernel.h"

namespace lw {

/// Reads its kernel, unless it carries the text. Throws an Error that names a missing one.
KernelSource sourceOfStored(const StoredStep& stored);

/// Its text is kept only where the file has another. `filter` tells which values are paths.
StoredStep storedStepOf(const Step& step, const Kernel& filter);

/// What a list or a message calls it, without reading anything.
QString nameOfStored(const StoredStep& stored);

} // namespace lw
