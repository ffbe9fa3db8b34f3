#include "gpu/library/library.h"

#include "gpu/base/installation.h"
#include "gpu/base/spelling.h"
#include "gpu/language/text_file.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QStandardPaths>

namespace lw {
namespace {

const QString& presetFolder()
{
    static const QString folder = QDir(installedPath("share/lampwork/kernels")).canonicalPath();
    return folder;
}

const QString& exampleFolder()
{
    static const QString folder =
        QDir(installedPath("share/lampwork/docs/examples/first-steps")).canonicalPath();
    return folder;
}

std::vector<LibraryEntry> entriesIn(const QString& folder, bool arePresets)
{
    std::vector<LibraryEntry> entries;
    if (folder.isEmpty())
        return entries;
    QDirIterator files(folder, {"*.cl", "*.cu", "*.dctl"}, QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QFileInfo file(files.next());
        const QString inside = file.filePath().mid(folder.size());
        if (!(arePresets && inside.startsWith("/prelude/")) &&
            !inside.contains(stepsFolderSuffix + QString('/')))
            entries.push_back(
                {(arePresets ? "" : "user:") + file.completeBaseName(), file.filePath(), arePresets});
    }
    std::sort(entries.begin(), entries.end(), [](const LibraryEntry& first, const LibraryEntry& second) {
        return std::tie(first.id, first.path) < std::tie(second.id, second.path);
    });
    return entries;
}

} // namespace

std::vector<LibraryEntry> libraryEntries()
{
    std::vector<LibraryEntry> entries = entriesIn(presetFolder(), true);
    for (const LibraryEntry& own : entriesIn(userLibraryFolder(), false))
        entries.push_back(own);
    return entries;
}

std::vector<LibraryEntry> exampleEntries()
{
    return entriesIn(exampleFolder(), true);
}

bool isExamplePath(const QString& path)
{
    return !exampleFolder().isEmpty() && path.startsWith(exampleFolder() + '/');
}

QString exampleImageOf(const QString& path)
{
    const QString image = path.section('.', 0, -2) + ".png";
    return QFileInfo::exists(image) ? image : QString();
}

QString userLibraryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/lampwork/kernels";
}

KernelSource loadKernelSource(const QString& name, const QStringList& folders,
                              const QMap<QString, QString>& texts)
{
    const auto read = [&](const QString& path, const QString& kernel) {
        if (path.endsWith(".dctle", Qt::CaseInsensitive))
            throw Error(Tr::tr("'%1' is an encrypted DCTL, which only Resolve can run.").arg(path));
        return KernelSource{path, texts.contains(path) ? texts[path] : readTextFile(path).text, kernel};
    };
    if (!namesKernelFile(name)) {
        QStringList ids;
        for (const LibraryEntry& entry : libraryEntries()) {
            if (entry.id == name)
                return read(entry.path, {});
            ids << entry.id;
        }
        throw UsageError(Tr::tr("Unknown filter '%1'.").arg(name) + suggestion(name, ids) + ' ' +
                         Tr::tr("'lampwork filters' lists them."));
    }
    const auto exists = [&](const QString& path) { return texts.contains(path) || QFile::exists(path); };
    const auto find = [&](const QString& file) {
        QStringList paths;
        for (const QString& folder : folders)
            paths << QDir::cleanPath(QDir(folder).filePath(file));
        const auto found = std::ranges::find_if(paths, exists);
        return found == paths.end() ? paths.value(0, file) : *found;
    };
    static const QRegularExpression withKernel(R"(^(.*\.\w+):([A-Za-z_][^/]*)$)");
    const QRegularExpressionMatch match = withKernel.match(name);
    if (match.hasMatch() && !exists(find(name)))
        return read(find(match.captured(1)), match.captured(2));
    return read(find(name), {});
}

bool isPresetPath(const QString& path)
{
    return !presetFolder().isEmpty() && path.startsWith(presetFolder() + '/');
}

bool isUneditedPreset(const KernelSource& source)
{
    if (!isPresetPath(source.path) || !source.defines.isEmpty())
        return false;
    try {
        return readTextFile(source.path).text == source.text;
    } catch (const Error&) {
        return false;
    }
}

} // namespace lw
