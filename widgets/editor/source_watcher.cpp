#include "widgets/editor/source_watcher.h"

#include "gpu/base/error.h"
#include "gpu/language/text_file.h"

#include <QFileInfo>

namespace lw {
namespace {

std::optional<QString> textOnDisk(const QString& path)
{
    try {
        return readTextFile(path).text;
    } catch (const Error&) {
        return {};
    }
}

/// Switching branches may remove a file's folder along with it, and bring both back.
QString nearestExistingFolder(const QString& path)
{
    QFileInfo folder(QFileInfo(path).absolutePath());
    while (!folder.exists() && !folder.isRoot())
        folder.setFile(folder.absolutePath());
    return folder.filePath();
}

} // namespace

SourceWatcher::SourceWatcher()
{
    // A save is several steps, and the file is empty or missing between them.
    settling.setInterval(50);
    settling.setSingleShot(true);
    connect(&settling, &QTimer::timeout, this, &SourceWatcher::compareFiles);
    connect(&watcher, &QFileSystemWatcher::fileChanged, this, [this] { settling.start(); });
    connect(&watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        // Other files in a busy folder must not put the comparison off for ever.
        if (!settling.isActive())
            settling.start();
    });
}

void SourceWatcher::setFiles(const QStringList& paths)
{
    QStringList files = paths;
    files.removeIf([](const QString& path) { return path.isEmpty() || path.startsWith(':'); });
    files.removeDuplicates();
    files.sort();
    if (files == texts.keys())
        return;
    const auto known = std::exchange(texts, {});
    for (const QString& path : std::as_const(files))
        texts[path] = known.contains(path) ? known[path] : textOnDisk(path);
    renewWatches();
    // Renewing drops the events that were on their way.
    settling.start();
}

void SourceWatcher::acknowledge(const QString& path)
{
    if (texts.contains(path))
        texts[path] = textOnDisk(path);
}

/// A watch follows the file, not its name, so it is lost with each save by rename.
void SourceWatcher::renewWatches()
{
    if (const QStringList old = watcher.files() + watcher.directories(); !old.isEmpty())
        watcher.removePaths(old);
    QStringList wanted;
    for (const QString& path : texts.keys()) {
        wanted << path << nearestExistingFolder(path);
        if (const QFileInfo info(path); info.isSymLink())
            wanted << nearestExistingFolder(info.symLinkTarget());
    }
    wanted.removeDuplicates();
    wanted.removeIf([](const QString& path) { return !QFileInfo(path).isReadable(); });
    if (!wanted.isEmpty())
        watcher.addPaths(wanted);
}

void SourceWatcher::compareFiles()
{
    renewWatches();
    QStringList changedPaths;
    for (auto file = texts.begin(); file != texts.end(); ++file) {
        const std::optional<QString> text = textOnDisk(file.key());
        if (std::exchange(file.value(), text) != text)
            changedPaths << file.key();
    }
    // Only now, since a receiver may change the list of files.
    for (const QString& path : std::as_const(changedPaths))
        emit changed(path);
}

} // namespace lw
