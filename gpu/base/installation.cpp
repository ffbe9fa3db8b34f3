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

void useInstallation(const QString& folder)
{
    givenInstallation = folder;
}

} // namespace lw
