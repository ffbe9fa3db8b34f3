// The part of ProjectCommands that opens files, and finds or admits what they need.

#include "app/window/project_commands.h"

#include "app/project/file_checksum.h"
#include "app/project/trusted_kernels.h"
#include "app/window/background.h"
#include "app/window/consent_dialog.h"
#include "widgets/plain_text.h"

#include <QFileDialog>

namespace lw {
namespace {

bool hasKernel(const StoredStep& step)
{
    try {
        sourceOfStored(step);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

void ProjectCommands::chooseAndOpen()
{
    QFileDialog dialog(&window_, tr("Open"), images_.startFolder());
    dialog.setFileMode(QFileDialog::ExistingFiles);
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.setNameFilters({tr("Images and projects (*.%1)")
                               .arg(((readableSuffixes() + rawSuffixes()) << projectSuffix).join(" *.")),
                           tr("Projects (*.%1)").arg(projectSuffix), tr("All files (*)")});
    for (const QString& path : dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList())
        open(path);
}

void ProjectCommands::open(const QString& path)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    if (path != "-" && !isProjectOrRecipe(path))
        return images_.open(absolute);
    // A recipe is for the image that was asked for before it.
    if (images_.isOpening()) {
        connect(
            &images_, &ImageCommands::allOpened, this, [this, path] { open(path); },
            Qt::SingleShotConnection);
        return;
    }
    if (const int same = tabs_.indexOfProject(absolute); same >= 0)
        return tabs_.setCurrentIndex(same);
    try {
        // First, so that a change in between costs a question and no work.
        const QString checksum = checksumOfFile(path);
        const Project project = readProject(path);
        if (project.image.isEmpty()) {
            takeStackOf(project, path, checksum);
        } else if (std::optional<DocumentContents> contents = load(project)) {
            contents->projectPath = absolute;
            contents->projectChecksum = checksum;
            tabs_.open(*contents);
            images_.recentFiles().add(absolute);
        }
    } catch (const Error& error) {
        showError(&window_, error.message());
    }
}

bool ProjectCommands::restore(const UnsavedProject& work, bool hasOwnImageFile)
{
    std::optional<DocumentContents> contents = load(work.project, work.admitted);
    if (!contents)
        return false;
    contents->saved.reset();
    contents->projectPath = work.path;
    contents->projectChecksum = work.checksum;
    if (!hasOwnImageFile && contents->now.path == work.project.image)
        contents->now.path.clear();
    // Saving the older copy would overwrite what has just come back.
    if (const int same = tabs_.indexOfProject(work.path);
        same >= 0 && !tabs_.contentsAt(same).hasUnsavedWork())
        closeTab(same);
    tabs_.open(*contents);
    return true;
}

std::optional<DocumentContents> ProjectCommands::load(const Project& project, const QList<int>& admitted)
{
    QString path = project.image;
    const std::optional<LoadedImage> image = loadOrLocate(path, project.raw);
    if (!image)
        return std::nullopt;
    const int last = int(project.stack.size()) - 1;
    DocumentContents contents = DocumentContents::of(
        {*image, path, entriesOf(project.stack, admitted),
         project.view.selected < 0 ? last : std::min(project.view.selected, last), project.depth});
    contents.view = project.view;
    contents.unknown = project.unknown;
    if (path != project.image || contents.toProject().raw != project.raw.settled())
        contents.saved.reset();
    return contents;
}

std::optional<LoadedImage> ProjectCommands::loadOrLocate(QString& path, RawFormat raw)
{
    while (!path.isEmpty()) {
        try {
            return loadImageBehindDialog(path, &window_, raw);
        } catch (const Error& error) {
            if (!confirmAction(&window_,
                               tr("The project's image cannot be opened.") + "\n\n" + error.message(),
                               tr("&Locate...")))
                break;
        }
        path = images_.chooseImage(tr("Locate %1").arg(QFileInfo(path).fileName()));
        if (raw.isUsed() && !raw.misfitOf(QFileInfo(path).size()).isEmpty())
            raw = {};
    }
    return std::nullopt;
}

StackEntries ProjectCommands::entriesOf(const std::vector<StoredStep>& steps, const QList<int>& admitted)
{
    QStringList warnings = warningsAbout(steps);
    std::vector<StoredStep> unread;
    for (const StoredStep& step : steps) {
        if (!admitted.contains(&step - steps.data()) && !isTrusted(step) && hasKernel(step))
            unread.push_back(step);
    }
    if (!unread.empty() && ConsentDialog(unread, &window_).exec() == QDialog::Accepted) {
        std::ranges::for_each(unread, trust);
        unread.clear();
    }
    auto dialog = std::make_unique<WorkDialog>(
        tr("Reading the filters..."), [] { return 0.0; }, [] {}, &window_);
    dialog->setCancelButton(nullptr);
    const std::optional<StackEntries> entries = waitForBackground([&] {
        StackEntries all;
        for (const StoredStep& step : steps)
            all.push_back(std::ranges::find(unread, step) == unread.end() ? entryOfStored(step, &warnings)
                                                                          : unreadEntry(step));
        separateKernelTexts(all);
        return all;
    });
    dialog.reset();
    if (!warnings.isEmpty())
        showWarning(&window_, warnings.join("\n\n"));
    return entries.value_or(StackEntries());
}

void ProjectCommands::takeStackOf(const Project& recipe, const QString& path, const QString& checksum)
{
    recipeChecksums_[QFileInfo(path).canonicalFilePath()] = checksum;
    document_.setEntries(entriesOf(recipe.stack), int(recipe.stack.size()) - 1, recipe.depth);
}

void ProjectCommands::chooseAndLoadRecipe(bool appends)
{
    const QString path = QFileDialog::getOpenFileName(
        &window_, appends ? tr("Append Recipe") : tr("Load Recipe"), images_.startFolder(),
        tr("Recipes and projects (*.%1 *.%2 *.json)").arg(recipeSuffix, projectSuffix) + ";;" +
            tr("All files (*)"));
    if (path.isEmpty())
        return;
    try {
        const QString checksum = checksumOfFile(path);
        if (appends)
            document_.append(entriesOf(readProject(path).stack));
        else
            takeStackOf(readProject(path), path, checksum);
    } catch (const Error& error) {
        showError(&window_, error.message());
    }
}

void ProjectCommands::mendSelectedStep()
{
    StackEntries entries = document_.entries();
    const StackEntry chosen = entries.at(document_.selectedIndex());
    QString found;
    if (chosen.obstacle == StackEntry::Obstacle::Missing) {
        found =
            QFileDialog::getOpenFileName(&window_, tr("Locate %1").arg(chosen.name()), images_.startFolder(),
                                         tr("Kernels (*.cl *.cu *.dctl)") + ";;" + tr("All files (*)"));
        if (found.isEmpty())
            return;
    }
    std::vector<StoredStep> steps;
    std::vector<StackEntry*> places;
    for (StackEntry& entry : entries) {
        if (entry.obstacle != chosen.obstacle ||
            (!found.isEmpty() && entry.stored.filter != chosen.stored.filter))
            continue;
        places.push_back(&entry);
        StoredStep& step = steps.emplace_back(entry.toStored());
        step.filter = found.isEmpty() ? step.filter : found;
    }
    const StackEntries mended = entriesOf(steps);
    for (size_t index = 0; index < mended.size(); ++index)
        *places[index] = mended[index];
    separateKernelTexts(entries);
    if (!found.isEmpty() ||
        std::ranges::any_of(mended, [](const StackEntry& each) { return each.filter != nullptr; }))
        document_.setEntries(entries, document_.selectedIndex(), document_.depth());
}

} // namespace lw
