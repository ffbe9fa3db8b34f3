#include "app/project/trusted_kernels.h"

#include "gpu/base/installation.h"

#include <QCryptographicHash>
#include <QDir>

namespace lw {
namespace {

/// An empty file for each, so that windows need no lock. The number is the format's version.
QString trustMarkOf(const StoredStep& step)
{
    // The folder decides what its includes are.
    const QStringList facts = QStringList{step.filter, step.text ? "text" + *step.text : QString()} +
                              step.includeFolders + QStringList("-D") + step.defines;
    return stateFolder() + "/trusted/1/" +
           QCryptographicHash::hash(facts.join(QChar(0)).toUtf8(), QCryptographicHash::Sha256).toHex();
}

bool needsNoTrust(const StoredStep& step)
{
    return !step.text && !namesKernelFile(step.filter) && step.defines.isEmpty() &&
           step.includeFolders.isEmpty();
}

} // namespace

bool isTrusted(const StoredStep& step)
{
    return needsNoTrust(step) || QFile::exists(trustMarkOf(step));
}

/// Where the mark cannot be written, the user is only asked again.
void trust(const StoredStep& step)
{
    if (needsNoTrust(step))
        return;
    QFile mark(trustMarkOf(step));
    if (QDir().mkpath(QFileInfo(mark).path()) && mark.open(QIODevice::WriteOnly))
        mark.close();
}

} // namespace lw
