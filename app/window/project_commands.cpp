#include "app/window/project_commands.h"

#include "app/project/file_checksum.h"
#include "app/project/python_code.h"
#include "app/project/shell_command.h"
#include "app/project/trusted_kernels.h"
#include "app/window/kept_images.h"
#include "app/window/save_filter_dialog.h"
#include "gpu/library/step_binding.h"
#include "widgets/plain_text.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QPushButton>

namespace lw {
namespace {

enum class SavingAnswer { Safe, Risky, Cancel };

SavingAnswer askBeforeSaving(QWidget& window, const QString& text, const QString& safe, const QString& risky)
{
    QMessageBox box(QMessageBox::Warning, Tr::tr("Lampwork"), {}, QMessageBox::Cancel, &window);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    QPushButton* safeButton = box.addButton(safe, QMessageBox::AcceptRole);
    const QPushButton* riskyButton = box.addButton(risky, QMessageBox::DestructiveRole);
    box.setDefaultButton(safeButton);
    box.exec();
    return box.clickedButton() == safeButton    ? SavingAnswer::Safe
           : box.clickedButton() == riskyButton ? SavingAnswer::Risky
                                                : SavingAnswer::Cancel;
}

SavingAnswer askAboutChangedFile(QWidget& window, const QString& name)
{
    return askBeforeSaving(window,
                           Tr::tr("%1 has changed on disk since you opened or saved it here. Overwriting it "
                                  "discards those changes.")
                               .arg(name),
                           Tr::tr("Save &As..."), Tr::tr("&Overwrite"));
}

SavingAnswer askAboutGoneImages(QWidget& window, const QString& name, const QStringList& paths)
{
    return askBeforeSaving(window,
                           Tr::tr("%1 needs image files that have gone:").arg(name) + "\n\n" +
                               paths.join('\n') + "\n\n" +
                               Tr::tr("Their pixels are still in this window, and can be written beside it."),
                           Tr::tr("&Keep the Pixels"), Tr::tr("Save &Without Them"));
}

Project recipeOf(const DocumentContents& contents, const QString& path)
{
    Project recipe{.stack = contents.toProject().stack, .depth = contents.now.depth};
    try {
        // What a person or a later version has added to the file stays.
        if (const Project old = readProject(path); old.image.isEmpty())
            recipe.unknown = old.unknown;
    } catch (const Error&) {
        recipe.unknown = {};
    }
    return recipe;
}

} // namespace

ProjectCommands::ProjectCommands(QWidget& window, Document& document, DocumentTabs& tabs,
                                 ImageCommands& images)
    : window_(window), document_(document), tabs_(tabs), images_(images)
{
    connect(&images.recentFiles(), &RecentFilesMenu::chosen, this, &ProjectCommands::open);
    connect(&images, &ImageCommands::filePasted, this, &ProjectCommands::open);
    connect(&tabs, &QTabBar::tabCloseRequested, this, &ProjectCommands::closeTab);
}

bool ProjectCommands::save()
{
    const QString path = document_.contents().projectPath;
    return path.isEmpty() ? saveAs() : saveTo(path);
}

bool ProjectCommands::saveAs()
{
    return chooseAndWrite(Form::Project);
}

bool ProjectCommands::saveTo(const QString& path)
{
    return write(path, Form::Project);
}

void ProjectCommands::chooseAndSaveRecipe()
{
    chooseAndWrite(Form::Recipe);
}

bool ProjectCommands::saveAsFilter()
{
    SaveFilterDialog dialog(runningEntries(document_.entries()), &window_);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    emit notice(tr("Saved. It is under My Kernels, and is -f %1 on the command line.").arg(dialog.savedId()));
    return true;
}

bool ProjectCommands::chooseAndWrite(Form form)
{
    const QString path = form == Form::Project
                             ? choosePath(tr("Save Project As"), tr("Projects (*.%1)"), projectSuffix)
                             : choosePath(tr("Save Recipe"), tr("Recipes (*.%1)"), recipeSuffix);
    return !path.isEmpty() && write(path, form);
}

bool ProjectCommands::hasChangedOnDisk(const QString& path) const
{
    const QFileInfo file(path);
    if (!file.isFile())
        return false;
    const DocumentContents& contents = document_.contents();
    if (file.canonicalFilePath() == QFileInfo(contents.projectPath).canonicalFilePath())
        return checksumOfFile(path) != contents.projectChecksum;
    const auto known = recipeChecksums_.constFind(file.canonicalFilePath());
    return known != recipeChecksums_.cend() && checksumOfFile(path) != *known;
}

bool ProjectCommands::write(const QString& path, Form form)
{
    const QFileInfo file(path);
    if (document_.contents().hasImageAt(path)) {
        showError(&window_, tr("'%1' is the image itself. Choose another name.").arg(path));
        return false;
    }
    if (!images_.mayReplace(path))
        return false;
    if (hasChangedOnDisk(path)) {
        if (const SavingAnswer choice = askAboutChangedFile(window_, file.fileName());
            choice != SavingAnswer::Risky)
            return choice == SavingAnswer::Safe && chooseAndWrite(form);
    }
    ImagesByPath homeless = goneFurtherImages(document_.entries());
    if (form == Form::Project && !document_.path().isEmpty() && !QFileInfo(document_.path()).isFile() &&
        filesOfSequence(document_.path()).isEmpty())
        homeless[document_.path()] = document_.image();
    if (!homeless.isEmpty()) {
        const SavingAnswer choice = askAboutGoneImages(window_, file.fileName(), homeless.keys());
        if (choice == SavingAnswer::Cancel)
            return false;
        if (choice == SavingAnswer::Risky)
            homeless.clear();
    }
    if (form == Form::Project && document_.path().isEmpty())
        homeless[QString()] = document_.image();

    DocumentContents contents = tabs_.current();
    const auto kept = std::make_shared<KeptImages>();
    const auto progress = std::make_shared<FileProgress>();
    if (!homeless.isEmpty() &&
        !images_.write(
            path, [&] { return progress->fraction(); }, [&] { progress->cancel(); },
            [=, project = contents.toProject()] { return kept->write(homeless, project, path, *progress); }))
        return false;
    try {
        for (const QString& old : homeless.keys())
            contents.now.moveImage(old, kept->paths()[old]);
        writeProject(path, form == Form::Project ? contents.toProject() : recipeOf(contents, path));
    } catch (const Error& error) {
        showError(&window_, error.message());
        return false;
    }
    kept->confirm();
    const QString checksum = checksumOfFile(path);
    for (const StackEntry& entry : contents.now.entries) {
        if (entry.filter)
            trust(entry.toStored());
    }
    // Not the empty path, which other images in the history may have.
    homeless.remove(QString());
    for (const QString& old : homeless.keys())
        document_.moveImage(old, kept->paths()[old]);
    if (form == Form::Project) {
        document_.markSaved(contents.now, file.absoluteFilePath(), checksum);
        images_.recentFiles().add(path);
    } else {
        recipeChecksums_[QFileInfo(path).canonicalFilePath()] = checksum;
    }
    emit notice(tr("Saved %1").arg(file.fileName()));
    return true;
}

QString ProjectCommands::choosePath(const QString& title, const QString& filter, const char* suffix)
{
    const DocumentContents& contents = document_.contents();
    QFileDialog dialog(&window_, title,
                       contents.projectPath.isEmpty() ? images_.startFolder()
                                                      : QFileInfo(contents.projectPath).path(),
                       filter.arg(suffix) + ";;" + tr("All files (*)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(QFileInfo(contents.title()).completeBaseName() + '.' + suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

Project ProjectCommands::recipeInUse() const
{
    Project recipe{.depth = document_.depth()};
    for (const StackEntry& entry : runningEntries(document_.entries())) {
        const Values inUse = entry.stepToRun().values;
        StoredStep& step = recipe.stack.emplace_back(entry.toStored());
        step.setAside.clear();
        if (!dependsOnKeptBinding(*entry.filter))
            step.binding.reset();
        step.files.removeIf([&](Values::iterator each) { return !inUse.contains(each.key()); });
    }
    return recipe;
}

void ProjectCommands::copyPython()
{
    QGuiApplication::clipboard()->setText(pythonCodeFor(recipeInUse()));
    emit notice(tr("The code is on the clipboard. It takes an array that is called image."));
}

void ProjectCommands::copyCommandLine()
{
    const Project project = document_.contents().toProject();
    const QString input = project.image.isEmpty() ? "input.png" : project.image;
    QGuiApplication::clipboard()->setText(
        applyCommandFor(recipeInUse(), input, "./" + images_.resultName(), project.raw));
    emit notice(project.image.isEmpty()
                    ? tr("The command is on the clipboard. Put your image in place of input.png.")
                    : tr("The command is on the clipboard."));
}

void ProjectCommands::closeTab(int index)
{
    const int before = tabs_.currentIndex();
    tabs_.setCurrentIndex(index);
    if (!confirmLosing())
        return;
    tabs_.closeCurrent();
    if (before != index)
        tabs_.setCurrentIndex(before > index ? before - 1 : before);
}

bool ProjectCommands::confirmLosingAll()
{
    const std::vector<DocumentContents> all = tabs_.all();
    for (int index = 0; index < int(all.size()); ++index) {
        if (!all[index].hasUnsavedWork())
            continue;
        tabs_.setCurrentIndex(index);
        if (!confirmLosing())
            return false;
    }
    return true;
}

bool ProjectCommands::confirmLosing()
{
    const DocumentContents& contents = document_.contents();
    if (!contents.hasUnsavedWork())
        return true;
    QMessageBox box(QMessageBox::Question, tr("Unsaved Work"), {}, QMessageBox::Discard | QMessageBox::Cancel,
                    &window_);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("Save the changes to %1?").arg(contents.title()));
    QPushButton* project = box.addButton(tr("Save &Project"), QMessageBox::AcceptRole);
    // A picture alone would lose a kernel's text.
    const bool offersImage = contents.projectPath.isEmpty() &&
                             std::ranges::none_of(contents.toProject().stack, [](const StoredStep& each) {
                                 return each.text.has_value();
                             });
    const QPushButton* image =
        offersImage ? box.addButton(tr("Save &Image"), QMessageBox::AcceptRole) : nullptr;
    box.setDefaultButton(project);
    box.exec();
    if (box.clickedButton() == project)
        return save();
    return image && box.clickedButton() == image ? images_.chooseAndSave()
                                                 : box.clickedButton() == box.button(QMessageBox::Discard);
}

QList<KernelText> ProjectCommands::savedKernels() const
{
    QList<KernelText> kernels;
    for (const DocumentContents& contents : tabs_.all()) {
        try {
            for (const StoredStep& step : readProject(contents.projectPath).stack) {
                if (step.text)
                    kernels << KernelText{sourceOfStored(step).path, *step.text};
            }
        } catch (const Error&) {
            continue;
        }
    }
    return kernels;
}

} // namespace lw
