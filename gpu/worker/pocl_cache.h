#pragma once

#include <QString>

// PoCL leaves a temporary file in its cache at every start, and more when it is killed while compiling. So
// workers give it a folder that no other program uses, and the last of them to end has it swept.
namespace lw {

QString poclCacheFolder();

/// For a worker, before it has a second thread. No sweep touches the folder until it ends or leaves.
void enterPoclCache();
/// For a worker whose parent has gone, and so cannot sweep after it.
void leavePoclCache();

/// Removes the temporary files, unless a worker may still need one.
void sweepPoclCache(const QString& folder);

} // namespace lw
