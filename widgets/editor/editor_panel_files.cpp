// The part of EditorPanel that saves and watches files.

#include "widgets/editor/editor_panel.h"

#include "widgets/editor/editor_dialogs.h"
#include "widgets/editor/kernel_tab.h"
#include "widgets/plain_text.h"

#include <QDir>

#include <algorithm>

namespace lw {
namespace {

QString nameInLanguage(const KernelTab& tab)
{
    const QString suffix = tab.foreignSuffix();
    return suffix.isEmpty() ? tab.name() : QFileInfo(tab.name()).completeBaseName() + suffix;
}

} // namespace

void EditorPanel::setLibraryFolder(const QString& folder)
{
    libraryFolder = folder;
}

void EditorPanel::setIncludes(const QStringList& paths)
{
    includes = paths;
    watchFiles();
    showState();
}

void EditorPanel::setKernelsInUse(const QStringList& paths)
{
    kernelsInUse = paths;
    namesEverUsed += QSet<QString>(paths.begin(), paths.end());
    kernelsInUse.removeIf([](const QString& path) { return !QFileInfo(path).isAbsolute(); });
    watchFiles();
}

QList<UnsavedKernel> EditorPanel::unsavedKernels() const
{
    QList<UnsavedKernel> unsaved;
    for (const KernelTab* tab : allTabs()) {
        if (tab->isModified())
            unsaved << tab->unsaved();
    }
    // The one in front comes last, and so is in front again when they are restored.
    std::stable_partition(unsaved.begin(), unsaved.end(), [this](const UnsavedKernel& each) {
        return each.kernel.path != currentTab()->path();
    });
    return unsaved;
}

void EditorPanel::restore(const QList<UnsavedKernel>& kernels)
{
    for (UnsavedKernel lost : kernels) {
        if (const KernelTab* occupant = findTab(lost.kernel.path); occupant && occupant->isModified())
            lost = {{untitledName(lost.kernel.path), lost.kernel.text}};
        KernelTab* tab = findTab(lost.kernel.path);
        if (!tab) {
            TextFile stored{lost.storedText};
            try {
                if (lost.origin != Origin::Unsaved)
                    stored = readTextFile(lost.kernel.path);
            } catch (const Error&) {
                // A file's tab says that it is gone.
                stored.encoding = {};
            }
            tab = addTab({lost.kernel.path, stored.text}, lost.origin, stored);
        }
        tab->restore(lost);
        showTab(tab);
    }
    emit attentionWanted();
    run(currentTab());
}

void EditorPanel::watchFiles()
{
    QStringList paths = includes + kernelsInUse;
    paths.removeDuplicates();
    for (const KernelTab* tab : allTabs()) {
        if (tab->origin() != Origin::File)
            continue;
        // Under two names, one change would be reported twice.
        paths.removeIf([&](const QString& path) { return tab->isAt(path); });
        paths << tab->path();
    }
    watcher.setFiles(paths);
}

void EditorPanel::followFile(const QString& path)
{
    KernelTab* tab = findTab(path);
    const bool isIncluded = tab ? isHeader(tab) : includes.contains(path);
    if (!tab && kernelsInUse.contains(path))
        emit fileChanged(path);
    if (tab && tab->origin() == Origin::File)
        tab->followFile();
    if (isIncluded)
        emit includeChanged();
}

void EditorPanel::followLanguage(KernelTab* tab)
{
    if (tab->origin() == Origin::File)
        return tab->offerOtherSuffix();
    const auto former = tab->formerName();
    if (tab->foreignSuffix().isEmpty() && (!former || tab->hasEdits()))
        return;
    const QString oldPath = tab->path();
    // A preset may have come into the stack again since.
    if (former && !findTab(former->first) && !kernelsInUse.contains(former->first))
        tab->rename(former->first, former->second);
    else if (!tab->foreignSuffix().isEmpty())
        tab->rename(untitledName(nameInLanguage(*tab)), Origin::Unsaved);
    if (tab->path() != oldPath)
        emit kernelRenamed(oldPath, tab->path());
}

QString EditorPanel::startFolder(const KernelTab* tab) const
{
    return tab && tab->origin() == Origin::File ? QFileInfo(tab->path()).path() : libraryFolder;
}

bool EditorPanel::saveKernel(const QString& path, const QString& newPath)
{
    KernelTab* tab = findTab(path);
    return tab && saveTo(tab, newPath);
}

bool EditorPanel::save(KernelTab* tab)
{
    return tab->origin() == Origin::File ? saveTo(tab, tab->path()) : saveAs(tab);
}

bool EditorPanel::saveAs(KernelTab* tab)
{
    const QDir folder(startFolder(tab));
    // The library does not exist until its first kernel. If this fails, the dialog starts elsewhere.
    QDir().mkpath(folder.absolutePath());
    const QPointer<KernelTab> stillOpen = tab;
    const QString path = askForKernelSavePath(
        this, folder.absoluteFilePath(isHeader(tab) ? tab->name() : nameInLanguage(*tab)));
    if (path.isEmpty() || !stillOpen)
        return false;

    const KernelTab* occupant = findTab(path);
    if (presetPaths.contains(path) || (occupant && occupant->origin() == Origin::Preset)) {
        showError(this, tr("%1 is a preset. Save your copy under another name.").arg(path));
        return false;
    }
    if (occupant && occupant != tab && occupant->isModified()) {
        showError(this, tr("%1 has unsaved edits in another tab. Save or close that first.").arg(path));
        return false;
    }
    return saveTo(tab, path);
}

bool EditorPanel::saveTo(KernelTab* tab, const QString& newPath)
{
    if (tab->wouldReplaceCharactersOf(newPath)) {
        const QString problem =
            tr("The text has %1 in place of bytes that were not UTF-8. Saving it over %2 would destroy those "
               "characters. Retype or delete them, or save under another name.")
                .arg(QString(QChar::ReplacementCharacter), QFileInfo(newPath).fileName());
        const QPointer<KernelTab> stillOpen = tab;
        return confirmAction(this, problem, tr("Save &As...")) && stillOpen && saveAs(tab);
    }
    const QString oldPath = tab->path();
    if (!tab->saveTo(newPath))
        return false;
    for (KernelTab* other : allTabs()) {
        if (other != tab && other->isAt(newPath))
            removeTab(other);
    }
    watchFiles();
    watcher.acknowledge(newPath);
    const bool isIncluded = isHeader(tab);
    if (newPath != oldPath)
        emit kernelRenamed(oldPath, newPath);
    emit kernelSaved(newPath);
    if (isIncluded)
        emit includeChanged();
    return true;
}

bool EditorPanel::confirmLosing(KernelTab* tab)
{
    if (!tab->isModified())
        return true;
    const QMessageBox::StandardButton answer = askAboutUnsaved(this, tab->name());
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(tab));
}

bool EditorPanel::confirmClose(const QList<KernelText>& keptElsewhere)
{
    // Saving one tab may close another.
    QList<QPointer<KernelTab>> pending;
    for (KernelTab* tab : allTabs())
        pending << (keptElsewhere.contains(tab->kernel()) ? nullptr : tab);
    return std::all_of(pending.begin(), pending.end(),
                       [this](const QPointer<KernelTab>& tab) { return !tab || confirmLosing(tab); });
}

} // namespace lw
