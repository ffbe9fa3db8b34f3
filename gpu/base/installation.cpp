#include "gpu/base/installation.h"

#include <QCoreApplication>
#include <QDir>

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

void useInstallation(const QString& folder)
{
    givenInstallation = folder;
}

} // namespace lw
