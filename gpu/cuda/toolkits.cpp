#include "gpu/cuda/toolkits.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace lw::cuda {

QStringList toolkitRoots()
{
    QStringList roots = {qEnvironmentVariable("CUDA_HOME"), qEnvironmentVariable("CUDA_PATH"),
                         QCoreApplication::applicationDirPath() + "/../lib/lampwork/cuda",
                         QCoreApplication::applicationDirPath() + "/../lib/lampwork/nvjpeg"};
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
