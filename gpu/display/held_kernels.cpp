#include "gpu/display/held_kernels.h"

#include "gpu/base/error.h"
#include "gpu/base/installation.h"

#include <QCryptographicHash>
#include <QDir>

namespace lw {
namespace {

/// A file for each kernel, named by its fingerprint, so that windows need no lock. The number is the
/// format's version.
QDir heldFolder()
{
    return {stateFolder() + "/held/1"};
}

} // namespace

QString fingerprintOf(const KernelSource& source)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(source.text.toUtf8());
    for (auto each = source.includeTexts.begin(); each != source.includeTexts.end(); ++each) {
        if (each.key() != source.path)
            hash.addData(each.value().toUtf8().prepend('\0'));
    }
    return QString::fromLatin1(hash.result().toHex());
}

void holdKernel(const QString& fingerprint, const QString& cause)
{
    constexpr int mostHeld = 200;
    const QDir folder = heldFolder();
    QDir().mkpath(folder.path());
    QFile file(folder.filePath(fingerprint));
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        return;
    file.write(cause.toUtf8());
    for (const QString& old : folder.entryList(QDir::Files, QDir::Time).mid(mostHeld))
        QFile::remove(folder.filePath(old));
}

void releaseKernel(const QString& fingerprint)
{
    QFile::remove(heldFolder().filePath(fingerprint));
}

QString whyHeld(const QString& fingerprint, const QString& path)
{
    constexpr int longestCause = 1000;
    QFile file(heldFolder().filePath(fingerprint));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    return Tr::tr("%1 is not run until you change it or choose Rebuild. Last time: %2")
        .arg(QFileInfo(path).fileName(), QString::fromUtf8(file.read(longestCause)));
}

} // namespace lw
