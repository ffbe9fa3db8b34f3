#include "gpu/worker/pocl_cache.h"

#include <QDir>
#include <QStandardPaths>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace lw {
namespace {

constexpr const char* poclCacheVariable = "POCL_CACHE_DIR";

/// Holds this worker's shared lock.
int enteredPoclCache = -1;

int openForLocking(const QString& folder)
{
    return open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

void sweepIfAlone(int descriptor)
{
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0)
        return;
    const QDir folder(QString("/proc/self/fd/%1").arg(descriptor));
    for (const QString& name : folder.entryList({"tempfile_*"}, QDir::Files, QDir::Unsorted))
        QFile::remove(folder.filePath(name));
}

} // namespace

QString poclCacheFolder()
{
    const QString chosen = qEnvironmentVariable(poclCacheVariable);
    const QString base =
        chosen.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) : chosen;
    return base + "/lampwork/pocl";
}

void enterPoclCache()
{
    const QString folder = poclCacheFolder();
    // PoCL offers no device without a folder to write in, so it may as well try its own.
    if (!QDir().mkpath(folder) || !QFileInfo(folder).isWritable())
        return;
    enteredPoclCache = openForLocking(folder);
    flock(enteredPoclCache, LOCK_SH);
    qputenv(poclCacheVariable, QFile::encodeName(folder));
}

void leavePoclCache()
{
    sweepIfAlone(enteredPoclCache);
}

void sweepPoclCache(const QString& folder)
{
    const int descriptor = openForLocking(folder);
    if (descriptor < 0)
        return;
    sweepIfAlone(descriptor);
    // A worker that another thread is starting shares the descriptor for a moment, and with it the lock.
    flock(descriptor, LOCK_UN);
    close(descriptor);
}

} // namespace lw
