#pragma once

#include "app/export/exported_files.h"
#include "gpu/kernel/kernel.h"

namespace lw {

/// The paths within the project that exist in the folder with other contents. Throws an Error where the
/// folder is a file, or where one of them is a kernel of the stack itself or among the `inputs`.
QStringList filesInTheWay(const ExportedFiles& files, const QString& folder, const Stack& stack,
                          QStringList inputs = {});

/// Replaces each file in one step, and touches no others. Throws an Error that names the file and the cause.
void writeExport(const ExportedFiles& files, const QString& folder);

} // namespace lw
