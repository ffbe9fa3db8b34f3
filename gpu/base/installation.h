#pragma once

#include <QStringList>

namespace lw {

/// Of one of Lampwork's own files, such as `share/lampwork/kernels`. They lie in the folder above the running
/// program's, unless useInstallation() has named another.
QString installedPath(const QString& path);

/// For a library, which lies elsewhere than its program. It must come before all else.
void useInstallation(const QString& folder);

/// Lampwork's part of the XDG state folder. It need not exist.
QString stateFolder();

/// For large files that last one run, the best first. Not /tmp unless the user says so, since that is often
/// memory itself.
QStringList scratchFolders();

inline QString workerProgram()
{
    return installedPath("libexec/lampwork-worker");
}

} // namespace lw
