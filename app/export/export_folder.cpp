#include "app/export/export_folder.h"

#include "gpu/base/strict_save_file.h"
#include "gpu/library/parse.h"

#include <QDir>

namespace lw {
namespace {

bool fileHolds(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.size() == bytes.size() && file.open(QIODevice::ReadOnly) &&
           file.readAll() == bytes;
}

} // namespace

QStringList filesInTheWay(const ExportedFiles& files, const QString& folder, const Stack& stack,
                          QStringList inputs)
{
    if (QFileInfo::exists(folder) && !QFileInfo(folder).isDir())
        throw Error(Tr::tr("'%1' is a file, and an export needs a folder.").arg(folder));
    for (const Step& step : stack)
        inputs << parseKernel(step.source)->preprocessed.files.keys() << step.values.values();
    for (QString& input : inputs)
        input = QFileInfo(input).canonicalFilePath();

    QStringList inTheWay;
    for (auto each = files.cbegin(); each != files.cend(); ++each) {
        const QFileInfo target(QDir(folder).filePath(each.key()));
        if ((!target.exists() && !target.isSymLink()) || fileHolds(target.filePath(), each.value()))
            continue;
        if (target.exists() && inputs.contains(target.canonicalFilePath()))
            throw Error(Tr::tr("The export would replace '%1', which it is made from. Choose another folder.")
                            .arg(target.filePath()));
        inTheWay << each.key();
    }
    return inTheWay;
}

void writeExport(const ExportedFiles& files, const QString& folder)
{
    for (auto each = files.cbegin(); each != files.cend(); ++each) {
        const QString path = QDir(folder).filePath(each.key());
        // Its time stays, so that a build does not compile it again.
        if (fileHolds(path, each.value()))
            continue;
        if (const QString parent = QFileInfo(path).path(); !QDir().mkpath(parent))
            throw Error(Tr::tr("Cannot make the folder '%1'.").arg(parent));
        StrictSaveFile file(path);
        if (!file.open(QIODevice::WriteOnly) || file.write(each.value()) != each->size() || !file.commit())
            throw Error(Tr::tr("Cannot write '%1': %2.").arg(path, file.errorString()));
    }
}

} // namespace lw
