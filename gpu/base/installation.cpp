#include "gpu/base/installation.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace lw {
namespace {

QString givenInstallation;

} // namespace

QString installedPath(const QString& path)
{
    const QString root =
        givenInstallation.isEmpty() ? QCoreApplication::applicationDirPath() + "/.." : givenInstallation;
    return QDir::cleanPath(root + '/' + path);
}

QString stateFolder()
{
    const QString chosen = qEnvironmentVariable("XDG_STATE_HOME");
    return (chosen.startsWith('/') ? chosen : QDir::homePath() + "/.local/state") + "/lampwork";
}

QStringList scratchFolders()
{
    if (!qEnvironmentVariableIsEmpty("TMPDIR"))
        return {qEnvironmentVariable("TMPDIR")};
    return {QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation), "/var/tmp"};
}

void useInstallation(const QString& folder)
{
    givenInstallation = folder;
}

} // namespace lw
