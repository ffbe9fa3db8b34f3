#include "gpu/cuda/toolkits.h"

#include "gpu/base/installation.h"

#include <QDir>
#include <QStandardPaths>

namespace lw::cuda {

QStringList toolkitRoots()
{
    QStringList roots = {qEnvironmentVariable("CUDA_HOME"), qEnvironmentVariable("CUDA_PATH"),
                         installedPath("lib/lampwork/cuda"), installedPath("lib/lampwork/nvjpeg")};
    // Where pip puts NVIDIA's libraries, beside the Python module.
    for (const QFileInfo& package : QDir(installedPath("../nvidia")).entryInfoList({"cu*"}, QDir::Dirs))
        roots << package.filePath();
    if (const QString nvcc = QStandardPaths::findExecutable("nvcc"); !nvcc.isEmpty())
        roots << QFileInfo(nvcc).canonicalPath() + "/..";
    for (const QFileInfo& toolkit : QDir("/usr/local").entryInfoList({"cuda*"}, QDir::Dirs))
        roots << toolkit.filePath();
    roots << "/opt/cuda";
    roots.removeAll(QString());
    return roots;
}

QStringList toolkitLibraries(const QString& stem, const QStringList& versions)
{
    QStringList files;
    for (const QString& root : toolkitRoots()) {
        for (const char* folder : {"/lib64", "/lib"}) {
            for (const QFileInfo& file : QDir(root + folder).entryInfoList({stem + '*'}, QDir::Files))
                files << file.canonicalFilePath();
        }
    }
    for (const QString& version : versions)
        files << stem + version;
    files.removeDuplicates();
    return files;
}

} // namespace lw::cuda
