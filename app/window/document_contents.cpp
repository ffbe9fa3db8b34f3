#include "app/window/document_contents.h"

#include "app/files/clip.h"
#include <QFileInfo>

namespace lw {

void DocumentState::moveImage(const QString& from, const QString& to)
{
    path = path == from ? to : path;
    for (StackEntry& entry : entries) {
        for (const QString& name : entry.step.images.keys()) {
            if (entry.step.values.value(name) == from)
                entry.step.values[name] = to;
        }
    }
}

QString DocumentContents::title() const
{
    const QString& path = projectPath.isEmpty() ? now.path : projectPath;
    return !path.isEmpty() ? QFileInfo(path).fileName() : Tr::tr("Untitled");
}

bool DocumentContents::hasUnsavedWork() const
{
    return !isPlaceholder() &&
           (!saved || saved->image.image != now.image.image || saved->depth != now.depth ||
            !std::ranges::equal(saved->entries, now.entries, &StackEntry::isSameWorkAs));
}

bool DocumentContents::isPlaceholder() const
{
    return hasStockImage && now.path.isEmpty() && projectPath.isEmpty() &&
           std::ranges::all_of(now.entries, &StackEntry::isPreview);
}

bool DocumentContents::hasImageAt(const QString& path) const
{
    const auto filesAt = [](const QString& name) {
        QSet<QString> files;
        for (const QString& each : namesSequence(name) ? filesOfSequence(name) : QStringList(name))
            files << QFileInfo(each).canonicalFilePath();
        files.remove({});
        return files;
    };
    return filesAt(path).intersects(filesAt(now.path));
}

Project DocumentContents::toProject() const
{
    Project project{now.path.isEmpty() ? QString() : QFileInfo(now.path).absoluteFilePath(),
                    {},
                    view,
                    unknown,
                    now.depth};
    // Its pixels may have been kept in a file of another format since.
    if (const RawFormat raw = now.image.rawFormat(); !now.path.isEmpty() && raw.appliesTo(now.path))
        project.raw = raw;
    project.view.selected = now.selected;
    for (const StackEntry& entry : now.entries)
        project.stack.push_back(entry.toStored());
    return project;
}

} // namespace lw
