#pragma once

#include "app/project/project_file.h"

namespace lw {

/// Lines of Python that make `result` of an array `image` as the steps do, all of which are switched on.
QString pythonCodeFor(const Project& recipe);

} // namespace lw
