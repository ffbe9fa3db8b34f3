#pragma once

#include "app/project/project_file.h"

// Remembers which kernels of projects the user has agreed to run, or has saved there.
namespace lw {

/// Presets and the user's library always are. Carried text is trusted by its content, and a file by its path,
/// since its author goes on editing it.
bool isTrusted(const StoredStep& step);
void trust(const StoredStep& step);

} // namespace lw
